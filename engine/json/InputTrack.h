// How a replay writes one number of an input through a whole game, in a byte or two for each change.
//
// A track is `[steps, text]`. The number starts at 0, and is counted in steps, of which `steps` make 1. In the text:
//
//   a to z    a tick in which it has risen by 1 to 26 steps; A to Z, fallen
//   marks     before a letter, a number in base 16 whose digits are !$%&'()*+,-./:;= which adds 26 steps for each
//   digits    so many ticks in which it stays
//   #         with the 16 hex digits of a double, a tick in which it lies between steps. The next letter counts from
//   the
//             last whole step
#pragma once

#include "engine/json/JsonCursor.h"

namespace sw {

/// The same value, for some ticks in a row.
struct Stretch {
    std::int64_t ticks = 0;
    double value = 0;

    bool operator==(const Stretch &) const = default;
};

using InputTrack = std::vector<Stretch>;

/// Lengthens the last stretch if that has the same value.
void extend(InputTrack &track, const Stretch &stretch);

/// It loses nothing, whatever the values are.
JsonNode trackNode(const InputTrack &track);

/// None, with an error, unless the track lasts for `ticks` and keeps within the range.
std::optional<InputTrack> readTrack(const JsonCursor &cursor, std::int64_t ticks, double least, double most);

} // namespace sw
