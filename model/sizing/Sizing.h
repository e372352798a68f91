#pragma once

#include "model/sizing/Demand.h"

namespace headroom {

// From worst to best, after Undecided: a scale of risk.
enum class Margin : quint8 { Over, Tight, Undecided, Fine, Roomy };

// How much memory the driver, or each executor, needs for the unchanged job.
struct ProcessSizing {
    Margin margin = Margin::Undecided;
    Layout layout; // as it ran
    Bytes neededHeap = Unknown; // by the ledger, with nothing to spare
    Bytes enoughHeap = Unknown;
    Bytes enoughContainer = Unknown;
    Settings conf; // that gives those; empty where nothing should change
    std::optional<double> gibHoursChange;
    Holder holder = Holder::None;
    Evidence decides;
    Phrase caveat; // why the answer is not closer, and what would allow that

    // What another size, input or number of tasks is tried against.
    QList<Ledger> moments; // the tightest first
    double correction = 1; // of the ledger, by how the run ended
    Bytes shownEnough = Unknown; // the heap that measurements alone vouch for
    Bytes outside = Unknown; // measured beside the heap
    bool keepsContainer = false; // something unmeasured may be using the heap's free part

    // With room for what the ledger cannot see, in a step that people would set.
    static Bytes trusted(Bytes needed);
    static Bytes rounded(Bytes heap);
    // The settings for a heap, with an overhead that holds `besideHeap`, or else stays as it is.
    Settings settingsFor(const Config& config, Bytes heap, Bytes besideHeap) const;
};

struct Sizing {
    ProcessSizing executor; // empty in local mode
    ProcessSizing driver;
    Bytes largestResult = 0;

    const ProcessSizing& of(Process process) const { return process == Process::Driver ? driver : executor; }
    // The one at most risk; if neither is, the one with most to save, or else the fuller.
    const ProcessSizing& foremost() const;
};

// `failed` is the incident's ledger, and `decisive` the entry that its verdict is about, if any.
Sizing sizingOf(const Incident& incident, const Ledger& failed, const Entry* decisive);

QString idOf(Margin margin);
Phrase nameOf(Margin margin);

} // namespace headroom
