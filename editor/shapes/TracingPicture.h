#pragma once

#include "engine/content/Shape.h"

#include <QImage>

class QPainter;

namespace sw {

/// A picture that lies under the grid, scaled to fit the square. It is not part of the project.
class TracingPicture
{
public:
    bool isEmpty() const { return m_image.isNull(); }

    /// Returns the reason if the file cannot be shown, and then keeps the old picture.
    QString load(const QString &path);
    void turnClockwise();

    /// None outside the picture, and where it is transparent.
    std::optional<Colour> colourAt(Vec point) const;
    void paint(QPainter &painter, const QRectF &square) const;

private:
    QRectF placeIn(const QRectF &square) const;

    QImage m_image;
};

} // namespace sw
