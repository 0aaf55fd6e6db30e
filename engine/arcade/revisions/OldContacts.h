// The contacts of a tick up to revision 2, which only stored replays still run. The behaviour of the code in this
// folder must never change. New games use none of it except the hash's encoding.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/CollisionQueue.h"

namespace sw::old {

void settleContacts(Tick &tick, CollisionQueue &queue);

} // namespace sw::old
