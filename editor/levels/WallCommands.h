#pragma once

#include "editor/levels/LevelCanvas.h"
#include "editor/levels/WallEdits.h"

#include <QCoreApplication>

namespace sw {

/// Turns drawings on a level's canvas into walls, cuts or tracks, and offers the commands that reshape selected walls.
class WallCommands
{
    Q_DECLARE_TR_FUNCTIONS(sw::WallCommands)

public:
    WallCommands(Document &document, LevelHandles &level, LevelCanvas &canvas)
        : m_document(document), m_level(level), m_canvas(canvas)
    {
    }

    /// What becomes of a drawing.
    enum class Use { Wall, CutOut, Track };

    void setUse(Use use);
    Use use() const { return m_use; }

    /// Does to a copy of the document's project what `takeDrawing` does to the document.
    WallEdit addDrawing(Project &project, const std::vector<Path> &paths) const;
    /// Applies the drawing, and returns whether it was accepted. If not, it tells the user why.
    bool takeDrawing(const std::vector<Path> &paths);

    void addTo(QMenu &menu);

private:
    const LevelConfig &config() const;
    bool edit(const QString &text, const std::function<WallEdit(Project &)> &change);
    void round();

    Document &m_document;
    LevelHandles &m_level;
    LevelCanvas &m_canvas;
    Use m_use = Use::Wall;
};

} // namespace sw
