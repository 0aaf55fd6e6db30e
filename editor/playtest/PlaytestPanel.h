#pragma once

#include "editor/document/Document.h"
#include "editor/playtest/Survival.h"
#include "engine/qt/PlaytestRunner.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;
class QTreeWidget;

namespace sw {

class NumberField;

/// Plays many games with each pilot, and reports on them.
class PlaytestPanel : public QWidget
{
    Q_OBJECT

public:
    static constexpr int gamesAPilot = 200;

    explicit PlaytestPanel(Document &document);

    void start();

Q_SIGNALS:
    void survivalChanged(const Survival &survival);
    void gameChosen(const ProjectPointer &project, const GameReport &game);

private:
    void report();
    void showState();
    void forget();

    Document &m_document;
    PlaytestRunner m_runner;
    int m_seconds = Trial::usualSeconds;
    std::vector<GameReport> m_reports;
    Survival m_survival;
    QElapsedTimer m_clock;
    qint64 m_reportedAt = 0; ///< Milliseconds on that clock.

    QToolButton *m_run;
    QProgressBar *m_progress;
    NumberField *m_cap;
    QLabel *m_state;
    QTreeWidget *m_summary;
    QTreeWidget *m_games;
};

} // namespace sw
