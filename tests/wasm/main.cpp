// `./run wasm` calls this in an interpreter.
#include "tests/support/RandomGames.h"

extern "C" bool hashesAgree()
{
    return sw::hashOfRandomGames() == sw::agreedHashOfRandomGames;
}
