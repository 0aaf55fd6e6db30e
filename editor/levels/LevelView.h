#pragma once

#include "editor/document/Document.h"
#include "editor/kinds/Templates.h"
#include "editor/levels/ArrangeCommands.h"
#include "editor/levels/Duplicator.h"
#include "editor/levels/WallCommands.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// A level's canvas with its tools. It takes the game's place in the window, and handles all placing of bodies.
class LevelView : public QWidget
{
    Q_OBJECT

public:
    explicit LevelView(Document &document);
    ~LevelView() override;

    const LevelHandles &level() const { return m_level; }
    LevelCanvas &canvas() const { return *m_canvas; }
    void turnTo(LevelId level);

    /// Makes a template and places its bodies clear of the others, as one undo step. Returns what it made.
    std::optional<Topic> place(const Template &source);
    void place(Kind kind);
    /// Places a body of the kind. If the Paint tool is chosen, it makes the kind the stamp instead.
    void useKind(Kind kind);
    /// Places a body at `point`, in screen coordinates. Does nothing if the point is outside the canvas.
    void drop(Kind kind, QPoint point);

Q_SIGNALS:
    void playRequested();
    /// Asks the window to show this view, because something has happened in it that the user should see.
    void wanted();
    void kindSelected(Kind kind);

protected:
    void showEvent(QShowEvent *) override { refresh(); }
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeToolRow();
    void setUse(WallCommands::Use use);
    void chooseSelect();
    void addRepeats(QMenu &menu, std::optional<Vec> centre);
    void makeActions();
    void fillMenu(QMenu &menu, Vec point);
    bool add(const QString &text, const std::function<Selection(Project &, LevelId)> &change);
    void takeDrawing(const std::vector<Path> &paths);
    std::vector<PlacedBody> selectedBodies() const;
    void placeAt(Kind kind, Vec pixel);
    void followSelection();
    void refresh();
    void flagOverlaps();

    Document &m_document;
    LevelHandles m_level;
    LevelCanvas *m_canvas = new LevelCanvas(m_document, m_level);
    ArrangeCommands m_arrange{m_document, m_level, *m_canvas};
    WallCommands m_walls{m_document, m_level, *m_canvas};
    Duplicator m_duplicator;
    QToolButton *m_cutOut = labelledButton("subtract", tr("Cut Out"));
    QToolButton *m_track = labelledButton({}, tr("Track"));
    QLabel *m_title = lineLabel(theme::faint);
    Selection m_selection; ///< The selection as `followSelection` last saw it.
};

} // namespace sw
