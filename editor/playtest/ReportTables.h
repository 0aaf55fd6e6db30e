#pragma once

#include "editor/playtest/PlaytestRuns.h"

class QTreeWidget;

namespace sw {

/// As in "199 of 200 (99.5 %)". Rounding never gives 100 % unless all count, or 0 % unless none does.
QString shareText(int part, int whole);
QString killerText(const Loss &loss, const Project &project);

/// A row for each figure, and a column for each pilot. A figure is followed by that of the run before, if there is one.
void fillSummary(QTreeWidget &table, const PlaytestRuns::Run &run, const PlaytestRuns::Run &before);
/// Each row's first cell has the index of its report as its `Qt::UserRole`.
void fillGames(QTreeWidget &table, std::span<const GameReport> reports);

} // namespace sw
