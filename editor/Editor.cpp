#include "editor/Editor.h"

#include "editor/curves/CurvesPanel.h"
#include "editor/levels/LevelsPanel.h"
#include "editor/meshes/MeshesPanel.h"
#include "editor/shapes/ShapesPanel.h"
#include "editor/tuning/TuningPanel.h"

namespace sw {

Editor::Editor(Document &document)
    : m_shapes(new ShapesPanel(document)),
      m_tuning(new TuningPanel(document)),
      m_curves(new CurvesPanel(document)),
      m_levels(new LevelsPanel(document)),
      m_meshes(new MeshesPanel(document)),
      m_document(document)
{
    setDocumentMode(true);
    addTab(m_shapes, tr("Shapes"));
    addTab(m_tuning, tr("Tuning"));
    addTab(m_curves, tr("Curves"));
    addTab(m_levels, tr("Levels"));
    addTab(m_meshes, tr("Meshes"));
    const auto offerMeshes = [this] { setTabVisible(indexOf(m_meshes), !m_document.project().meshes.empty()); };
    connect(&document, &Document::changed, this, offerMeshes);
    offerMeshes();

    connect(&document, &Document::revealed, this, &Editor::reveal);
    connect(m_shapes, &ShapesPanel::pasteDeclined, this, &Editor::pasteDeclined);
    connect(m_tuning, &TuningPanel::soundRequested, this, &Editor::soundRequested);
    connect(m_curves, &CurvesPanel::playRequested, this, &Editor::playRequested);
    connect(m_levels, &LevelsPanel::playRequested, this, [this](LevelId level) { Q_EMIT playRequested(level, 0); });
    connect(m_levels, &LevelsPanel::overridesRequested, this, &Editor::reveal);
}

void Editor::reveal(const Place &place)
{
    if (place.panel != Place::Panel::None && isTabVisible(static_cast<int>(place.panel)))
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
}

} // namespace sw
