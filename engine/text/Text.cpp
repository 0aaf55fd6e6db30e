#include "engine/text/Text.h"

#include "engine/math/Ticks.h"
#include "engine/text/TextPlatform.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

std::string zeroPadded(std::int64_t number, std::size_t digits)
{
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

} // namespace

std::string localisedWith(const Label &label, std::span<const std::string> arguments)
{
    const std::string pattern = textPlatform().translation(label);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char key = pattern[i] == '%' ? pattern[i + 1] : '\0';
        const bool isArgument = key >= '1' && key <= '9' && key - '1' < std::ssize(arguments);
        if (isArgument || (key == 'n' && label.count >= 0)) {
            text += isArgument ? arguments[key - '1'] : std::to_string(label.count);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string joined(const std::vector<std::string> &texts, std::string_view separator)
{
    std::string all;
    for (const std::string &text : texts)
        all.append(all.empty() || text.empty() ? "" : separator).append(text);
    return all;
}

std::string decimalText(double value, int places)
{
    double scale = 1; // `std::pow` would add 6 KB of tables to every exported page.
    for (int place = 0; place < places; ++place)
        scale *= 10;
    const std::int64_t scaled = std::llround(value * scale);
    std::string text = zeroPadded(std::abs(scaled), places + 1);
    if (places > 0)
        text.insert(text.size() - places, textPlatform().decimalMark());
    return scaled < 0 ? '-' + text : text;
}

std::string clockText(std::int64_t ticks)
{
    const std::int64_t seconds = ticks / ticksPerSecond;
    return std::to_string(seconds / 60) + ':' + zeroPadded(seconds % 60, 2);
}

} // namespace sw
