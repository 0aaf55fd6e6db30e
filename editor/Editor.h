#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/PendingInput.h"
#include "engine/arcade/World.h"
#include "engine/content/GameId.h"

#include <QTabWidget>

namespace sw {

class CurvesPanel;
class KindsPanel;
class LevelsPanel;
class LevelView;
class MeshesPanel;
struct Patch;
class RuleWatch;
class TunePane;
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
    RuleWatch &ruleWatch();
    TunePane &tunePane();
    /// Shows the values of a body of the running game, beside its rules.
    void lookInto(BodyId body);
    bool showsKinds() const;
    /// It is too large for a tab, so the window shows it in the game's place.
    LevelView &levelView();
    /// Turns to a level, and asks for its view.
    void editLevel(LevelId level);
    ShapesPanel &shapes() { return *m_shapes; }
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
    void soundRequested(const Patch &patch);
    /// Whether the level or the game should have the large view.
    void levelViewWanted(bool wanted);
    /// The clipboard holds something for the import dialog.
    void pasteDeclined();

private:
    ShapesPanel *m_shapes;
    TuningPanel *m_tuning;
    CurvesPanel *m_curves;
    LevelsPanel *m_levels;
    KindsPanel *m_kinds;
    MeshesPanel *m_meshes; ///< It has a tab only while the project has a mesh.
    const Document &m_document;
    PendingInputGuard m_guard{m_document};
};

} // namespace sw
