#pragma once

#include "editor/collision/SandboxCanvas.h"
#include "editor/document/Document.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/render/CollisionDrawing.h"

#include <QDialog>

namespace sw {

/// A window, large enough for a projector, for trying the three methods on two shapes.
class Sandbox : public QDialog
{
    Q_OBJECT

public:
    Sandbox(QWidget *parent, Document &document);

    void open(const BufferColours &colours);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    using QDialog::open;

    void showExample(std::size_t index);
    void followShapes();
    void refresh();

    Document &m_document;
    SandboxCanvas *m_canvas = new SandboxCanvas;
    std::array<QComboBox *, 2> m_shapes{};
    std::array<QLabel *, methodChoices.size() + 1> m_verdicts{}; ///< The last is the sweep's.
    QLabel *m_lesson = plainLabel(theme::text);
};

} // namespace sw
