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

/// Shows the editor's panels as tabs. It only reads the running game, and emits a signal when it wants a new game.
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
    /// The level view is too large for a tab, so the window shows it in place of the game.
    LevelView &levelView();
    /// Opens a level, and asks the window to show the level view.
    void editLevel(LevelId level);
    ShapesPanel &shapes() { return *m_shapes; }
    ShapeId openShape() const;
    /// The mesh or the shape that is showing, as a project of its own.
    Project openPart() const;

    /// `gameScale` is the number of logical pixels per field unit on the game's canvas.
    void follow(const World &world, double gameScale);
    /// These tell the panels which game is showing, and which tick it has reached.
    void setGame(GameId game);
    void setGameTick(std::int64_t tick);

Q_SIGNALS:
    /// `LevelId::None` stands for the level that is running.
    void playRequested(LevelId level, std::int64_t score);
    void soundRequested(const Patch &patch);
    /// `wanted` is true if the window's large view should show the level, and false if it should show the game.
    void levelViewWanted(bool wanted);
    /// The clipboard does not hold a single shape that can be pasted directly, so the import dialog should try it.
    void pasteDeclined();

private:
    ShapesPanel *m_shapes;
    TuningPanel *m_tuning;
    CurvesPanel *m_curves;
    LevelsPanel *m_levels;
    KindsPanel *m_kinds;
    MeshesPanel *m_meshes; ///< Has a tab only while the project has a mesh.
    const Document &m_document;
    PendingInputGuard m_guard{m_document};
};

} // namespace sw
