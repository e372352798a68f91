#pragma once

#include "model/incident/Evidence.h"
#include "model/ledger/Fix.h"

namespace headroom {

// How far the logs back a cause. This is a scale, and compares as one.
enum class Support : quint8 {
    RuledOut,
    CannotTell,
    Guess, // the likeliest of several
    Typical, // what running out in this place usually means
    Pattern, // the sizes, or which tasks failed and when, show it
    Stated, // the error message says so
};

// Why an entry is as large as it is, or why a cause does not apply.
struct Explanation {
    Cause cause = Cause::Undecided;
    Support support = Support::CannotTell;
    Evidence evidence = {};
    Phrase headline = {}; // completes "An executor's heap ran out: …"

    bool isOpen() const { return support >= Support::Guess; }
};

enum class Basis : quint8 { Measured, Inferred, Assumed };
enum class Pool : quint8 { Heap, Outside };
// What makes a holder larger. More shuffle partitions relieve only the last kind.
enum class Grows : quint8 { Never, WithInput, WithPartition };

// One holder of memory in one process.
struct Entry {
    Holder holder = Holder::Undecided;
    Phrase title = {};
    Pool pool = Pool::Heap;
    Range size = {}; // of one copy
    Bytes likely = Unknown; // within `size`, where the holder knows better than the middle
    Grows grows = Grows::Never;
    qint32 copies = 1;
    bool perTask = false; // so fewer tasks at once mean fewer copies
    bool spills = false; // it fills what it is given, without needing it
    bool isGranted = false; // it asks Spark's execution pool, and fails when that is empty, however free the heap
    bool accumulates = false; // it can keep something from every job or batch
    bool isBackground = false; // every process has it, so it explains nothing
    Basis basis = Basis::Assumed;
    Evidence sizing = {}; // how the size was found
    Explanation why = {};
    Levers levers = {};

    Range total() const { return size * copies; }
    // The best single figure for all copies.  A range that is only assumed counts as nothing.
    Bytes expected() const;
    // Sets `likely`, and widens `size` to hold it.
    void expect(double bytes);
    // "4 tasks × 1.4 GiB · inferred"
    Phrase describeSize() const;
    // Its title and that size, as a sentence.
    Phrase describe() const;
};

QString idOf(Basis basis);

} // namespace headroom
