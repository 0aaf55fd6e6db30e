#include "engine/formats/svg/Crossings.h"

#include "engine/math/Random.h"
#include "engine/math/Segment.h"

#include <cctype>
#include <charconv>
#include <vector>

namespace sw {
namespace {

/// How many numbers a path command takes. The last of them give its end point.
std::size_t argumentCount(int command)
{
    switch (command) {
    case 'h':
    case 'v':
        return 1;
    case 'q':
    case 's':
        return 4;
    case 'c':
        return 6;
    case 'a':
        return 7;
    default:
        return 2;
    }
}

/// The straight segment from the start to the end of each line, curve and arc.
std::vector<Segment> chordsOf(QByteArrayView data)
{
    std::vector<Segment> chords;
    std::vector<double> numbers;
    Vec pen(0, 0);
    Vec start(0, 0);
    int command = 'M';
    for (const char *at = data.begin(); at != data.end();) {
        const int letter = static_cast<unsigned char>(*at);
        const int kind = std::tolower(command);
        // An arc's two flags are single digits, which need no separator.
        const bool isFlag = kind == 'a' && (numbers.size() == 3 || numbers.size() == 4);
        double number = 0;
        if (std::isalpha(letter)) {
            command = letter;
            pen = std::tolower(letter) == 'z' ? start : pen;
            numbers.clear();
        } else if (const char *end = std::from_chars(at, isFlag ? at + 1 : data.end(), number).ptr; end != at) {
            numbers.push_back(number);
            at = end - 1;
        }
        ++at;
        if (numbers.size() < argumentCount(kind))
            continue;
        const Vec origin = command == kind ? pen : Vec(0, 0);
        Vec next = pen;
        if (kind != 'v')
            next.x = origin.x + numbers[numbers.size() - (kind == 'h' ? 1 : 2)];
        if (kind != 'h')
            next.y = origin.y + numbers.back();
        if (kind == 'm') {
            start = next;
            command = command == 'm' ? int{'l'} : int{'L'};
        } else {
            chords.push_back({pen, next});
        }
        pen = next;
        numbers.clear();
    }
    return chords;
}

bool straddles(const Segment &a, const Segment &b)
{
    return cross(a.span(), b.from - a.from) * cross(a.span(), b.to - a.from) < 0;
}

} // namespace

std::size_t countChords(QByteArrayView data)
{
    return chordsOf(data).size();
}

double estimateCrossings(QByteArrayView data)
{
    constexpr int samplesPerChord = 8;
    const std::vector<Segment> chords = chordsOf(data);
    Random random;
    double found = 0;
    for (const Segment &chord : chords) {
        for (int i = 0; i < samplesPerChord; ++i) {
            const Segment &other = chords[random.next() % chords.size()];
            found += straddles(chord, other) && straddles(other, chord) ? 1 : 0;
        }
    }
    return found * static_cast<double>(chords.size()) / (2 * samplesPerChord);
}

} // namespace sw
