#include "model/sizing/SizingText.h"

#include "model/memory/Cost.h"

namespace headroom {

Phrase nameOf(const ProcessSizing& sizing)
{
    return sizing.layout.process == Process::Driver ? Phrase::tr("Driver") : Phrase::tr("Executors");
}

Phrase describeSize(const ProcessSizing& sizing)
{
    const Layout& now = sizing.layout;
    if (!known(sizing.enoughHeap))
        return {};
    if (sizing.enoughHeap == now.heap && sizing.enoughContainer == now.container)
        return Phrase::tr("Keep the heap of %1 in its container of %2.").size(now.heap).size(now.container);
    if (sizing.enoughHeap == now.heap)
        return Phrase::tr("The same heap in a container of %1 would do, instead of %2.")
            .size(sizing.enoughContainer)
            .size(now.container)
            .then(describeCost(sizing));
    return Phrase::tr("A heap of %1 in a container of %2 would do, instead of %3 in %4.")
        .size(sizing.enoughHeap)
        .size(sizing.enoughContainer)
        .size(now.heap)
        .size(now.container)
        .then(describeCost(sizing));
}

Phrase describeCost(const ProcessSizing& sizing)
{
    const double change = sizing.gibHoursChange.value_or(0);
    if (change == 0)
        return {};
    return (change < 0 ? Phrase::tr("The change saves %1 in a run like this.")
                       : Phrase::tr("The change costs %1 in a run as long as this."))
        .arg(describeGibHours(std::abs(change)));
}

Phrase describe(const ProcessSizing& sizing)
{
    return describeSize(sizing).then(sizing.decides.claim).then(sizing.caveat);
}

Phrase headlineOf(const ProcessSizing& sizing)
{
    const bool isDriver = sizing.layout.process == Process::Driver;
    const Bytes heap = sizing.layout.heap;
    if (sizing.margin == Margin::Tight && sizing.enoughHeap == heap)
        return (isDriver ? Phrase::tr("the driver's container is nearly full, and needs %1")
                         : Phrase::tr("the executors' containers are nearly full, and need %1"))
            .size(sizing.enoughContainer);
    if (sizing.margin == Margin::Tight)
        return (isDriver ? Phrase::tr("the driver's heap of %1 is nearly full, and %2 would be safe")
                         : Phrase::tr("the executors' heap of %1 is nearly full, and %2 would be safe"))
            .size(heap)
            .size(sizing.enoughHeap);
    if (sizing.margin == Margin::Undecided)
        return {};
    if (sizing.enoughHeap < heap &&
        ratio(sizing.layout.container - sizing.enoughContainer, heap - sizing.enoughHeap) < 0.5)
        return Phrase::tr("a heap of %1 would do, but the container still needs %2")
            .size(sizing.enoughHeap)
            .size(sizing.enoughContainer);
    if (sizing.enoughHeap < heap)
        return (isDriver ? Phrase::tr("the driver would do with a heap of %1 instead of %2")
                         : Phrase::tr("the executors would do with a heap of %1 instead of %2"))
            .size(sizing.enoughHeap)
            .size(heap);
    return (isDriver ? Phrase::tr("the driver's heap of %1 is enough")
                     : Phrase::tr("the executors' heap of %1 is enough"))
        .size(heap);
}

} // namespace headroom
