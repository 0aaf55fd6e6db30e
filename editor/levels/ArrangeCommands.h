#pragma once

#include "editor/document/Document.h"
#include "editor/handles/HandleCanvas.h"
#include "editor/levels/LevelHandles.h"
#include "editor/shapes/SliderDialog.h"

#include <QCoreApplication>

namespace sw {

/// Runs a dialog over the editor's panel, so that the level stays visible. Returns whether the dialog was accepted.
bool execBesideTheLevel(QDialog &dialog);

/// The menus and dialogs that repeat, align and distribute a level's selected bodies.
class ArrangeCommands
{
    Q_DECLARE_TR_FUNCTIONS(sw::ArrangeCommands)

public:
    ArrangeCommands(Document &document, const LevelHandles &level, HandleCanvas &canvas)
        : m_document(document), m_level(level), m_canvas(canvas)
    {
    }

    void repeatInRows() const;
    /// The default centre is the field's centre. If the selection covers that, it is a point below the selection.
    void repeatRound(std::optional<Vec> centre = {}) const;
    void addAlignments(QMenu &menu) const;

private:
    /// Returns whether the level had room for the copies.
    using Repeat = std::function<bool(Project &, const LevelConfig &, const std::vector<double> &values)>;

    const LevelConfig &config() const;
    /// The selected bodies that can be repeated. If there are none, it tells the user why.
    Selection whatToRepeat() const;
    void runDialog(const QString &title, const std::vector<SliderDialog::Parameter> &parameters,
                   const Repeat &repeat) const;

    Document &m_document;
    const LevelHandles &m_level;
    HandleCanvas &m_canvas;
};

} // namespace sw
