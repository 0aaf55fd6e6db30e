#include "engine/formats/web/Zip.h"

#include <QtEndian>

#include <zlib.h>

namespace sw {
namespace {

/// Writes a number as `size` little-endian bytes.
QByteArray zipField(qint64 value, qsizetype size)
{
    const qint64 ordered = qToLittleEndian(value);
    return {reinterpret_cast<const char *>(&ordered), size};
}

QByteArray zeros(qsizetype size)
{
    return {size, '\0'};
}

} // namespace

QByteArray zipOf(std::span<const ZipEntry> entries)
{
    constexpr int version = 20;
    constexpr int firstOfJanuary1980 = 0x21;
    QByteArray files;
    QByteArray directory;
    for (const auto &[name, bytes] : entries) {
        // Qt puts the length and zlib's header before the deflated bytes, and zlib's checksum after them.
        const QByteArray deflated = qCompress(bytes, 9).sliced(6).chopped(4);
        const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef *>(bytes.constData()), bytes.size());
        // The zeros are the flags, the time of day, and the length of the extra field.
        const QByteArray header = zipField(version, 2) + zeros(2) + zipField(Z_DEFLATED, 2) + zeros(2) +
                                  zipField(firstOfJanuary1980, 2) + zipField(static_cast<qint64>(checksum), 4) +
                                  zipField(deflated.size(), 4) + zipField(bytes.size(), 4) + zipField(name.size(), 2) +
                                  zeros(2);
        // The zeros are the comment's length, the disk number and the attributes.
        directory += "PK\1\2" + zipField(version, 2) + header + zeros(10) + zipField(files.size(), 4) + name;
        files += "PK\3\4" + header + name + deflated;
    }
    const QByteArray count = zipField(std::ssize(entries), 2);
    return files + directory + "PK\5\6" + zeros(4) + count + count + zipField(directory.size(), 4) +
           zipField(files.size(), 4) + zeros(2);
}

} // namespace sw
