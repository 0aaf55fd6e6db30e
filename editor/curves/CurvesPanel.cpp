#include "editor/curves/CurvesPanel.h"

#include "editor/curves/CurvePresets.h"
#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "engine/qt/QtGeometry.h"
#include "engine/text/PresetTexts.h"

#include <utility>

namespace sw {

QString whyIgnored(const CurveKey &key, LevelId scope, const LevelConfig &config)
{
    const Level &level = config.level();
    const QString name = QString::fromStdString(shownText(level.name));
    const auto places = [&level](auto test) { return std::ranges::any_of(level.bodies, test); };
    if (scope != level.id && statedCurve(level.overrides, key))
        return CurvesPanel::tr("\"%1\" ignores this curve: it has its own.").arg(name);
    if (!std::holds_alternative<CurveId>(key))
        return {};
    switch (std::get<CurveId>(key)) {
    case CurveId::RockCount:
    case CurveId::SaucerRate:
        return level.spawn ? QString()
                           : CurvesPanel::tr("\"%1\" ignores this curve: nothing arrives there by itself.").arg(name);
    case CurveId::RockSpeed:
        return level.spawn
                   ? QString()
                   : CurvesPanel::tr("\"%1\" ignores this curve for its placed rocks. Only their pieces follow it.")
                         .arg(name);
    case CurveId::SaucerAim: {
        const bool arrive = level.spawn && std::ranges::any_of(config.curve(CurveId::SaucerRate).points,
                                                               [](const CurvePoint &point) { return point.y > 0; });
        const bool placed = places([&config](const PlacedBody &body) {
            return config.traitsOf(body.kind).choice<Raid>(Property::Raid) == Raid::Aimed ||
                   body.values.choice<Raid>(Property::Raid) == Raid::Aimed;
        });
        return arrive || placed ? QString()
                                : CurvesPanel::tr("This curve is ignored: there are no small saucers here.");
    }
    case CurveId::Drag:
        break;
    }
    if (const PlacedBody *ship = config.firstControlled(); ship && ship->values.states(Property::Drag))
        return CurvesPanel::tr("\"%1\" ignores this curve: its ship has a drag of its own.").arg(name);
    return config.traitsOf(config.playerKind())[Property::Drag] > 1
               ? QString()
               : CurvesPanel::tr("This curve is ignored: the ship's drag is 1, which is none.");
}

std::optional<CurveKey> mainCurveOf(const GameConfig &gameConfig)
{
    const Project &project = gameConfig.project();
    if (!project.settings.ownCurves.empty())
        return project.settings.ownCurves.front().name;
    const auto hasArrivals = [](const Shared<Level> &level) { return level->spawn; };
    if (project.levels.empty() || std::ranges::any_of(project.levels, hasArrivals))
        return CurveId::RockCount;
    const LevelId first = project.firstLevel();
    if (whyIgnored(CurveId::Drag, first, gameConfig.forLevel(first)).isEmpty())
        return CurveId::Drag;
    return {};
}

CurvesPanel::CurvesPanel(Document &document) : m_document(document)
{
    m_follows->addItems({tr("Follow the score"), tr("Follow the level's time")});
    m_ending->addItems({tr("Hold the last value"), tr("Extend the last slope")});
    m_ending->setStatusTip(tr("What the curve does past its last point."));
    m_play->setStatusTip(tr("Starts a game at the selected point's score, or at the last point's."));

    QToolButton *playtest = toolButton("playtest", tr("Playtest: simulated players try this project"),
                                       [this] { Q_EMIT playtestRequested(); });
    m_editing->setLayout(column({m_help,
                                 m_notice,
                                 {m_canvas, 1},
                                 makePointRow(),
                                 row({m_follows, m_ending, nullptr}),
                                 row({nullptr, m_play, playtest})},
                                {noMargins, panelSpacing.between}));
    m_invitation->setText(tr("A curve makes a game harder as it goes on. + adds one, and any number in a rule can then "
                             "follow it, such as a speed that rises with time."));
    m_invitation->setAlignment(Qt::AlignTop);
    setLayout(column({m_chooser, {m_invitation, 1}, {m_editing, 1}}, panelSpacing));

    connect(m_chooser, &CurveChooser::chosenChanged, this, &CurvesPanel::turnToChosenCurve);
    connect(m_scope, &ScopeBox::scopeChanged, this, &CurvesPanel::turnToChosenCurve);
    connect(&document, &Document::opened, this, &CurvesPanel::openProject);
    connect(&m_canvas->tool(), &HandleTool::changed, this, &CurvesPanel::refresh);
    connect(m_follows, &QComboBox::activated, this,
            [this](int index) { change([&](Curve &curve) { makeFollowTime(curve, m_curve.key, index == 1); }); });
    connect(m_ending, &QComboBox::activated, this,
            [this](int index) { change([index](Curve &curve) { curve.extends = index == 1; }); });
    connect(m_play, &QToolButton::clicked, this,
            [this] { Q_EMIT playRequested(m_scope->scope(), std::llround(chosenScore())); });
    connect(m_canvas, &CurveCanvas::menuOpening, this, [this](QMenu &menu, Vec point) {
        const std::int64_t score = std::llround(std::clamp(point.x, 0.0, limits::score));
        if (followsScore())
            menu.addAction(tr("Play from This Score (%1)").arg(score),
                           [this, score] { Q_EMIT playRequested(m_scope->scope(), score); });
    });
    openProject();
}

void CurvesPanel::openProject()
{
    if (const std::optional<CurveKey> first = mainCurveOf(configOf(m_document)))
        m_chooser->choose(*first);
    else
        m_chooser->chooseNone();
    turnToChosenCurve();
}

QLayout *CurvesPanel::makePointRow()
{
    HandleTool &tool = m_canvas->tool();
    for (int axis = 0; axis < 2; ++axis) {
        connect(m_coordinates[axis], &NumberField::entered, this, [this, &tool, axis](double value) {
            if (tool.selection().size() != 1)
                return;
            const std::size_t index = *tool.selection().begin();
            Vec position = tool.handles()[index];
            position[axis] = value;
            tool.moveTo(position);
            if (std::abs(tool.handles()[index][axis] - value) > 1e-6)
                tell(m_coordinates[axis], tr("A point cannot pass its neighbour, so it stopped beside it."));
            if (!m_canvas->rect().contains(toPoint(tool.viewport.toPixels(tool.handles()[index])).toPoint()))
                m_canvas->setReach(0);
        });
    }
    m_easing->setStatusTip(tr("How the curve goes from the selected points to the next."));
    connect(m_easing, &QComboBox::activated, this, [this, &tool](int index) {
        change([&](Curve &curve) {
            for (const std::size_t i : tool.selection())
                curve.points[i].easing = static_cast<Easing>(index);
        });
    });
    return row({new QLabel(tr("Point at")), m_coordinates[0], new QLabel(tr("is")), m_coordinates[1],
                new QLabel(tr("then")), m_easing, nullptr});
}

void CurvesPanel::fillPresetMenu(QMenu &menu)
{
    const LevelId scope = m_scope->scope();
    const LevelConfig &config = configOf(m_document).forLevel(scope);
    const auto offer = [&](const QString &name, const Curve &preset) {
        menu.addAction(name, [this, preset] {
            change([&preset](Curve &curve) { curve = preset; });
            m_canvas->fit();
        });
    };
    for (const CurvePreset &preset : presetsFor(m_curve.key, curve()))
        offer(preset.name, preset.curve);
    menu.addSeparator();
    if (scope == LevelId::None) {
        // A curve that was added after the project was opened has no original to go back to.
        const Settings &original = m_document.original().settings;
        if (std::holds_alternative<CurveId>(m_curve.key) || statedCurve(original, m_curve.key))
            offer(tr("As the Project Was Opened"), curveIn(original, m_curve.key));
        return;
    }
    QAction *shared = menu.addAction(tr("Use the Whole Game's Curve"), [this, scope] {
        m_document.edit(tr("Change Curve"), m_curve.place(),
                        [&](Project &project) { unstateCurve(editSettings(project, scope), m_curve.key); });
    });
    shared->setEnabled(statedCurve(config.level().overrides, m_curve.key));
}

void CurvesPanel::change(const std::function<void(Curve &)> &edit)
{
    m_document.edit(tr("Change Curve"), m_curve.place(), [&](Project &project) { m_curve.change(project, edit); });
}

void CurvesPanel::reveal(LevelId scope, const CurveKey &key)
{
    m_scope->setScope(scope);
    m_chooser->choose(key);
}

void CurvesPanel::turnToChosenCurve()
{
    const std::optional<CurveKey> &chosen = m_chooser->chosen();
    m_invitation->setHidden(chosen.has_value());
    m_editing->setVisible(chosen.has_value());
    m_presets->setEnabled(chosen.has_value());
    m_curve.key = chosen.value_or(CurveId::RockCount);
    m_curve.scope = m_scope->scope();
    const CurveInfo &info = infoOf(m_curve.key);
    m_coordinates[1]->setRange(info.y.range);
    m_help->setText(translated(info.help));
    m_canvas->tool().reset();
    showReach();
}

const Curve &CurvesPanel::curve() const
{
    return curveIn(configOf(m_document).forLevel(m_curve.scope), m_curve.key);
}

bool CurvesPanel::followsScore() const
{
    return followsTheGame(m_curve.key) && !curve().followsTime;
}

void CurvesPanel::showReach()
{
    m_showsTime = curve().followsTime;
    if (!isVisible() || !m_chooser->chosen() || !followsTheGame(m_curve.key) ||
        std::holds_alternative<std::string>(m_curve.key)) {
        m_canvas->setReach(0);
        refreshPlayButton();
        return;
    }
    if (const std::pair wanted(m_document.projectPointer(), m_curve.scope);
        std::exchange(m_reachIsOf, wanted) != wanted)
        m_reach = reachOf(configOf(m_document), m_curve.scope);
    m_canvas->setReach(m_showsTime ? m_reach.seconds : m_reach.score);
    refreshPlayButton();
}

double CurvesPanel::chosenScore() const
{
    const HandleTool &tool = m_canvas->tool();
    if (!tool.selection().empty())
        return tool.handles()[*tool.selection().begin()].x;
    // The chart ends a little past the score that a pilot reaches, but the curve's last point may be far beyond that.
    const double last = tool.handles().back().x;
    if (m_reach.score <= 0 || std::holds_alternative<std::string>(m_curve.key))
        return last;
    const double step = roundStep(std::max(m_reach.score / 20, 1.0));
    return std::min(last, std::floor(m_reach.score / step) * step);
}

void CurvesPanel::refreshPlayButton()
{
    m_play->setVisible(followsScore());
    m_play->setText(tr("Play from Score %1").arg(std::llround(chosenScore())));
    m_play->setAccessibleName(m_play->text());
}

void CurvesPanel::refresh()
{
    const Curve &curve = this->curve();
    if (curve.followsTime != m_showsTime)
        showReach();
    m_coordinates[0]->setRange(xAxisOf(m_curve.key, curve).range);
    m_follows->setVisible(followsTheGame(m_curve.key));
    m_follows->setCurrentIndex(curve.followsTime ? 1 : 0);
    const Selection &selection = m_canvas->tool().selection();
    const CurvePoint *point =
        selection.empty() || *selection.begin() >= curve.points.size() ? nullptr : &curve.points[*selection.begin()];
    const bool single = point && selection.size() == 1;
    for (int axis = 0; axis < 2; ++axis) {
        m_coordinates[axis]->setValue(single ? std::optional(axis == 0 ? point->x : point->y) : std::nullopt);
        m_coordinates[axis]->setEnabled(single);
    }
    m_easing->setEnabled(point && point != &curve.points.back());
    m_easing->setCurrentIndex(m_easing->isEnabled() ? static_cast<int>(point->easing) : -1);
    m_ending->setCurrentIndex(curve.extends ? 1 : 0);
    m_ending->setEnabled(curve.points.size() > 1);
    refreshPlayButton();
    refreshNotice();
}

void CurvesPanel::refreshNotice()
{
    const LevelId scope = m_scope->scope();
    m_notice->setText(m_game == GameId::Dangerous
                          ? tr("Dangerous ignores the curves. They are for Asteroids.")
                          : whyIgnored(m_curve.key, scope,
                                       configOf(m_document).forLevel(scope == LevelId::None ? m_runningLevel : scope)));
    m_notice->setVisible(!m_notice->text().isEmpty());
}

void CurvesPanel::setGame(GameId game)
{
    m_game = game;
    refreshNotice();
}

void CurvesPanel::follow(const World &world)
{
    if (std::exchange(m_runningLevel, world.progress.level) != world.progress.level)
        refreshNotice();
    if (followsTheGame(m_curve.key))
        m_canvas->setMarker(m_showsTime ? std::floor(toSeconds(world.progress.ticks))
                                        : static_cast<double>(world.score()));
    else
        m_canvas->setMarker(world.ship() ? std::optional(length(world.ship()->velocity)) : std::nullopt);
}

} // namespace sw
