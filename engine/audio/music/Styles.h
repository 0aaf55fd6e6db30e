// The material that the composer chooses from in each mood.
//
// A stored tune holds only seeds, so changing anything here would change existing tunes. Do not edit, add, remove or
// reorder patterns. New material needs a new mood.
#pragma once

#include "engine/content/Mood.h"
#include "engine/math/Random.h"

#include <algorithm>

namespace sw::music {

/// Patterns of the same length, with a space between them.
using Pool = std::string_view;

inline std::string_view pickFrom(Pool pool, Random &random)
{
    const std::size_t length = std::min(pool.find(' '), pool.size());
    const int count = static_cast<int>((pool.size() + 1) / (length + 1));
    return {pool.data() + static_cast<std::size_t>(random.integer(0, count - 1)) * (length + 1), length};
}

inline std::string_view pickAnother(Pool pool, std::string_view taken, Random &random)
{
    std::string_view picked = taken;
    while (picked == taken)
        picked = pickFrom(pool, random);
    return picked;
}

/// A scale with its chord progressions. A digit is the degree of a triad's root, from 1 for the tonic. None of the
/// triads is diminished.
struct Mode {
    std::array<int, 7> semitones; ///< Above the tonic.
    Pool openings; ///< The theme's first four bars, which end away from the tonic.
    Pool cadences; ///< The two chords of the bar that leads back to the tonic.
    Pool bridges; ///< Eight bars that start away from the tonic, and end on a chord that leads to it.
};

// clang-format off
inline constexpr Mode ionian{{0, 2, 4, 5, 7, 9, 11},
    "1645 1415 1564 1345 1625 1465 1545 1425", "45 25", "64156425 45364125 44112255 63412645 41416425"};
inline constexpr Mode mixolydian{{0, 2, 4, 5, 7, 9, 10},
    "1747 1417 1574 1647 1147 1714", "47 27 67", "47164477 64176447 44117427 74157447"};
inline constexpr Mode aeolian{{0, 2, 3, 5, 7, 8, 10},
    "1637 1767 1167 1467 1367 1647 1645 1765", "67 45 47", "67136477 41634467 63746477 44116645 67516747"};
inline constexpr Mode phrygian{{0, 1, 3, 5, 7, 8, 10},
    "1212 1172 1132 1642 1217 1412", "32 72 42", "44116672 64216722 41417722 66447232"};
inline constexpr Mode dorian{{0, 2, 3, 5, 7, 9, 10},
    "1414 1134 1374 1474 1714 1547", "37 47 45", "37413745 44113377 34153477 74137445"};
// clang-format on

// In the rhythms below each character is one step of a bar. A dash holds the note before it, and a dot is a rest.

struct MelodyRhythms {
    Pool heads; ///< The first bar of a phrase.
    Pool tails; ///< The second bar, which ends in a short rest.
};

// clang-format off
inline constexpr MelodyRhythms lively{
    "x-x-x---x-x-x--- x--x--x-x---x-x- x-x-x-x---x-x--- x---x-x-x--x--x- ..x-x-x-x--x--x- x-xxx-x-x---x--- "
    "x--x--x---x-x-x- x-x---x-x-x-x--- x---x-x-x-x-x-x-",
    "x-x-x-------.... x--x--x-----.... x-----x-x-----.. x---x-x-x---.... x-x-x-x-x-----.."};
inline constexpr MelodyRhythms marching{
    "x--xx---x---x--x x---x--xx---x--- x-----xxx---x--- x---x-xxx---x-x- x--xx--xx-----x- x-----x-x--xx---",
    "x--xx-------.... x---x--xx-----.. x-----x-x-----.. x---x---x-----.."};
inline constexpr MelodyRhythms halting{
    "x-x-x-..x-x-x-.. x--x--x-----x-x- ....x-x-x---x--- x-----x-----x-x- ..x-x-x-x-----x- x-x-----x-x-----",
    "x-x-----........ x--x--x-----.... x-------x---.... x-----x-----...."};
inline constexpr MelodyRhythms flowing{
    "x-----x-x---x--- x---x---x-----x- x-------x---x-x- ....x-x-x---x--- x-x-x-------x--- x---x-x-x---x--- "
    "x-----x-x-----x-",
    "x---x-------.... x-----x-x-----.. x-x-x---------.. x-------x-----.."};
// clang-format on

struct Style {
    std::string_view key; ///< The key of the mood that has this style.
    const Mode &mode;
    const MelodyRhythms &melody;
    Pool bass; ///< A digit is an interval above the chord's root: 1 is the root itself, and 8 its octave.
    Pool chords; ///< An `x` is the whole chord. A digit is one of its notes, counted from the lowest.
    Pool beats; ///< `k` is the kick, and `s` the snare. A capital is accented.
    Pool hats; ///< `h` is the hi-hat.
    Pool fills; ///< Drum patterns that replace the beat in a section's last bar.
};

inline constexpr Pool loudFills = "K...S...K.s.SsSS K...S..sK.SsS.Ss K.k.S...ssSsS.S. K..sS.k.S.ssSsSs";
inline constexpr Pool softFills = "K.......k...s.s. K.....k.....s..s K.......s..s..s. K...s...k.k.s.ss";

// clang-format off
inline constexpr std::array styleTable{
    Style{"cheerful", ionian, lively,
        "1-..5-..1-..5-.. 1-.11-..5-..8-5- 1-8.1-8.1-8.1-8. 1--1--5-1---5-3- 1-..3-..5-..3-.. 1-..1-5.8-..5-..",
        "..x...x...x...x. ..x-..x...x-..x. 1-2-3-2-4-2-3-2- x-.x-.x-..x-x-.. 1-3-2-3-1-3-2-3- ....x-.x....x-..",
        "K...S...K...S... K...S..kK...S... K...S...K.k.S... K..kS...K...S..s K...S.k...k.S...",
        "h.H.h.H.h.H.h.H. ..H...H...H...H. H.h.H.hhH.h.H.hh",
        loudFills},
    Style{"heroic", mixolydian, marching,
        "1--11-..1--11-.. 1---5---1---5--5 1-.11-1-1-.11-5- 1-111-..5-555-.. 1-----1-5---8-5-",
        "x--xx-..x-----.. x-------x--xx--- x-..x-.xx-..x-.. 1-2-3-4-3-2-3-2- x-----x-x-----..",
        "K...S..sK.s.S... K..sS...K.ssS... K...S.ssK...S.s. K.ssS...K.k.S..s",
        "H...h...H...h... H.h.H.h.H.h.H.h. H..hH...H..hH...",
        loudFills},
    Style{"driving", aeolian, lively,
        "1-1-1-1-1-1-1-1- 1-8-1-8-1-8-1-8- 1-111-111-111-11 1--1--1-1--1--8- 1-1-8-1-1-8-1-5- ..11..11..11..18",
        "1231231231231232 1234123412341234 x-.x-.x-..x-.x-. 1323132313231323 4321432143214321 x-----x-----x---",
        "K...S...K...S... K...S..kK.k.S... K.k.S...K.k.S... K..kS.k.K...S..s K...S...K..kS.k.",
        "h.H.h.H.h.H.h.H. hhHhhhHhhhHhhhHh h.Hhh.Hhh.Hhh.Hh",
        loudFills},
    Style{"tense", phrygian, halting,
        "1-1...1-1...1-1. 1.1.1.1.1.1.1.8. 1--1--1---1-1-.. 1-.11-..1-.11-5. 1.11..1.1.11..8.",
        "x--------------- 1.2.1.3.1.2.1.3. x..x..x......... 3..2..1.3..2..1. ......x-....x-..",
        "K..k....S....... K.....k.S.....k. K..k..k.....S... K.k.....S..k....",
        "h.h.H.h.h.h.H.h. ..h...h...h..hh. H.hhh.h.H.hhh.h.",
        softFills},
    Style{"mysterious", dorian, flowing,
        "1-----------5--- 1-----1-5------- 1--1----..5-8--- 1-------..1-5-3- 1-----5-----8---",
        "x--------------- 1--2--3--4--3-2- 1-3-4---2-3-4--- 4--3--2-1------- ....x-----x-----",
        "K.........k.s... K.....k.....s... K.......s.....k. K..k........s...",
        "..h...h...h...h. h..h..h.h..h..h. ....h.h.....h..h",
        softFills},
    Style{"calm", ionian, flowing,
        "1--------------- 1-------5------- 1-----1-5------- 1-----------5--- 1-----5-8---5---",
        "1-2-3-4-3-2-3-2- x--------------- 1-2-3---4---3--- 1-3-2-3-4-3-2-3- x-----x---------",
        "k.......s....... k.....k.s....... k.........k.s... k...........s...",
        "....h.......h... ..h...h...h...h. h...h.h.h...h.h.",
        softFills},
};
// clang-format on
static_assert(follows<Mood, styleTable>());

} // namespace sw::music
