#include "engine/json/InputTrack.h"

#include "engine/content/ValueText.h"

#include <bit>

namespace sw {
namespace {

constexpr std::string_view trackMarks = "!$%&'()*+,-./:;=";
constexpr std::int64_t markBase = std::ssize(trackMarks);
constexpr std::int64_t letterCount = 26;
constexpr std::size_t hexDigits = 16;
constexpr double finestSteps = 100;
/// A double holds every count of steps or ticks up to this one exactly.
constexpr std::int64_t largestCount = std::int64_t{1} << 52;

/// The value as a whole number of steps, or nothing if it lies between steps.
std::optional<std::int64_t> inSteps(double value, double steps)
{
    const double count = std::round(value * steps);
    if (2 * std::abs(count) < largestCount && count / steps == value)
        return static_cast<std::int64_t>(count);
    return {};
}

/// The fewest steps per unit (1, 10 or 100) that represent every value exactly, or 100 if none does.
double stepsFor(const InputTrack &track)
{
    double steps = 1;
    for (const Stretch &stretch : track) {
        while (steps < finestSteps && !inSteps(stretch.value, steps))
            steps *= 10;
    }
    return steps;
}

std::string changeText(std::int64_t change)
{
    const std::int64_t size = std::abs(change) - 1;
    std::string text(1, static_cast<char>((change > 0 ? 'a' : 'A') + size % letterCount));
    for (std::int64_t rest = size / letterCount; rest > 0; rest /= markBase)
        text.insert(0, 1, trackMarks[static_cast<std::size_t>(rest % markBase)]);
    return text;
}

/// Consumes a number from the start of the text, in the base whose digits are `digits`. It stops before the number
/// overflows.
std::int64_t takeNumber(std::string_view &text, std::string_view digits)
{
    std::int64_t number = 0;
    for (; !text.empty() && digits.find(text[0]) != digits.npos && number < largestCount; text.remove_prefix(1))
        number = number * std::ssize(digits) + static_cast<std::int64_t>(digits.find(text[0]));
    return number;
}

/// Consumes one change or one count of ticks from the text. `count` is the last value that was a whole number of steps,
/// in steps. Returns nothing if the text starts with neither.
std::optional<Stretch> takeStretch(std::string_view &text, double last, std::int64_t &count, double steps)
{
    if (const std::int64_t ticks = takeNumber(text, "0123456789"); ticks > 0)
        return Stretch{ticks, last};
    if (text.starts_with('#') && text.size() > hexDigits) {
        const std::optional<std::uint64_t> bits = parseUnsigned(text.substr(1, hexDigits), 16);
        text.remove_prefix(1 + hexDigits);
        const auto value = std::bit_cast<double>(bits.value_or(0));
        return bits && std::isfinite(value) ? std::optional(Stretch{1, value}) : std::nullopt;
    }
    const std::int64_t more = takeNumber(text, trackMarks) * letterCount;
    const char letter = text.empty() ? ' ' : text[0];
    if (letter >= 'a' && letter <= 'z')
        count += more + (letter - 'a' + 1);
    else if (letter >= 'A' && letter <= 'Z')
        count -= more + (letter - 'A' + 1);
    else
        return {};
    text.remove_prefix(1);
    return Stretch{1, static_cast<double>(count) / steps};
}

} // namespace

void extend(InputTrack &track, const Stretch &stretch)
{
    if (!track.empty() && track.back().value == stretch.value)
        track.back().ticks += stretch.ticks;
    else
        track.push_back(stretch);
}

JsonNode trackNode(const InputTrack &track)
{
    const double steps = stepsFor(track);
    std::string text;
    std::int64_t count = 0;
    for (const Stretch &stretch : track) {
        std::int64_t stays = stretch.ticks - 1;
        const std::optional<std::int64_t> next = inSteps(stretch.value, steps);
        if (text.empty() && stretch.value == 0)
            stays = stretch.ticks;
        else if (next && *next != count)
            text += changeText(*next - std::exchange(count, *next));
        else
            text += '#' + hexText(std::bit_cast<std::uint64_t>(stretch.value), hexDigits);
        if (stays > 0)
            text += std::to_string(stays);
    }
    return JsonNode::line({steps, text});
}

std::optional<InputTrack> readTrack(const JsonCursor &cursor, std::int64_t ticks, double least, double most)
{
    const std::vector<JsonCursor> parts = cursor.items(2, Label::tr("values"), 2);
    if (parts.empty())
        return {};
    const double steps = std::max(static_cast<double>(parts[0].whole(1, finestSteps)), 1.0);
    const std::string whole = parts[1].text().value_or("");
    InputTrack track;
    std::int64_t count = 0;
    std::int64_t found = 0;
    for (std::string_view text = whole; !text.empty() && found <= ticks;) {
        const std::optional<Stretch> stretch = takeStretch(text, track.empty() ? 0 : track.back().value, count, steps);
        if (!stretch) {
            parts[1].report(problem::damagedTrack, {static_cast<double>(whole.size() - text.size() + 1)});
            return {};
        }
        if (stretch->value < least || stretch->value > most) {
            parts[1].report(problem::outOfRange, {stretch->value, least, most});
            return {};
        }
        extend(track, *stretch);
        found += stretch->ticks;
    }
    if (found == ticks)
        return track;
    cursor.report(problem::wrongCount, {static_cast<double>(found), static_cast<double>(ticks), Label::tr("ticks")});
    return {};
}

} // namespace sw
