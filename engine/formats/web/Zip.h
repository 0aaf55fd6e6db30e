#pragma once

#include <QByteArray>

#include <span>

namespace sw {

struct ZipEntry {
    QByteArray name; ///< In ASCII.
    QByteArray bytes; ///< Not empty, and less than 4 GB.
};

/// An archive of deflated files. The same entries always give the same bytes.
QByteArray zipOf(std::span<const ZipEntry> entries);

} // namespace sw
