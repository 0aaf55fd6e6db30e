#include "editor/solids/SlabPanel.h"

#include "editor/widgets/Widgets.h"

#include <QKeyEvent>

namespace sw {

SlabPanel::SlabPanel(Document &document, QWidget *parent) : QWidget(parent), m_document(document)
{
    // The panel lies over another canvas, which must not get its mouse events.
    setAttribute(Qt::WA_NoMousePropagation);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);

    QHBoxLayout *fields = row({}, {4, 0, 2, 2});
    for (std::size_t i = 0; i < slabMeasures.size(); ++i) {
        const SlabMeasure &measure = slabMeasures[i];
        NumberField *field = m_fields[i] = new NumberField(translated(measure.name), measure.range);
        field->setStatusTip(
            tr("In the shape's units. While the field is empty, it follows from what the path lies on."));
        connect(field, &NumberField::entered, this, [this, &measure](double value) { enter(measure, value); });
        connect(field, &NumberField::cleared, this, [this, &measure] { enter(measure, {}); });
        fields->addWidget(new QLabel(field->accessibleName()));
        fields->addWidget(field, 1);
    }
    m_reset = toolButton("reset", tr("Reset the height and the lift"), [this] { reset(); });
    fields->addWidget(m_reset);

    m_copies->setChecked(true);
    m_copies->setFocusPolicy(Qt::TabFocus);
    m_copies->setStatusTip(tr("Changes the path's mirror image and its turned copies with it."));
    QToolButton *done = labelledButton({}, tr("Back to 2D"), [this] { Q_EMIT closeRequested(); });
    m_canvas->setLayout(column({nullptr, row({m_copies, nullptr, done})}, {.margins = {4, 2, 2, 2}}));
    for (QWidget *control : std::initializer_list<QWidget *>{m_copies, done})
        control->setCursor(Qt::ArrowCursor);
    setLayout(column({{m_canvas, 1}, fields}, {.margins = noMargins, .between = 2}));

    connect(m_copies, &QCheckBox::toggled, m_canvas, &SlabCanvas::setEditsCopies);
    connect(m_canvas, &SlabCanvas::slabChanged, this, &SlabPanel::refresh);
}

void SlabPanel::enter(const SlabMeasure &measure, std::optional<double> value)
{
    if (!m_canvas->slab())
        return;
    const ShapeId id = m_canvas->shapeId();
    m_document.edit(translated(measure.undoText), {Place::Panel::Shapes, id},
                    [&](Project &project) { setMeasure(project, id, m_canvas->editedPaths(), measure, value); });
}

void SlabPanel::reset()
{
    const ShapeId id = m_canvas->shapeId();
    m_document.edit(tr("Reset Height and Lift"), {Place::Panel::Shapes, id}, [&](Project &project) {
        for (const SlabMeasure &measure : slabMeasures)
            setMeasure(project, id, m_canvas->editedPaths(), measure, {});
    });
}

void SlabPanel::refresh()
{
    // This may run after an edit that the canvas has not seen yet, so the slab's path may no longer exist.
    const Slab *slab = m_canvas->slab();
    const Shape *shape = m_canvas->shape();
    const Path *path = slab && shape && slab->path < shape->paths.size() ? &shape->paths[slab->path] : nullptr;
    for (std::size_t i = 0; i < slabMeasures.size(); ++i) {
        m_fields[i]->setEnabled(path != nullptr);
        m_fields[i]->setValue(path ? path->*slabMeasures[i].stated : std::nullopt);
        m_fields[i]->setPlaceholderText(path ? shownNumber(slab->*slabMeasures[i].shown) : QString());
    }
    m_reset->setEnabled(path && (path->height || path->lift));
    m_copies->setVisible(path && withItsCopies(*shape, slab->path).size() > 1);
}

void SlabPanel::keyPressEvent(QKeyEvent *event)
{
    // Pass no key on to the canvas underneath, where it could draw something that the user cannot see.
    if (event->key() == Qt::Key_Escape)
        Q_EMIT closeRequested();
}

} // namespace sw
