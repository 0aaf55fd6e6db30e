#include "editor/solids/SolidEditor.h"

#include "editor/widgets/Widgets.h"

#include <QEvent>

namespace sw {

SolidEditor::SolidEditor(Document &document, QWidget *room)
    : SolidPreview([this](Hangar &hangar) { return m_large->canvas().modelIn(hangar); }),
      m_large(new SlabPanel(document, room))
{
    setStatusTip(tr("The solid, as it flies in Dangerous. Drag to turn it, or click to set its parts' heights."));
    QToolButton *enlarge = toolButton("alone", tr("Enlarge the 3D view"), [this] { setLarge(m_large->isHidden()); });
    enlarge->setIconSize({12, 12});
    setLayout(column({row({nullptr, enlarge}), nullptr}, {.margins = noMargins}));
    m_large->hide();
    room->installEventFilter(this);

    connect(m_large, &SlabPanel::closeRequested, this, [this] { setLarge(false); });
    connect(&m_large->canvas(), &SlabCanvas::pathPicked, this, &SolidEditor::pathPicked);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::opened, this, [this] { setLarge(false); });
}

void SolidEditor::setShape(ShapeId id)
{
    m_large->canvas().setShape(id);
    // A new shape is about to be drawn on the canvas that the large view covers.
    if (id == ShapeId::None)
        setLarge(false);
    update();
}

void SolidEditor::setCurrentPath(std::optional<std::size_t> path)
{
    if (path)
        m_large->canvas().setPath(*path);
}

void SolidEditor::setLarge(bool large)
{
    if (large == !m_large->isHidden())
        return;
    QWidget *room = m_large->parentWidget();
    if (large) {
        m_large->setGeometry(room->rect());
        m_large->show();
        m_large->raise();
        m_large->canvas().setFocus();
    } else {
        if (m_large->isAncestorOf(window()->focusWidget()))
            room->setFocus();
        m_large->hide();
    }
}

bool SolidEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        m_large->setGeometry(static_cast<QWidget *>(watched)->rect());
    return false;
}

} // namespace sw
