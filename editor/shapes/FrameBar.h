#pragma once

#include "editor/document/Document.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>

namespace sw {

/// Steps through the animation that has the open shape as a frame, and sets the animation's pace. The bar is hidden if
/// the shape is not a frame.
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
    std::size_t m_frame = 0; ///< An index into m_frames. It is stored because a shape may occur there more than once.
};

} // namespace sw
