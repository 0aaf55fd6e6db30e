#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// The open shape's name and roles, and the buttons that add and delete shapes.
class LibraryBar : public QWidget
{
    Q_OBJECT

public:
    LibraryBar(Document &document, const ShapeHandles &shape);

    void refresh();
    /// While the gallery is hidden, the bar has a menu of the shapes instead.
    void setGalleryShown(bool shown);
    static QString stockRocksNotice();
    /// Adds all of the bar's commands for the open shape to a menu.
    void fillContextMenu(QMenu &menu);
    void duplicateAsNextFrame();

Q_SIGNALS:
    void chosen(ShapeId id);
    void drawingRequested(std::optional<Role> role);

private:
    void fillNewMenu(QMenu &menu);
    void fillShapeMenu(QMenu &menu);
    void fillRoleMenu(QMenu &menu);
    bool hasRoom();
    void generateRock();
    void duplicate();
    void rename(const QString &name);
    void remove();

    Document &m_document;
    const ShapeHandles &m_shape;
    QToolButton *m_chooser =
        menuButton("asteroids", tr("Open Another Shape"), [this](QMenu &menu) { fillShapeMenu(menu); });
    TextField *m_name = new TextField(tr("Shape name"));
    QToolButton *m_roles = menuButton({}, tr("Use as"), [this](QMenu &menu) { fillRoleMenu(menu); });
    QToolButton *m_duplicate = toolButton("copy", tr("Duplicate the shape"), [this] { duplicate(); });
    QToolButton *m_delete = deleteButton(tr("Delete the shape"), [this] { remove(); });
};

} // namespace sw
