#include "widgets/overtime/OverTimePane.h"

#include "widgets/overtime/OverTimeChart.h"

namespace headroom {

OverTimePane::OverTimePane(Selection& selection)
    : Pane(selection, tr("Memory over time")), m_process(new ProcessChooser(selection)),
      m_chart(new OverTimeChart(selection))
{
    m_process->setObjectName("tracedProcess");
    addControl(m_process);
    auto* body = new QWidget;
    auto* box = makeBox<QVBoxLayout>(body, 0, 2);
    box->addWidget(m_chart, 1);
    box->addWidget(m_sources);
    setBody(body);
    connect(m_process, &ProcessChooser::processChosen, this, &OverTimePane::follow);
}

void OverTimePane::forget()
{
    m_tracing.cancel();
    m_shown.reset();
    m_chart->setTrace({});
}

void OverTimePane::follow()
{
    const std::pair process(m_process->showsDriver(), focus().executor);
    if (std::exchange(m_shown, process) == process)
        return;
    m_tracing.startUnlessSmall(
        run().samples.size() + size_t(run().collections.size() + run().batches.size() + run().failures.size()),
        [analysis = selection().analysis(), process](Progress&) {
            return MemoryTrace::of(analysis->run, process.first, process.second);
        },
        [this](MemoryTrace trace) {
            explainEmpty(
                !trace.isEmpty()
                    ? QString()
                    : tr("These logs did not measure this process's memory. A GC log (-Xlog:gc) would, or from Spark 3 the settings spark.eventLog.logStageExecutorMetrics and spark.executor.metrics.pollingInterval."));
            m_sources->setText(trace.sources.text());
            m_chart->setTrace(std::move(trace));
        });
}

} // namespace headroom
