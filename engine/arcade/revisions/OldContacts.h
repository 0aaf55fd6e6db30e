// The contacts of a tick up to revision 2, which only stored replays still run. Nothing in this folder may change what
// it does, and new games use none of it but the hash's encoding.
#pragma once

#include "engine/arcade/Tick.h"
#include "engine/arcade/contacts/CollisionQueue.h"

namespace sw::old {

void settleContacts(Tick &tick, CollisionQueue &queue);

} // namespace sw::old
