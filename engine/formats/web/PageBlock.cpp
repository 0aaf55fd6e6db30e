#include "engine/formats/web/PageBlock.h"

#include <QtEndian>

#include <lzma.h>

#include <array>
#include <new>
#include <vector>

namespace sw {
namespace {

QByteArray idOf(const QByteArray &name)
{
    return "id=\"starwright-" + name + '"';
}

/// Returns the unpacked length as four big-endian bytes, followed by the raw stream that lzma.mjs reads.
QByteArray lzmaOf(const QByteArray &bytes)
{
    lzma_options_lzma options;
    lzma_lzma_preset(&options, LZMA_PRESET_DEFAULT);
    options.lc = 3;
    options.lp = 0;
    options.pb = 0; // Neither WebAssembly nor text is aligned.
    const std::array filters{lzma_filter{LZMA_FILTER_LZMA1, &options}, lzma_filter{LZMA_VLI_UNKNOWN, nullptr}};

    const auto size = static_cast<std::size_t>(bytes.size());
    std::vector<std::uint8_t> packed(2 * lzma_stream_buffer_bound(size));
    qToBigEndian(static_cast<quint32>(size), packed.data());
    std::size_t end = sizeof(quint32);
    // With these options and this buffer size, encoding can fail only for lack of memory.
    if (lzma_raw_buffer_encode(filters.data(), nullptr, reinterpret_cast<const std::uint8_t *>(bytes.constData()), size,
                               packed.data(), &end, packed.size()) != LZMA_OK)
        throw std::bad_alloc();
    return QByteArrayView(packed.data(), static_cast<qsizetype>(end)).toByteArray();
}

} // namespace

QByteArray writePageBlock(const QByteArray &name, QByteArray json)
{
    // Only a "<" can end the element early. JSON has that character only in strings, where it can be escaped.
    return "<script type=\"application/json\" " + idOf(name) + '>' + json.replace('<', "\\u003c") + "</script>\n";
}

QByteArray writePackedBlock(const QByteArray &name, const QByteArray &bytes)
{
    return writePageBlock(name, '"' + lzmaOf(bytes).toBase64() + '"');
}

std::optional<QByteArray> readPageBlock(const QByteArray &page, const QByteArray &name)
{
    const qsizetype id = page.indexOf(idOf(name));
    const qsizetype start = id < 0 ? -1 : page.indexOf('>', id);
    const qsizetype end = start < 0 ? -1 : page.indexOf("</script", start);
    return end < 0 ? std::nullopt : std::optional(page.sliced(start + 1, end - start - 1));
}

} // namespace sw
