#include "model/history/Outlook.h"

#include "model/history/Trend.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace headroom {

namespace {

// Further out, a straight line says nothing.
constexpr double FarthestGrowth = 10;
constexpr double MostRunsAhead = 1000;
constexpr double NearestGrowth = 1.05;

// Something that takes a process towards one of its limits.
struct Threat {
    Process process;
    Holder holder;
    bool isOfHeap;
    Phrase limit;
    double room; // by what factor it can grow from the latest run
    std::function<Bytes(const RunSummary&)> sizeIn;
};

// The latest complete runs that did the same work in the same way, the oldest first.
QList<const RunSummary*> comparableRuns(const QList<RunSummary>& runs)
{
    constexpr qsizetype MostRuns = 30;
    const auto wayOf = [](const RunSummary& run) {
        return std::tuple(run.plan.joins, run.executor.layout.taskSlots, run.driver.layout.taskSlots,
                          run.settings.values.value(Key::ShufflePartitions).shown);
    };
    QList<const RunSummary*> found;
    for (auto run = runs.crbegin(); run != runs.crend() && found.size() < MostRuns; ++run)
        if (run->isComplete() && (found.isEmpty() || wayOf(*run) == wayOf(*found.last())))
            found.prepend(&*run);
    return found;
}

double roomInHeap(const ProcessSummary& process, const Demand& demand)
{
    const Division division = Division::of(process.layout);
    double low = 1;
    double high = 4 * FarthestGrowth;
    for (int step = 0; step < 20; ++step) {
        const double middle = std::sqrt(low * high);
        (times(division.heapFor(demand.grown(middle)), process.correction) <= process.layout.heap ? low : high) =
            middle;
    }
    return low;
}

QList<Threat> threatsTo(const RunSummary& latest)
{
    QList<Threat> threats;
    for (const Process process : {Process::Executor, Process::Driver}) {
        const ProcessSummary& summary = latest.of(process);
        const Layout& layout = summary.layout;
        const bool isDriver = process == Process::Driver;
        for (const Demand& demand : summary.demands)
            threats += {process,
                        demand.holder,
                        true,
                        (isDriver ? Phrase::tr("the driver's heap of %1") : Phrase::tr("the executors' heap of %1"))
                            .size(layout.heap),
                        roomInHeap(summary, demand),
                        [process, holder = demand.holder](const RunSummary& run) {
                            const QList<Demand>& demands = run.of(process).demands;
                            const auto found = std::ranges::find(demands, holder, &Demand::holder);
                            return found == demands.end() ? Unknown : found->held();
                        }};
        if (layout.containerEnforced && summary.outside > 0)
            threats +=
                {process,
                 summary.holder == Holder::Python ? Holder::Python : Holder::Native,
                 false,
                 (isDriver ? Phrase::tr("the driver's container of %1") : Phrase::tr("the executors' container of %1"))
                     .size(layout.container),
                 ratio(layout.container - std::min(layout.heap, summary.enoughHeap), summary.outside),
                 [process](const RunSummary& run) { return run.of(process).outside; }};
    }
    if (latest.resultLimit > 0 && latest.largestResult > 0)
        threats += {Process::Driver,
                    Holder::Result,
                    false,
                    Phrase::tr("the result limit of %1").size(latest.resultLimit),
                    ratio(latest.resultLimit, latest.largestResult),
                    [](const RunSummary& run) { return run.largestResult; }};
    return threats;
}

Outlook project(const Threat& threat, const QList<const RunSummary*>& runs, InputUnit unit)
{
    // Less than this over all the runs is noise.
    constexpr double SmallestRise = 1.1;
    std::vector<Point> byInput;
    std::vector<Point> byRun;
    for (qsizetype position = 0; position < runs.size(); ++position) {
        const Bytes size = threat.sizeIn(*runs[position]);
        if (size > 0 && inputOf(*runs[position], unit) > 0)
            byInput.push_back({double(inputOf(*runs[position], unit)), double(size)});
        if (size > 0)
            byRun.push_back({double(position), std::log(double(size))});
    }
    Outlook outlook{.runsOutAtGrowth = {},
                    .process = threat.process,
                    .holder = threat.holder,
                    .isOfHeap = threat.isOfHeap,
                    .summary = {}};
    if (byRun.empty() || threat.room > FarthestGrowth)
        return outlook;
    const auto [least, most] = std::ranges::minmax(byRun, {}, &Point::y);
    if (most.y - least.y < std::log(SmallestRise))
        return outlook;
    const double room = std::max(1.0, threat.room);
    const auto input = double(inputOf(*runs.last(), unit));
    if (const auto slope = risingSlope(byInput); slope && input > 0)
        if (const double growth = 1 + (room - 1) * double(threat.sizeIn(*runs.last())) / (*slope * input);
            growth <= FarthestGrowth)
            outlook.runsOutAtGrowth = std::round(std::max(NearestGrowth, growth) * 100) / 100;
    const auto pace = risingSlope(byRun);
    if (pace && std::log(room) / *pace <= MostRunsAhead)
        outlook.runsLeft = std::max<qint64>(1, qint64(std::ceil(std::log(room) / *pace)));

    const Phrase what = threat.holder == Holder::Undecided ? Phrase::tr("What stays alive") : nameOf(threat.holder);
    outlook.summary = pace ? Phrase::tr("%1: grows by %2 a run.").arg(what).percent(std::exp(*pace) - 1)
                           : Phrase::tr("%1: grows with the input.").arg(what);
    if (outlook.runsOutAtGrowth)
        outlook.summary = outlook.summary.then(
            Phrase::tr("It will pass %1 at %2 the latest input.").arg(threat.limit).times(*outlook.runsOutAtGrowth));
    else
        outlook.summary = outlook.summary.then(
            Phrase::tr("It will pass %1, although the input does not grow with it.").arg(threat.limit));
    if (known(outlook.runsLeft))
        outlook.summary = outlook.summary.then(
            Phrase::tr("At this pace, that is about %n run(s) from now.", nullptr, int(outlook.runsLeft)));
    return outlook;
}

} // namespace

qint64 inputOf(const RunSummary& run, InputUnit unit)
{
    return unit == InputUnit::Size ? run.inputBytes : run.inputRecords;
}

Outlook outlookOf(const QList<RunSummary>& runs, InputUnit unit)
{
    const RunSummary& last = runs.last();
    Outlook outlook;
    if (isNamed(last.boundary)) {
        outlook.process = last.foremost;
        outlook.holder = last.of(last.foremost).holder;
        outlook.summary = Phrase::tr("The latest run ran out of memory.");
        return outlook;
    }
    const QList<const RunSummary*> comparable = comparableRuns(runs);
    if (comparable.size() < 3) {
        outlook.summary = Phrase::tr("An outlook takes three complete runs with the same plan, cores and partitions.");
        return outlook;
    }
    outlook.summary = Phrase::tr("No holder of memory is growing towards a limit.");
    const auto nearness = [](const Outlook& any) {
        return std::tuple(!any.foreseesFailure(), known(any.runsLeft) ? double(any.runsLeft) : MostRunsAhead,
                          any.runsOutAtGrowth.value_or(FarthestGrowth));
    };
    for (const Threat& threat : threatsTo(*comparable.last()))
        if (const Outlook other = project(threat, comparable, unit); nearness(other) < nearness(outlook))
            outlook = other;
    return outlook;
}

} // namespace headroom
