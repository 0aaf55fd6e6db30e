// Settles a tick's contacts in order of time. For each contact, the bounce comes first, then the `touch` rules, and
// then the hit.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/Solver.h"

namespace sw {

struct ContactMemory {
    ContactFinder::Memory finder;
    Solver::Memory solver;
};

/// Finds the tick's collisions and settles them in order, so a body that one collision stops never reaches the next.
void settleContacts(Tick &tick, ContactMemory &memory);

} // namespace sw
