// The commands of the command line. One that fails throws an `Exit`.
#pragma once

#include "app/cli/Call.h"

namespace sw {

void studio(Call &call);
void play(Call &call);
void check(Call &call);
void convert(Call &call);
void schema(Call &call);
void simulate(Call &call);
void verify(Call &call);
void playtest(Call &call);
void balance(Call &call);
void galaxy(Call &call);

} // namespace sw
