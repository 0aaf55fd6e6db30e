#pragma once

#include "engine/json/JsonCursor.h"

#include <QByteArrayView>

#include <functional>

namespace sw {

/// Parses a file's bytes, passes the tree to `read`, and returns the problems of both steps. A syntax error is reported
/// with its line and column, and `read` is then not called. A backslash that starts no valid escape is kept as typed,
/// with a warning.
Problems readJson(QByteArrayView bytes, const std::function<void(const JsonCursor &root, Problems &problems)> &read);

} // namespace sw
