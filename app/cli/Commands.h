// The commands of the command line.
#pragma once

#include "app/cli/Call.h"

namespace sw {

ExitStatus studio(Call &call);
ExitStatus play(Call &call);
ExitStatus check(Call &call);
ExitStatus convert(Call &call);
ExitStatus schema(Call &call);
ExitStatus simulate(Call &call);
ExitStatus verify(Call &call);
ExitStatus playtest(Call &call);
ExitStatus balance(Call &call);
ExitStatus galaxy(Call &call);

} // namespace sw
