#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/widgets/Widgets.h"
#include "engine/dangerous/Hangar.h"

namespace sw {

class LibraryBar;
class ShapeCanvas;
class ShapeCommands;
class SizePreview;
class SolidPreview;
class ThumbnailList;

class ShapesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ShapesPanel(Document &document);

    void open(ShapeId id);
    void setGameScale(double scale);
    void setGameTick(std::int64_t tick);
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
    void takeDrawing(std::vector<Path> paths);
    void refresh();
    void refreshList();
    void refreshGhost();
    void refreshNotice();

    Document &m_document;
    ShapeHandles m_shape;
    std::size_t m_row = 0; ///< Where the open shape last was in the list.
    std::optional<FreshStart> m_freshStart;
    std::optional<ShapeId> m_chosenGhost; ///< With none chosen, a flame has the ship behind it.
    std::optional<Shared<Shape>> m_checked; ///< The shape whose flaws are shown.

    ThumbnailList *m_list;
    LibraryBar *m_libraryBar;
    ShapeCanvas *m_canvas;
    ShapeCommands *m_commands;
    SizePreview *m_preview;
    SolidPreview *m_solid;
    QLabel *m_notice;
    QToolButton *m_mend;
    QToolButton *m_mirror = nullptr;
    QBoxLayout *m_middle;
    QBoxLayout *m_details;
};

} // namespace sw
