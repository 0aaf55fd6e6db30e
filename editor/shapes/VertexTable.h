#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/shapes/ShapeHandles.h"

#include <QTableView>

namespace sw {

/// A table in which a shape's vertices can be typed. It shares its selection with the canvas.
class VertexTable : public QTableView
{
    Q_OBJECT

public:
    VertexTable(Document &document, const ShapeHandles &shape, HandleTool &tool);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;
    /// Disabled, so that typing a digit starts an edit instead of jumping to another vertex.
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
