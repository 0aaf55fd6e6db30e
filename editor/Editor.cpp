#include "editor/Editor.h"

#include "editor/curves/CurvesPanel.h"
#include "editor/document/ConfigOf.h"
#include "editor/kinds/KindsPanel.h"
#include "editor/levels/LevelView.h"
#include "editor/levels/LevelsPanel.h"
#include "editor/meshes/MeshesPanel.h"
#include "editor/shapes/ShapesPanel.h"
#include "editor/tuning/TuningPanel.h"
#include "engine/audio/Voice.h"

namespace sw {

Editor::Editor(Document &document)
    : m_shapes(new ShapesPanel(document)),
      m_tuning(new TuningPanel(document)),
      m_curves(new CurvesPanel(document)),
      m_levels(new LevelsPanel(document)),
      m_kinds(new KindsPanel(document)),
      m_meshes(new MeshesPanel(document)),
      m_document(document)
{
    setDocumentMode(true);
    setElideMode(Qt::ElideRight);
    setUsesScrollButtons(false);
    addTab(m_shapes, tr("Shapes"));
    addTab(m_tuning, tr("Tuning"));
    addTab(m_curves, tr("Curves"));
    addTab(m_levels, tr("Levels"));
    addTab(m_kinds, tr("Kinds"));
    addTab(m_meshes, tr("Meshes"));
    const auto offerMeshes = [this] { setTabVisible(indexOf(m_meshes), !m_document.project().meshes.empty()); };
    connect(&document, &Document::changed, this, offerMeshes);
    offerMeshes();

    connect(&document, &Document::revealed, this, &Editor::reveal);
    connect(m_shapes, &ShapesPanel::pasteDeclined, this, &Editor::pasteDeclined);
    connect(m_tuning, &TuningPanel::soundRequested, this, [this](Sound sound, LevelId scope) {
        Q_EMIT soundRequested(Patch::of(sound, configOf(m_document).forLevel(scope)));
    });
    connect(m_curves, &CurvesPanel::playRequested, this, &Editor::playRequested);
    connect(m_levels, &LevelsPanel::playRequested, this, [this](LevelId level) { Q_EMIT playRequested(level, 0); });
    connect(m_levels, &LevelsPanel::overridesRequested, this, &Editor::reveal);
    connect(m_levels, &LevelsPanel::viewWanted, this, [this] { Q_EMIT levelViewWanted(true); });
    connect(&levelView(), &LevelView::kindSelected, m_kinds, [this](Kind kind) { m_kinds->open(kind); });
    connect(m_kinds, &KindsPanel::revealRequested, this, &Editor::reveal);
    connect(m_kinds, &KindsPanel::gameWanted, this, [this] { Q_EMIT levelViewWanted(false); });
    connect(m_kinds, &KindsPanel::soundRequested, this, &Editor::soundRequested);
    connect(m_kinds, &KindsPanel::placingRequested, &levelView(), qOverload<Kind>(&LevelView::place));
    connect(m_kinds, &KindsPanel::templateChosen, this, [this](const Template &source) {
        if (const std::optional<Topic> made = levelView().place(source))
            m_kinds->openNew(*made, source);
    });
    // The Kinds tab works beside either the level or the game, so choosing it leaves the large view as it is.
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (currentWidget() != m_kinds)
            Q_EMIT levelViewWanted(currentWidget() == m_levels);
    });
}

bool Editor::showsKinds() const
{
    return currentWidget() == m_kinds;
}

RuleWatch &Editor::ruleWatch()
{
    return m_kinds->watch();
}

TunePane &Editor::tunePane()
{
    return m_kinds->tunePane();
}

void Editor::lookInto(BodyId body)
{
    finishPendingInput();
    setCurrentWidget(m_kinds);
    m_kinds->lookInto(body);
}

LevelView &Editor::levelView()
{
    return m_levels->view();
}

void Editor::editLevel(LevelId level)
{
    m_levels->reveal(level);
    if (currentWidget() != m_kinds)
        setCurrentWidget(m_levels);
    Q_EMIT levelViewWanted(true);
}

void Editor::reveal(const Place &place)
{
    finishPendingInput();
    // If the level is already visible beside the Kinds tab, there is no need to switch to the Levels tab.
    const bool isInSight = place.panel == Place::Panel::Levels && currentWidget() == m_kinds && levelView().isVisible();
    if (place.panel != Place::Panel::None && !isInSight && isTabVisible(static_cast<int>(place.panel)))
        setCurrentIndex(static_cast<int>(place.panel));
    switch (place.panel) {
    case Place::Panel::Shapes:
        m_shapes->open(place.shape);
        break;
    case Place::Panel::Tuning:
        m_tuning->reveal(place.level, place.setting);
        break;
    case Place::Panel::Curves:
        m_curves->reveal(place.level, place.curve);
        break;
    case Place::Panel::Levels:
        m_levels->reveal(place.level);
        break;
    case Place::Panel::Kinds:
        m_kinds->open(place.topic);
        break;
    case Place::Panel::Meshes:
        m_meshes->open(place.mesh);
        break;
    case Place::Panel::None:
        break;
    }
}

ShapeId Editor::openShape() const
{
    const Project &project = m_document.project();
    return project.findShape(m_shapes->current()) ? m_shapes->current() : project.shapesOf(Role::Ship).front();
}

Project Editor::openPart() const
{
    if (currentWidget() == m_meshes && m_meshes->current())
        return {.meshes = {*m_meshes->current()}};
    return shapeAlone(m_document.project(), openShape());
}

void Editor::setGame(GameId game)
{
    m_tuning->setGame(game);
    m_curves->setGame(game);
}

void Editor::setGameTick(std::int64_t tick)
{
    m_shapes->setGameTick(tick);
    m_meshes->setGameTick(tick);
}

void Editor::follow(const World &world, double gameScale)
{
    m_shapes->setGameScale(gameScale);
    m_curves->follow(world);
    m_kinds->followGame();
}

} // namespace sw
