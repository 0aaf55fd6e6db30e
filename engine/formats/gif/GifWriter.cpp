#include "engine/formats/gif/GifWriter.h"

#include "engine/formats/gif/Palette.h"
#include "engine/qt/QtPainting.h"

#include <gif_lib.h>

#include <cassert>
#include <span>

namespace sw {
namespace {

constexpr int paletteBits = 8;
constexpr int paletteSize = 1 << paletteBits;
constexpr int unchangedIndex = paletteSize - 1;

/// giflib writes to memory here, and so fails only for want of that.
void check(bool succeeded)
{
    if (!succeeded)
        throw std::bad_alloc();
}

int appendToGif(GifFileType *file, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(file->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

} // namespace

GifWriter::GifWriter(QSize size) : m_file(EGifOpen(&m_bytes, appendToGif, nullptr))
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
