// `./run wasm` calls this in an interpreter.
#include "tests/support/RandomGames.h"
#include "tests/support/Voyages.h"

extern "C" bool hashesAgree()
{
    return sw::hashOfRandomGames() == sw::agreedHashOfRandomGames && sw::hashOfAVoyage() == sw::agreedHashOfAVoyage;
}
