#include "engine/formats/gif/GifWriter.h"

#include "engine/content/Shape.h"

#include <gif_lib.h>

#include <array>
#include <cassert>
#include <span>
#include <unordered_map>

namespace sw {
namespace {

constexpr int paletteBits = 8;
constexpr int paletteSize = 1 << paletteBits;
constexpr int unchangedIndex = paletteSize - 1;

/// How many pixels have each colour.
using Histogram = std::unordered_map<Colour, std::uint32_t>;

struct Palette {
    std::vector<Colour> colours;
    std::unordered_map<Colour, std::uint8_t> indices; ///< For each colour of the histogram.
};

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

/// Up to `most` colours, and at most 256, by splitting the box of colours with the greatest variance each time. A
/// colour that has most of its box's pixels is kept exactly, so that a background does not change from frame to frame.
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

/// giflib writes to memory here, and so fails only for want of that.
void check(bool succeeded)
{
    if (!succeeded)
        throw std::bad_alloc();
}

int append(GifFileType *file, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(file->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

std::span<const Colour> coloursOf(const QImage &image)
{
    return {reinterpret_cast<const Colour *>(image.constBits()), image.sizeInBytes() / sizeof(Colour)};
}

} // namespace

GifWriter::GifWriter(QSize size) : m_file(EGifOpen(&m_bytes, append, nullptr))
{
    check(m_file != nullptr);
    EGifSetGifVersion(m_file, true);
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    check(EGifPutScreenDesc(m_file, size.width(), size.height(), paletteBits, 0, nullptr) &&
          EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE) &&
          EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0") &&
          EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()) && EGifPutExtensionTrailer(m_file));
}

GifWriter::~GifWriter()
{
    if (m_file)
        EGifCloseFile(m_file, nullptr);
}

void GifWriter::add(const QImage &image, int hundredths)
{
    assert(image.format() == QImage::Format_RGB32 && (m_last.isNull() || m_last.size() == image.size()));
    const std::span<const Colour> now = coloursOf(image);
    const std::span<const Colour> before = coloursOf(m_last);
    const auto changed = [&](std::size_t i) { return before.empty() || now[i] != before[i]; };
    Histogram histogram;
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (changed(i))
            ++histogram[now[i]];
    }
    const Palette palette = paletteFor(histogram, unchangedIndex);
    std::vector<GifPixelType> indices(now.size());
    for (std::size_t i = 0; i < now.size(); ++i)
        indices[i] = changed(i) ? palette.indices.at(now[i]) : unchangedIndex;

    std::array<GifColorType, paletteSize> colours{};
    std::ranges::transform(palette.colours, colours.begin(), [](Colour colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{paletteSize, paletteBits, false, colours.data()};
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedIndex};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
          EGifPutImageDesc(m_file, 0, 0, image.width(), image.height(), false, &map) &&
          EGifPutLine(m_file, indices.data(), static_cast<int>(indices.size())));
    m_last = image;
}

QByteArray GifWriter::finish()
{
    check(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_bytes;
}

} // namespace sw
