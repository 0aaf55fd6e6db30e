#pragma once

#include "editor/curves/CurveCanvas.h"
#include "editor/curves/CurveChooser.h"
#include "editor/curves/CurveHandles.h"
#include "editor/curves/Reach.h"
#include "editor/document/Document.h"
#include "editor/playtest/Survival.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/ScopeBox.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/arcade/World.h"
#include "engine/content/GameId.h"

namespace sw {

/// Explains why a level ignores a curve that is being edited in `scope`. Empty if the level uses the curve.
QString whyIgnored(const CurveKey &key, LevelId scope, const LevelConfig &config);

/// The curve to show when a project is opened: one that its game follows, if there is any.
std::optional<CurveKey> mainCurveOf(const GameConfig &gameConfig);

class CurvesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CurvesPanel(Document &document);

    void reveal(LevelId scope, const CurveKey &key);
    void follow(const World &world);
    void setGame(GameId game);
    void setSurvival(const Survival &survival) { m_canvas->setSurvival(survival); }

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
    void openProject();
    void turnToChosenCurve();
    void refresh();
    void refreshPlayButton();
    void refreshNotice();
    double chosenScore() const;

    Document &m_document;
    CurveHandles m_curve;
    GameId m_game = GameId::Asteroids;
    LevelId m_runningLevel = LevelId::None;
    Reach m_reach;
    std::pair<ProjectPointer, LevelId> m_reachIsOf;
    bool m_showsTime = false;
    ScopeBox *m_scope = new ScopeBox(m_document);
    QToolButton *m_presets = menuButton({}, tr("Presets"), [this](QMenu &menu) { fillPresetMenu(menu); });
    CurveChooser *m_chooser = new CurveChooser(m_document, row({m_scope, m_presets}, noMargins));
    CurveCanvas *m_canvas = new CurveCanvas(m_document, m_curve);
    QLabel *m_invitation = plainLabel(theme::faint); ///< Replaces m_editing while no curve is chosen.
    QWidget *m_editing = new QWidget;
    QLabel *m_help = plainLabel(theme::faint);
    QLabel *m_notice = plainLabel(theme::warning);
    std::array<NumberField *, 2> m_coordinates{new NumberField(tr("Point's x")), new NumberField(tr("Point's y"))};
    QComboBox *m_easing = choiceBox(tr("Segment after the point"), easingChoices);
    QComboBox *m_follows = comboBox(tr("Follows"));
    QComboBox *m_ending = comboBox(tr("Past the last point"));
    QToolButton *m_play = labelledButton("play", {});
};

} // namespace sw
