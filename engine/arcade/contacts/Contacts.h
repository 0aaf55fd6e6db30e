// The third step of a tick. For each contact, in order of time: the bounce, the `touch` rules, the hit.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/Solver.h"

namespace sw {

struct ContactMemory {
    ContactFinder::Memory finder;
    Solver::Memory solver;
};

/// Finds the tick's collisions and settles them, so that a body which is stopped by one never reaches the next.
void settleContacts(Tick &tick, ContactMemory &memory);

} // namespace sw
