#include "editor/shapes/FrameBar.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Topics.h"
#include "editor/shapes/Frames.h"

namespace sw {

FrameBar::FrameBar(Document &document, const ShapeHandles &shape) : m_document(document), m_shape(shape)
{
    const auto stepButton = [this](Qt::ArrowType arrow, const QString &text, int by) {
        QToolButton *button = toolButton({}, text, [this, by] { step(by); });
        button->setArrowType(arrow);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setToolTip(text);
        return button;
    };
    m_seconds->setStatusTip(translated(infoOf(Property::FrameSeconds).help));
    m_seconds->setFixedWidth(7 * fontMetrics().averageCharWidth());
    m_blend->setStatusTip(translated(infoOf(Property::Blend).help));
    m_blend->setFocusPolicy(Qt::TabFocus);
    setLayout(row(
        {stepButton(Qt::LeftArrow, tr("Previous frame"), -1), m_place, stepButton(Qt::RightArrow, tr("Next frame"), 1),
         clickingOnce(toolButton("add", tr("Duplicate as Next Frame"), [this] { Q_EMIT nextFrameRequested(); })),
         nullptr, new QLabel(tr("Loop, s")), m_seconds, m_blend},
        noMargins));
    connect(m_seconds, &NumberField::entered, this,
            [this](double seconds) { change(Property::FrameSeconds, seconds); });
    connect(m_blend, &QCheckBox::clicked, this, [this](bool blends) { change(Property::Blend, blends ? 1 : 0); });
}

void FrameBar::refresh()
{
    const Project &project = m_document.project();
    const KindDefinition *kind = kindAnimatedBy(project, m_shape.id);
    setVisible(kind != nullptr);
    if (!kind)
        return;
    m_frames = framesOf(*kind, project);
    if (m_frame >= m_frames.size() || m_frames[m_frame] != m_shape.id)
        m_frame = static_cast<std::size_t>(std::ranges::find(m_frames, m_shape.id) - m_frames.begin());
    m_place->setText(tr("Frame %1 of %2").arg(m_frame + 1).arg(m_frames.size()));
    m_place->setStatusTip(tr("These frames animate the kind \"%1\".").arg(titleOf(project, kind->id)));
    m_seconds->setValue(kind->values.number(Property::FrameSeconds));
    m_blend->setChecked(kind->values.flag(Property::Blend));
}

void FrameBar::step(int by)
{
    m_document.finishDraft();
    const std::ptrdiff_t count = std::ssize(m_frames);
    m_frame = static_cast<std::size_t>((static_cast<std::ptrdiff_t>(m_frame) + count + by) % count);
    Q_EMIT chosen(m_frames[m_frame]);
}

void FrameBar::change(Property property, double value)
{
    const KindDefinition *animated = kindAnimatedBy(m_document.project(), m_shape.id);
    if (!animated)
        return;
    // Kinds that share a shape got the same frames, so change all of them together.
    const Value frames = animated->values.value(Property::FrameShapes);
    m_document.edit(tr("Change Animation"), m_shape.place(), [&](Project &project) {
        for (Shared<KindDefinition> &kind : project.kinds) {
            if (kind->values.value(Property::FrameShapes) != frames)
                continue;
            if (value == infoOf(property).standard)
                kind.edit().values.erase(property);
            else
                kind.edit().values.set(property, value);
        }
    });
}

} // namespace sw
