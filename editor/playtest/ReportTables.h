#pragma once

#include "engine/asteroids/pilots/Playtest.h"

class QTreeWidget;

namespace sw {

/// A row for each figure, and a column for each pilot.
void fillSummary(QTreeWidget &table, const std::vector<PilotSummary> &pilots, const Project &project);
/// Each row's first cell has the index of its report as its `Qt::UserRole`.
void fillGames(QTreeWidget &table, std::span<const GameReport> reports);

} // namespace sw
