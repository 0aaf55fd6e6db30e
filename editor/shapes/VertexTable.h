#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/shapes/ShapeHandles.h"

#include <QTableView>

namespace sw {

/// A shape's vertices as typed coordinates. Its selection is the canvas's.
class VertexTable : public QTableView
{
    Q_OBJECT

public:
    VertexTable(Document &document, const ShapeHandles &shape, HandleTool &tool);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;
    /// A digit starts an edit, and never jumps to another vertex.
    void keyboardSearch(const QString &) override {}

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    class Model;

    void followTool();
    void scrollToSelection();

    HandleTool &m_tool;
    Model *m_model;
    bool m_following = false;
};

} // namespace sw
