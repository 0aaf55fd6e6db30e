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
    /// The user wants to watch the game that a search won.
    void proofChosen(const GameReport &search);
    /// The user wants to see where the search of a level never got to.
    void mapChosen(LevelId level);

private:
    void add(const QString &text, std::function<void()> action = {});

    std::vector<std::function<void()>> m_actions; ///< By row.
};

} // namespace sw
