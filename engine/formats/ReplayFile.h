#pragma once

#include "engine/asteroids/Replay.h"
#include "engine/content/Problem.h"

#include <QByteArray>
#include <QString>

namespace sw {

QString hashText(std::uint64_t hash);

/// The project goes in with every setting and shape spelt out.
QByteArray writeReplay(const Replay &replay);
/// With an error among the problems there is none.
std::optional<Replay> readReplay(const QByteArray &bytes, Problems &problems);
std::optional<Replay> loadReplay(const QString &path, Problems &problems);

/// Why a replay went differently from a tick on.
QString explainDivergence(const Replay &replay, std::int64_t tick);

} // namespace sw
