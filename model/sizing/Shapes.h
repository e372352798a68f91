#pragma once

#include "model/sizing/WhatIf.h"

namespace headroom {

struct Node {
    Bytes memory = 0; // that the cluster manager may hand out
    qint32 cores = 0;
    Bytes step = MiB; // YARN rounds each container up to a multiple of yarn.scheduler.minimum-allocation-mb
};

// Executors that the job can be trusted with, and how they pack a node.
struct Shape {
    Layout layout;
    qint32 onNode = 0;
    qint32 inAll = Unknown; // for as many tasks at once as the run had
    Bytes unused = 0; // of the node
    Settings conf;
};

qint32 containersOn(Node node, const Layout& layout);

// Those that run most tasks on the node come first. `config` and `change` are the what-if's; its heap and cores are
// replaced. Empty if the need is unknown, or too large for the node.
QList<Shape> shapesFor(Node node, const ProcessSizing& executors, const Config& config, const Change& change,
                       qint64 slotsInAll);

// The most tasks that the run's executors could run at once.
qint64 mostSlots(const Run& run);

} // namespace headroom
