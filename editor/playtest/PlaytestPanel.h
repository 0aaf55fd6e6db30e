#pragma once

#include "editor/levels/DeathMap.h"
#include "editor/playtest/FindingList.h"
#include "editor/playtest/Survival.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/ScopeBox.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QProgressBar>

class QTreeWidget;

namespace sw {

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
    /// `deaths` is empty while the map is switched off.
    void deathsChanged(const DeathMap &deaths);
    /// Asks for the level with the most deaths to be shown.
    void mapRequested(LevelId level);
    void findingChosen(const Place &place);
    void gameChosen(const ProjectPointer &project, const GameReport &game);

private:
    void connectControls();
    void showState();
    void showDeaths();

    Document &m_document;
    PlaytestRuns &m_runs;

    QToolButton *m_run = clickingOnce(labelledButton("playtest", {}));
    ScopeBox *m_scope = new ScopeBox(m_document);
    QProgressBar *m_progress = new QProgressBar;
    QToolButton *m_map = labelledButton("level", tr("Map of Deaths"));
    QToolButton *m_balance = labelledButton({}, tr("Balance…"));
    NumberField *m_cap = new NumberField(tr("Time cap"), {1, 3600}, true);
    QLabel *m_state = lineLabel(theme::faint);
    FindingList *m_findings = new FindingList;
    QTreeWidget *m_summary;
    QTreeWidget *m_games;
};

} // namespace sw
