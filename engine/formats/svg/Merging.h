#pragma once

#include "engine/formats/svg/Tracing.h"

namespace sw {

/// Makes one outline of fills that have one colour and touch or overlap. A fill that lies within another, or that is
/// drawn round in another colour, stays as it is. The traces must be fitted. Returns false, with nothing changed, if
/// there are too many.
bool mergeFills(Tracing &traces);

} // namespace sw
