#include "model/memory/Cost.h"

#include <QLocale>

namespace headroom {

Millis timeHeld(const Run& run, Process process)
{
    if (!known(run.start))
        return Unknown;
    if (process == Process::Driver)
        return run.end - run.start;
    Millis total = 0;
    for (const Executor& entry : run.executors)
        if (!entry.isDriver() && known(entry.added))
            total = sumOfKnown(total, (known(entry.removed) ? entry.removed : run.end) - entry.added);
    return total;
}

double gibHours(Bytes size, Millis time)
{
    return ratio(size, GiB) * ratio(time, Hour);
}

double gibHoursOf(const Run& run)
{
    const Config config(run);
    const Bytes driver = layoutOf(run, config, Process::Driver).container;
    const Bytes executor = layoutOf(run, config, Process::Executor).container;
    if (!known(driver) || !known(executor) || !known(run.start))
        return Unknown;
    return gibHours(driver, timeHeld(run, Process::Driver)) + gibHours(executor, timeHeld(run, Process::Executor));
}

Phrase describeGibHours(double amount)
{
    return Phrase::tr("%1 GiB-hours").amount(amount);
}

} // namespace headroom
