#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/LibraryBar.h"
#include "editor/shapes/ShapeCanvas.h"
#include "editor/shapes/ShapeCommands.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/shapes/SizePreview.h"
#include "editor/widgets/SolidPreview.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/ThumbnailList.h"
#include "editor/widgets/Widgets.h"
#include "engine/dangerous/Hangar.h"

namespace sw {

class ShapesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ShapesPanel(Document &document);

    void open(ShapeId id);
    void setGameScale(double scale) { m_preview->setGameScale(scale); }
    void setGameTick(std::int64_t tick) { m_solid->setTick(tick); }
    /// `ShapeId::None` while a new one is being drawn.
    ShapeId current() const { return m_shape.id; }

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The clipboard holds something other than one shape's paths.
    void pasteDeclined();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// A drawing that starts on an empty canvas: a new shape, or new paths for an old one.
    struct FreshStart {
        std::optional<Role> role;
        ShapeId previous = ShapeId::None; ///< The shape that was open.
        bool replaces = false;
    };

    std::optional<Hangar::Model> modelIn(Hangar &hangar) const;
    QLayout *makeToolRow();
    void fillEditMenu(QMenu &menu);
    void fillGhostMenu(QMenu &menu);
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
    std::optional<ShapeId> m_chosenGhost; ///< With none chosen, a flame has the ship behind it.
    std::optional<Shared<Shape>> m_checked; ///< The shape whose flaws are shown.

    ThumbnailList *m_list = new ThumbnailList(tr("Shapes"), 1, 2);
    LibraryBar *m_libraryBar = new LibraryBar(m_document, m_shape);
    ShapeCanvas *m_canvas = new ShapeCanvas(m_document, m_shape);
    ShapeCommands *m_commands = new ShapeCommands(this, m_document, m_shape, m_canvas->tool());
    SizePreview *m_preview = new SizePreview(m_document, m_shape);
    SolidPreview *m_solid = new SolidPreview([this](Hangar &hangar) { return modelIn(hangar); });
    QLabel *m_notice = plainLabel(theme::warning);
    QToolButton *m_mend = toolButton({}, tr("Fix"));
    QToolButton *m_mirror = nullptr;
    QBoxLayout *m_middle = new QBoxLayout(QBoxLayout::TopToBottom);
    QBoxLayout *m_details = new QBoxLayout(QBoxLayout::LeftToRight);
    std::size_t m_row = 0; ///< Where the open shape last was in the list.
};

} // namespace sw
