// An exported page keeps its data in blocks of JSON, which are script elements that a browser does not run.
#pragma once

#include <QByteArray>

#include <optional>

namespace sw {

QByteArray writePageBlock(const QByteArray &name, QByteArray json);
/// Any bytes, packed by LZMA, in base 85, which takes a sixteenth less room than base 64. The digits are "(" to "~",
/// but for "<" and the backslash. Five stand for four bytes, big end first, and a last, short group has one for each
/// byte and one more.
QByteArray writePackedBlock(const QByteArray &name, const QByteArray &bytes);
std::optional<QByteArray> readPageBlock(const QByteArray &page, const QByteArray &name);

} // namespace sw
