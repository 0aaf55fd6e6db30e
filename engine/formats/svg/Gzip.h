#pragma once

#include "engine/content/Problem.h"

#include <QByteArray>

namespace sw {

/// What a gzip file holds, up to the limit of a file's size. Any other bytes are returned as they are.
QByteArray gunzipped(const QByteArray &bytes, Problems &problems);

} // namespace sw
