// How a replay stores one number of an input over a whole game, in a byte or two for each change.
//
// A track is `[steps, text]`. The number starts at 0, and changes in steps of 1 / `steps`. The text is made of:
//
//   a to z    one tick in which the number rises by 1 to 26 steps
//   A to Z    one tick in which it falls by 1 to 26 steps
//   marks     before a letter, a count in base 16 with the digits !$%&'()*+,-./:;=
//             The letter's change grows by 26 steps times that count.
//   digits    that many ticks in which the number does not change
//   #         followed by the 16 hex digits of a double, one tick in which the number lies between steps.
//             The next letter counts from the last whole step.
#pragma once

#include "engine/json/JsonCursor.h"

namespace sw {

/// A value that lasts for a number of ticks.
struct Stretch {
    std::int64_t ticks = 0;
    double value = 0;

    bool operator==(const Stretch &) const = default;
};

using InputTrack = std::vector<Stretch>;

/// Appends a stretch, or lengthens the last one if it has the same value.
void extend(InputTrack &track, const Stretch &stretch);

/// The encoding is lossless for all values.
JsonNode trackNode(const InputTrack &track);

/// Reports an error and returns nothing unless the track lasts for `ticks` and stays within the range.
std::optional<InputTrack> readTrack(const JsonCursor &cursor, std::int64_t ticks, double least, double most);

} // namespace sw
