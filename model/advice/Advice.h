#pragma once

#include "model/diagnosis/Diagnosis.h"

namespace headroom {

struct Step {
    enum class State : quint8 { Answered, Applies, LastResort, RuledOut, CannotTell, Pending };

    Phrase title;
    State state = State::CannotTell;
    Phrase reason;
    QList<Phrase> points = {};
    Phrase general = {}; // advice that logs cannot check
    QList<Evidence> evidence = {};
};

// What to do about a diagnosis.
struct Advice {
    QList<Fix> fixes; // in the order to try
    Temptation tempting;
    QList<Step> steps; // by StepId
    StepId firstStep = StepId::Process; // the one to open
};

Advice advise(const Incident& incident, const Diagnosis& diagnosis);
// The same without the checklist.
Advice prescribe(const Incident& incident, const Diagnosis& diagnosis);

// The positions of the steps as they are listed: what applies first, and what is ruled out last.
QList<int> orderOf(const Advice& advice);
Phrase nameOf(Step::State state);
QString idOf(Step::State state);
// "Then needs 4.6 to 5.5 GiB: fits." Empty where the ledger cannot say.
Phrase describeOutcome(const Fix& fix);
// Unset where the ledger cannot say.
std::optional<bool> fits(const Fix& fix);

} // namespace headroom
