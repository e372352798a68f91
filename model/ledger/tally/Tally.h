#pragma once

#include "model/incident/Incident.h"
#include "model/ledger/Ledger.h"

namespace headroom {

Ledger ledgerOf(const Incident& incident);

} // namespace headroom
