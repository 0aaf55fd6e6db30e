#pragma once

#include "editor/playtest/PlaytestRuns.h"

class QTreeWidget;

namespace sw {

/// "199 of 200 (99.5 %)". Only all is 100 %, and only none 0 %.
QString shareText(int part, int whole);
QString killerText(const Loss &loss, const Project &project);

/// A row for each figure, and a column for each pilot. A figure is followed by that of the run before, if there is one.
void fillSummary(QTreeWidget &table, const PlaytestRuns::Run &run, const PlaytestRuns::Run &before);
/// Each row's first cell has the index of its report as its `Qt::UserRole`.
void fillGames(QTreeWidget &table, std::span<const GameReport> reports);

} // namespace sw
