#include "model/sizing/WhatIf.h"

#include <algorithm>

namespace headroom {

namespace {

Ledger changed(Ledger ledger, const Change& change)
{
    // Adaptive execution merges small partitions again, so the setting divides only what it decided before.
    const bool recut = ledger.followsShufflePartitions && change.shufflePartitions > 0;
    const qint64 tasks = recut ? change.shufflePartitions : ledger.tasks;
    for (Entry& entry : ledger.entries) {
        const double factor = entry.grows == Grows::Never                    ? 1
                              : entry.grows == Grows::WithPartition && recut ? change.input * ratio(ledger.tasks, tasks)
                                                                             : change.input;
        entry.size = entry.size * factor;
        entry.likely = times(entry.likely, factor);
        if (entry.perTask && entry.pool == Pool::Heap && change.layout.taskSlots > 0)
            entry.copies =
                qint32(tasks > 0 ? std::min<qint64>(change.layout.taskSlots, tasks) : change.layout.taskSlots);
        if (entry.holder == Holder::Cache && entry.size.isKnown())
            entry.size = {std::min(entry.size.low, change.layout.unified),
                          std::min(entry.size.high, change.layout.unified)};
    }
    ledger.limit = change.layout.heap;
    return ledger;
}

// Whether anything was changed that could make a failed run pass.
bool relieves(const Layout& before, const Change& change)
{
    const Layout& after = change.layout;
    return after.heap > before.heap || after.container > before.container || after.taskSlots < before.taskSlots ||
           (after.heap == before.heap && after.unified != before.unified) || change.input < 1 ||
           known(change.shufflePartitions);
}

void judge(const ProcessSizing& sizing, const Change& change, Trial& trial)
{
    using Fit = Trial::Fit;
    const Layout& after = change.layout;
    const auto say = [&](Fit fit, const Phrase& summary) {
        trial.fit = fit;
        trial.summary = summary;
    };
    if (after.usableHeap < SmallestHeap)
        say(Fit::TooMuch, Phrase::tr("Spark does not start with a heap under %1.").size(SmallestHeap));
    else if (!known(trial.enoughHeap) && sizing.margin == Margin::Over && !relieves(sizing.layout, change))
        say(Fit::TooMuch, Phrase::tr("Does not fit: this is what ran out.").then(sizing.caveat));
    else if (!known(trial.enoughHeap))
        say(Fit::CannotTell, Phrase::tr("These logs cannot say whether it fits.").then(sizing.caveat));
    else if (trial.neededHeap > after.heap)
        say(Fit::TooMuch, Phrase::tr("Does not fit: it needs a heap of about %1, and %2 would be safe.")
                              .size(trial.neededHeap)
                              .size(trial.enoughHeap));
    else if (after.containerEnforced && known(trial.outside) &&
             trial.outside + std::max<Bytes>(0, trial.neededHeap) > after.container)
        say(Fit::TooMuch, Phrase::tr("Does not fit the container: %1 lives beside the heap.").size(trial.outside));
    else if (trial.enoughHeap > after.heap)
        say(Fit::MayFit, Phrase::tr("May fit, but only a heap of %1 is known to be safe.").size(trial.enoughHeap));
    else if (after.containerEnforced && trial.outside > after.container - after.heap)
        say(Fit::MayFit, Phrase::tr("May fit, while the heap is not full: %1 lives beside it.").size(trial.outside));
    else if (sizing.keepsContainer && after.container < sizing.layout.container)
        say(Fit::MayFit, Phrase::tr("The heap fits, but what lives beside it was not measured."));
    else
        say(Fit::Fits, Phrase::tr("Fits: a heap of %1 would do.").size(trial.enoughHeap));
}

} // namespace

Trial tryOut(const ProcessSizing& sizing, const Change& change)
{
    Trial trial;
    const Division division = Division::of(change.layout);
    Bytes needed = Unknown;
    for (const Ledger& moment : sizing.moments) {
        Ledger ledger = changed(moment, change);
        // A failure that the ledger cannot size is still what to look at.
        if (const Bytes heap = division.heapFor(Demand::of(ledger));
            heap > needed && (!known(needed) || known(sizing.neededHeap))) {
            needed = heap;
            trial.ledger = std::move(ledger);
        }
    }
    // What was measured and not explained may belong to each task and to each row, but need not shrink with them.
    const double moreTasks = std::max(1.0, ratio(change.layout.taskSlots, sizing.layout.taskSlots));
    const bool hasHolder = Demand::of(trial.ledger).holder != Holder::None;
    // A table that Spark grants runs into its pool, long before the heap is full.
    if (const Demand demand = Demand::of(trial.ledger); demand.granted > demand.objects && !division.executesOffHeap) {
        trial.ledger.entries.removeIf([](const Entry& entry) { return !entry.isGranted; });
        trial.ledger.limit = change.layout.unified;
    }
    trial.outside = times(sizing.outside, moreTasks);
    if (known(sizing.neededHeap))
        trial.neededHeap = times(needed, sizing.correction);
    if (known(sizing.enoughHeap)) {
        const Bytes shown = times(sizing.shownEnough, moreTasks * std::max(1.0, change.input));
        trial.enoughHeap = std::max(hasHolder ? ProcessSizing::trusted(trial.neededHeap) : 0,
                                    known(shown) ? ProcessSizing::rounded(shown) : 0);
        // The run's own answer stands while nothing has grown.
        if (trial.neededHeap <= sizing.neededHeap && shown == sizing.shownEnough)
            trial.enoughHeap = trial.neededHeap == sizing.neededHeap ? sizing.enoughHeap
                                                                     : std::min(trial.enoughHeap, sizing.enoughHeap);
    }
    judge(sizing, change, trial);
    return trial;
}

QList<Phrase> describeChange(const Layout& before, const Layout& after)
{
    if (after.usableHeap < SmallestHeap)
        return {};
    const auto against = [](const Phrase& same, const Phrase& other, Bytes now, Bytes was) {
        return now == was ? same.size(now) : other.size(now).size(was);
    };
    QList<Phrase> lines = {
        against(Phrase::tr("Container: %1."), Phrase::tr("Container: %1, was %2."), after.container, before.container)};
    if (known(after.taskSlots))
        lines += against(Phrase::tr("A task's share: %1."), Phrase::tr("A task's share: %1, was %2."),
                         after.taskShare(), before.taskShare());
    // Memory is paid for by the container, and work is done by the slot.
    const double cost =
        ratio(after.container * std::max(1, before.taskSlots), before.container * std::max(1, after.taskSlots));
    if (cost > 0 && std::abs(cost - 1) >= 0.005)
        lines += (cost > 1 ? Phrase::tr("The same work holds %1 more memory.")
                           : Phrase::tr("The same work holds %1 less memory."))
                     .percent(std::abs(cost - 1));
    return lines;
}

} // namespace headroom
