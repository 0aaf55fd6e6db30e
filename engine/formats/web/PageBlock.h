// An exported page keeps its data in blocks of JSON, which are script elements that a browser does not run.
#pragma once

#include <QByteArray>

#include <optional>

namespace sw {

QByteArray writePageBlock(const QByteArray &name, QByteArray json);
/// Writes bytes packed with LZMA and encoded in base 85, which is a sixteenth smaller than base 64. The digits are "("
/// to "~", except for "<" and the backslash. Five digits encode four bytes, big-endian. A short last group has one
/// digit more than it has bytes.
QByteArray writePackedBlock(const QByteArray &name, const QByteArray &bytes);
std::optional<QByteArray> readPageBlock(const QByteArray &page, const QByteArray &name);

} // namespace sw
