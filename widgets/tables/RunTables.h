#pragma once

#include "widgets/tables/Table.h"

#include <QCoreApplication>

namespace headroom {

// The tables of the open run, for the present selection.
struct RunTables {
    Q_DECLARE_TR_FUNCTIONS(RunTables)

public:
    static Table failures(const Selection& selection);
    static Table tasks(const Selection& selection);
    static Table executors(const Selection& selection);

    static Table caches(const Selection& selection);
    static Table settings(const Selection& selection);
};

} // namespace headroom
