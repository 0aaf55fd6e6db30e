#pragma once

#include "editor/levels/DeathMap.h"
#include "editor/playtest/PlaytestRuns.h"
#include "editor/playtest/Survival.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;
class QTreeWidget;

namespace sw {

class NumberField;
class ScopeBox;

/// Starts playtests, and reports on them.
class PlaytestPanel : public QWidget
{
    Q_OBJECT

public:
    PlaytestPanel(Document &document, PlaytestRuns &runs);

    /// Fills the tables, and sends out the curves and the map.
    void report();

Q_SIGNALS:
    void survivalChanged(const Survival &survival);
    /// Empty while the map is switched off.
    void deathsChanged(const DeathMap &deaths);
    /// The level with the most deaths should show.
    void mapRequested(LevelId level);
    void findingChosen(const Place &place);
    void gameChosen(const ProjectPointer &project, const GameReport &game);

private:
    void connectControls();
    void showState();
    void showDeaths();

    Document &m_document;
    PlaytestRuns &m_runs;
    std::vector<Place> m_findingPlaces;

    QToolButton *m_run;
    ScopeBox *m_scope;
    QProgressBar *m_progress;
    QToolButton *m_map;
    QToolButton *m_balance;
    NumberField *m_cap;
    QLabel *m_state;
    QTreeWidget *m_summary;
    QTreeWidget *m_findings;
    QTreeWidget *m_games;
};

} // namespace sw
