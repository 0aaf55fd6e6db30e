#include "engine/formats/svg/Gzip.h"

#include "engine/content/Limits.h"

#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace sw {

QByteArray gunzipped(const QByteArray &bytes, Problems &problems)
{
    if (!bytes.startsWith("\x1f\x8b"))
        return bytes;
    z_stream stream{.next_in = reinterpret_cast<const Bytef *>(bytes.constData()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    constexpr int withGzipHeader = 16 + MAX_WBITS;
    int status = inflateInit2(&stream, withGzipHeader);
    QByteArray whole;
    std::array<char, 1 << 16> piece{};
    while (status == Z_OK && whole.size() <= limits::fileBytes) {
        stream.next_out = reinterpret_cast<Bytef *>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        whole.append(piece.data(), std::ssize(piece) - stream.avail_out);
    }
    inflateEnd(&stream);
    if (whole.size() > limits::fileBytes)
        problems.push_back({problem::pastLimit, {}, {Label::tr("bytes"), double{limits::fileBytes}}});
    else if (status != Z_STREAM_END)
        problems.push_back({problem::unreadable, {}, {Label::tr("its compressed data is damaged or cut short")}});
    return whole;
}

} // namespace sw
