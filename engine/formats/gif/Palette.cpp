#include "engine/formats/gif/Palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace sw {
namespace {

using Entry = std::pair<Colour, std::uint32_t>;

double channelOf(const Entry &entry, int channel)
{
    return entry.first >> 8 * channel & 0xff;
}

struct ColourBox {
    explicit ColourBox(std::span<Entry> all) : entries(all)
    {
        std::array<double, 3> squares{};
        for (const Entry &entry : entries) {
            pixels += entry.second;
            for (int channel = 0; channel < 3; ++channel) {
                mean[channel] += entry.second * channelOf(entry, channel);
                squares[channel] += entry.second * channelOf(entry, channel) * channelOf(entry, channel);
            }
        }
        for (int channel = 0; channel < 3; ++channel) {
            mean[channel] /= pixels;
            squares[channel] -= pixels * mean[channel] * mean[channel];
        }
        widest = static_cast<int>(std::ranges::max_element(squares) - squares.begin());
        error = entries.size() > 1 ? squares[widest] : 0;
    }

    Colour colour() const
    {
        if (const Entry &commonest = *std::ranges::max_element(entries, {}, &Entry::second);
            2.0 * commonest.second > pixels)
            return commonest.first;
        Colour average = 0xff000000;
        for (int channel = 0; channel < 3; ++channel)
            average |= static_cast<Colour>(std::lround(mean[channel])) << 8 * channel;
        return average;
    }

    std::span<Entry> entries;
    double pixels = 0;
    std::array<double, 3> mean{};
    int widest = 0; ///< The channel that varies most.
    double error = 0; ///< The sum of its squared deviations.
};

} // namespace

Palette paletteFor(const Histogram &histogram, std::size_t most)
{
    if (histogram.empty())
        return {};
    std::vector<Entry> entries(histogram.begin(), histogram.end());
    std::ranges::sort(entries); // A hash table's order differs between libraries.
    std::vector boxes{ColourBox(entries)};
    while (boxes.size() < most) {
        ColourBox &worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
        const auto isLow = [&worst](const Entry &entry) {
            return channelOf(entry, worst.widest) <= worst.mean[worst.widest];
        };
        const std::span<Entry> all = worst.entries;
        const std::size_t high = std::ranges::partition(all, isLow).size();
        if (worst.error <= 0 || high == 0 || high == all.size())
            break;
        worst = ColourBox(all.first(all.size() - high));
        boxes.emplace_back(all.last(high));
    }

    Palette palette;
    for (const ColourBox &box : boxes) {
        for (const Entry &entry : box.entries)
            palette.indices[entry.first] = static_cast<std::uint8_t>(palette.colours.size());
        palette.colours.push_back(box.colour());
    }
    return palette;
}

} // namespace sw
