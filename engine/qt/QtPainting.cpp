#include "engine/qt/QtPainting.h"

#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QFutureSynchronizer>
#include <QPaintEngine>
#include <QPainter>
#include <QtConcurrentRun>

#include <atomic>
#include <cassert>

namespace sw {

namespace {

bool isPaintable(const QImage &image)
{
    return image.format() == QImage::Format_RGB32 || image.format() == QImage::Format_ARGB32_Premultiplied;
}

} // namespace

std::span<const Colour> coloursOf(const QImage &image)
{
    return {reinterpret_cast<const Colour *>(image.constBits()), image.sizeInBytes() / sizeof(Colour)};
}

PixelView pixelsOf(QImage &image)
{
    assert(image.isNull() || isPaintable(image));
    return {reinterpret_cast<Colour *>(image.bits()), image.width(), image.height(),
            static_cast<int>(image.bytesPerLine() / sizeof(Colour))};
}

void paintCaptions(QPainter &painter, const Drawing &drawing)
{
    for (const Drawing::Caption &caption : drawing.captions()) {
        painter.save();
        painter.setFont(captionFont());
        painter.setPen(QColor::fromRgba(caption.colour));
        const double scale = caption.box.size().y / std::max(QFontMetricsF(painter.font()).capHeight(), 1.0);
        painter.translate(caption.box.min.x, caption.box.max.y);
        painter.scale(scale, scale);
        const QString text = QString::fromStdString(caption.text);
        painter.setLayoutDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        painter.drawText(QPointF(), text);
        painter.restore();
    }
}

void parallelForInPool(int count, const std::function<void(int)> &task)
{
    constexpr int mostThreads = 4; // A frame is too little work to repay waking more.
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < count; index = next++)
            task(index);
    };
    // Waiting for a job that no thread has started runs it here, where it finds nothing left to do.
    QFutureSynchronizer<void> jobs;
    for (int i = 1; i < std::min(QThread::idealThreadCount(), mostThreads); ++i)
        jobs.addFuture(QtConcurrent::run(work));
    work();
}

PixelView FrameBuffer::begin(const QPainter &painter, const Field &field)
{
    m_place = painter.deviceTransform().mapRect(toRect(field.box())).toRect();
    // A widget's painter works on an image of the whole window. Painting straight into that spares a copy, which is a
    // third of a frame at 3840x2160.
    auto *window = dynamic_cast<QImage *>(painter.paintEngine()->paintDevice());
    const QRegion clip = painter.paintEngine()->systemClip();
    if (window && isPaintable(*window) && window->rect().contains(m_place) && !painter.hasClipping() &&
        (clip.isEmpty() || (QRegion(m_place) - clip).isEmpty())) {
        m_image = {};
        const PixelView whole = pixelsOf(*window);
        return {whole.row(m_place.top()).data() + m_place.left(), m_place.width(), m_place.height(), whole.stride};
    }
    if (m_image.size() != m_place.size())
        m_image = QImage(m_place.size(), QImage::Format_RGB32);
    return pixelsOf(m_image);
}

void FrameBuffer::show(QPainter &painter, const Drawing &drawing) const
{
    const QTransform inFieldUnits = painter.worldTransform();
    const QTransform inPixels = painter.deviceTransform().inverted() * inFieldUnits;
    painter.save();
    painter.setWorldTransform(inPixels);
    painter.drawImage(m_place.topLeft(), m_image);
    painter.setClipRect(m_place, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setWorldTransform(inFieldUnits);
    paintCaptions(painter, drawing);
    painter.restore();
}

} // namespace sw
