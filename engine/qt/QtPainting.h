// Shows the engine's pixels and captions with a QPainter.
#pragma once

#include "engine/content/Field.h"
#include "engine/render/Drawing.h"
#include "engine/render/PixelView.h"

#include <QImage>

#include <functional>

class QPainter;

namespace sw {

/// The image must be RGB32 or premultiplied ARGB32. The view lasts until the image is copied, changed or destroyed.
PixelView pixelsOf(QImage &image);
/// The same pixels row after row, for reading.
std::span<const Colour> coloursOf(const QImage &image);

/// The painter's coordinates must be the drawing's.
void paintCaptions(QPainter &painter, const Drawing &drawing);

/// A `ParallelFor` on this thread and Qt's pool. It does not wait for threads that are busy with other work.
void parallelForInPool(int count, const std::function<void(int)> &task);

/// The pixels behind a field on the screen. The painter's coordinates must be the field's.
class FrameBuffer
{
public:
    /// Pixels to paint on, one for each of the device's. There are none if the field covers none.
    PixelView begin(const QPainter &painter, const Field &field);
    /// Shows the pixels, and the drawing's captions over them.
    void show(QPainter &painter, const Drawing &drawing) const;

private:
    QRect m_place; ///< Device pixels.
    QImage m_image; ///< Null while the pixels are the device's own.
};

} // namespace sw
