// An exported page keeps its data in blocks of JSON, which are script elements that a browser does not run.
#pragma once

#include <QByteArray>

#include <optional>

namespace sw {

QByteArray writePageBlock(const QByteArray &name, QByteArray json);
/// Writes bytes packed with LZMA, as a string in base64.
QByteArray writePackedBlock(const QByteArray &name, const QByteArray &bytes);
std::optional<QByteArray> readPageBlock(const QByteArray &page, const QByteArray &name);

} // namespace sw
