#pragma once

#include "engine/content/Problem.h"

#include <QJsonValue>

namespace sw {

/// Parses a file's bytes. On failure it reports the cause, with its line and column, and gives an undefined value.
QJsonValue parseJson(const QByteArray &bytes, Problems &problems);

} // namespace sw
