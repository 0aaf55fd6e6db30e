// The commands that need no window.
#pragma once

#include "app/cli/Call.h"

namespace sw {

ExitStatus check(Call &call);
ExitStatus convert(Call &call);
ExitStatus simulate(Call &call);

} // namespace sw
