#include "widgets/memory/ProcessChooser.h"

namespace headroom {

namespace {

// Before the run's own executors in the list.
constexpr int DriverChoice = 0;
constexpr int AnyExecutorChoice = 1;

} // namespace

ProcessChooser::ProcessChooser(Selection& selection) : Chooser(tr("Process")), m_selection(selection)
{
    connect(this, &Chooser::chosen, this, &ProcessChooser::choose);
    connect(&selection, &Selection::analysisChanged, this, &ProcessChooser::listProcesses);
    connect(&selection, &Selection::changed, this, &ProcessChooser::follow);
    listProcesses();
}

void ProcessChooser::listProcesses()
{
    const Run& run = m_selection.run();
    m_isLocal = Config(run).manager == Manager::Local;
    QStringList names = {Phrase::tr("driver").text()};
    if (!m_isLocal)
        names += tr("all executors");
    for (const Executor& executor : run.executors)
        if (!executor.isDriver())
            names += nameOf(executor).text();
    setChoices(names);
    const Diagnosis& diagnosis = m_selection.analysis()->diagnosis;
    const bool isTight = diagnosis.sizing.driver.margin == Margin::Tight &&
                         diagnosis.verdict.boundary == Boundary::None && diagnosis.ledger.process == Process::Driver;
    setShowsDriver((isInDriver(diagnosis.verdict.boundary) || isTight) && !m_selection.isConcealed());
}

void ProcessChooser::setShowsDriver(bool showsDriver)
{
    m_showsDriver = showsDriver;
    follow();
}

void ProcessChooser::follow()
{
    const QList<Executor>& executors = m_selection.run().executors;
    const qint32 executor = m_selection.focus().executor;
    if (known(executor))
        m_showsDriver = executors[executor].isDriver();
    setCurrent(showsDriver()     ? DriverChoice
               : known(executor) ? executor + 2 - int(executors.first().isDriver())
                                 : AnyExecutorChoice);
}

void ProcessChooser::choose(int choice)
{
    m_showsDriver = choice == DriverChoice;
    const qint32 driver = m_selection.run().findExecutor(u"driver");
    const qint32 executor = choice == DriverChoice        ? driver
                            : choice == AnyExecutorChoice ? Unknown
                                                          : choice - 2 + int(known(driver));
    if (known(executor))
        m_selection.selectExecutor(executor);
    else
        m_selection.select({.line = m_selection.focus().line});
    emit processChosen();
}

} // namespace headroom
