#pragma once

#include "editor/playtest/PlaytestRuns.h"

#include <QListWidget>

namespace sw {

/// A playtest's findings, each in as many lines as it takes.
class FindingList : public QListWidget
{
    Q_OBJECT

public:
    FindingList();

    void fill(const PlaytestRuns::Run &run);

Q_SIGNALS:
    void placeChosen(const Place &place);
    /// A search's win, to watch.
    void proofChosen(const GameReport &search);
    /// A level on which a search has left its map.
    void mapChosen(LevelId level);

private:
    void add(const QString &text, std::function<void()> action = {});

    std::vector<std::function<void()>> m_actions; ///< By row.
};

} // namespace sw
