#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/BoardLayout.h"
#include "editor/shapes/BoardTools.h"
#include "editor/shapes/FrameBar.h"
#include "editor/shapes/LibraryBar.h"
#include "editor/shapes/LoopPreview.h"
#include "editor/shapes/PathCommands.h"
#include "editor/shapes/ShapeCanvas.h"
#include "editor/shapes/ShapeCommands.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/shapes/SizePreview.h"
#include "editor/solids/SolidEditor.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/ThumbnailList.h"
#include "editor/widgets/Widgets.h"

#include <QPointer>

namespace sw {

class ShapesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ShapesPanel(Document &document);
    ~ShapesPanel() override;

    /// The window puts this view beside the game. It is hidden until the canvas moves into it.
    LargeView &largeView() { return *m_largeView; }
    bool isLarge() const { return m_enlarge->isChecked(); }
    void setLarge(bool large) { m_enlarge->setChecked(large); }

    void open(ShapeId id);
    void setGameScale(double scale);
    void setGameTick(std::int64_t tick) { m_solid->setTick(tick); }
    /// The open shape, or `ShapeId::None` while a new shape is being drawn.
    ShapeId current() const { return m_shape.id; }

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The clipboard holds something other than one shape's paths.
    void pasteDeclined();
    void largeChanged(bool large);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// A drawing that starts on an empty canvas: a new shape, or new paths for an old one.
    struct FreshStart {
        std::optional<Role> role;
        ShapeId previous = ShapeId::None; ///< The shape that was open.
        bool replaces = false;
    };

    void makeBoard();
    void connectSolid();
    void shareKeysWithLargeView();
    void arrange();
    void fillModifyMenu(QMenu &menu);
    void startAfresh(const FreshStart &start);
    std::function<void()> bookmark();
    std::vector<Path> suitedToRole(std::vector<Path> paths) const;
    ShapeId shapeForDrawing() const;
    void addDrawing(Project &project, const std::vector<Path> &drawn) const;
    void takeDrawing(const std::vector<Path> &paths);
    void refresh();
    void refreshList();
    void refreshGhost();
    void refreshNotice();

    Document &m_document;
    ShapeHandles m_shape;
    std::optional<FreshStart> m_freshStart;
    std::optional<Shared<Shape>> m_checked; ///< The shape whose flaws are shown.

    ThumbnailList *m_list = new ThumbnailList(tr("Shapes"), 1, 2);
    LibraryBar *m_libraryBar = new LibraryBar(m_document, m_shape);
    FrameBar *m_frameBar = new FrameBar(m_document, m_shape);
    ShapeCanvas *m_canvas = new ShapeCanvas(m_document, m_shape);
    PathCommands *m_pathCommands = new PathCommands(this, m_document, m_shape, m_canvas->tool());
    ShapeCommands *m_commands = new ShapeCommands(this, m_document, m_shape, m_canvas->tool());
    SizePreview *m_preview = new SizePreview(m_document, m_shape);
    LoopPreview *m_loop = new LoopPreview(m_document, m_shape);
    SolidEditor *m_solid = new SolidEditor(m_document, m_canvas);
    QLabel *m_notice = plainLabel(theme::warning);
    QToolButton *m_mend = toolButton({}, tr("Fix"));
    QToolButton *m_enlarge = toggleButton("enlarge", tr("Large View"));
    QPointer<LargeView> m_largeView = new LargeView;
    BoardTools *m_tools = nullptr;
    BoardLayout *m_board = nullptr;
    std::size_t m_row = 0; ///< Where the open shape last was in the list.
};

} // namespace sw
