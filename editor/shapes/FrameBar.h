#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>

namespace sw {

/// Steps through the animation that the open shape is a frame of, and sets its pace. It is hidden for any other shape.
class FrameBar : public QWidget
{
    Q_OBJECT

public:
    FrameBar(Document &document, const ShapeHandles &shape);

    void refresh();

Q_SIGNALS:
    void chosen(ShapeId id);
    void nextFrameRequested();

private:
    void step(int by);
    void change(Property property, double value);

    Document &m_document;
    const ShapeHandles &m_shape;
    QLabel *m_place = new QLabel;
    NumberField *m_seconds = new NumberField(tr("Seconds of the loop"), infoOf(Property::FrameSeconds).range);
    QCheckBox *m_blend = new QCheckBox(tr("Blend"));
    std::vector<ShapeId> m_frames;
    std::size_t m_frame = 0; ///< A shape may come more than once in its animation.
};

} // namespace sw
