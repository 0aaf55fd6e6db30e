#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/widgets/Widgets.h"

namespace sw {

class TextField;

/// The open shape's name and roles, and the buttons that add and delete shapes.
class LibraryBar : public QWidget
{
    Q_OBJECT

public:
    LibraryBar(Document &document, const ShapeHandles &shape);

    void refresh();
    /// All that the bar offers, for the open shape.
    void fillContextMenu(QMenu &menu);

Q_SIGNALS:
    void chosen(ShapeId id);
    void drawingRequested(std::optional<Role> role);

private:
    void fillNewMenu(QMenu &menu);
    void fillRoleMenu(QMenu &menu);
    bool hasRoom();
    void generateRock();
    void duplicate();
    void rename(const QString &name);
    void remove();

    Document &m_document;
    const ShapeHandles &m_shape;
    TextField *m_name;
    QToolButton *m_roles;
    QToolButton *m_duplicate;
    QToolButton *m_delete;
};

} // namespace sw
