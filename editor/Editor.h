#pragma once

#include "editor/document/Document.h"
#include "engine/asteroids/World.h"
#include "engine/content/GameId.h"

#include <QTabWidget>

namespace sw {

class CurvesPanel;
class LevelsPanel;
class MeshesPanel;
class ShapesPanel;
class TuningPanel;

/// The panels as tabs. It reads the running game, and asks for another by signal.
class Editor : public QTabWidget
{
    Q_OBJECT

public:
    explicit Editor(Document &document);

    void reveal(const Place &place);
    CurvesPanel &curves() { return *m_curves; }
    ShapeId openShape() const;
    /// The mesh or the shape that is showing, as a project of its own.
    Project openPart() const;

    /// `gameScale` is the game canvas's logical pixels in a field unit.
    void follow(const World &world, double gameScale);
    /// The game that is showing, and its clock.
    void setGame(GameId game);
    void setGameTick(std::int64_t tick);

Q_SIGNALS:
    /// `LevelId::None` stands for the level that is running.
    void playRequested(LevelId level, std::int64_t score);
    void soundRequested(Sound sound, LevelId scope);
    /// The clipboard holds something for the import dialog.
    void pasteDeclined();

private:
    ShapesPanel *m_shapes;
    TuningPanel *m_tuning;
    CurvesPanel *m_curves;
    LevelsPanel *m_levels;
    MeshesPanel *m_meshes; ///< It has a tab only while the project has a mesh.
    const Document &m_document;
};

} // namespace sw
