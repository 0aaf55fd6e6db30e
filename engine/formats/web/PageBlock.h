// An exported page keeps its data in blocks of JSON, which are script elements that a browser does not run.
#pragma once

#include <QByteArray>

#include <optional>

namespace sw {

QByteArray writePageBlock(const QByteArray &name, QByteArray json);
std::optional<QByteArray> readPageBlock(const QByteArray &page, const QByteArray &name);

} // namespace sw
