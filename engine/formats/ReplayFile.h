#pragma once

#include "engine/formats/json/ReplayJson.h"

#include <QByteArrayView>
#include <QString>

namespace sw {

/// With an error among the problems there is none.
std::optional<Replay> readReplay(QByteArrayView bytes, Problems &problems);
std::optional<Replay> loadReplay(const QString &path, Problems &problems);

/// Why a replay went differently from a tick on.
QString explainDivergence(const Replay &replay, std::int64_t tick);

} // namespace sw
