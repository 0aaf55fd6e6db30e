#pragma once

#include "editor/curves/CurveHandles.h"
#include "editor/curves/Reach.h"
#include "editor/document/Document.h"
#include "editor/playtest/Survival.h"
#include "engine/asteroids/World.h"
#include "engine/content/GameId.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace sw {

class CurveCanvas;
class NumberField;
class ScopeBox;

/// Why a level pays no heed to a curve that is being edited in `scope`; empty if it does.
QString whyIgnored(CurveId id, LevelId scope, const LevelConfig &config);

class CurvesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CurvesPanel(Document &document);

    void reveal(LevelId scope, CurveId id);
    void follow(const World &world);
    void setGame(GameId game);
    void setSurvival(const Survival &survival);

Q_SIGNALS:
    /// `LevelId::None` stands for the level that is running.
    void playRequested(LevelId level, std::int64_t score);
    void playtestRequested();

protected:
    void showEvent(QShowEvent *) override { showReach(); }

private:
    const Curve &curve() const;
    bool followsScore() const;
    void showReach();
    QLayout *makePointRow();
    void fillPresetMenu(QMenu &menu);
    void change(const std::function<void(Curve &)> &edit);
    void turnToChosenCurve();
    void refresh();
    void refreshNotice();
    double chosenScore() const;

    Document &m_document;
    CurveHandles m_curve;
    GameId m_game = GameId::Asteroids;
    LevelId m_runningLevel = LevelId::None;
    Reach m_reach;
    std::pair<ProjectPointer, LevelId> m_reachIsOf;
    bool m_showsTime = false;
    QComboBox *m_choice;
    ScopeBox *m_scope;
    CurveCanvas *m_canvas;
    QLabel *m_help;
    QLabel *m_notice;
    std::array<NumberField *, 2> m_coordinates;
    QComboBox *m_easing;
    QComboBox *m_follows;
    QComboBox *m_ending;
    QToolButton *m_play;
};

} // namespace sw
