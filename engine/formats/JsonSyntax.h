#pragma once

#include "engine/json/JsonCursor.h"

#include <QByteArrayView>

#include <functional>

namespace sw {

/// Parses a file's bytes, gives the tree to `read`, and returns the problems of both steps. A fault of syntax is
/// reported with its line and column, and `read` is not called.
/// Text with an unknown escape is taken as typed, with a warning.
Problems readJson(QByteArrayView bytes, const std::function<void(const JsonCursor &root, Problems &problems)> &read);

} // namespace sw
