#include "engine/formats/tracing/Comparison.h"

#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtPainting.h"

#include <QPainter>
#include <QPainterPath>

namespace sw {
namespace {

QPainterPath painterPathOf(std::span<const Path> paths, double scale)
{
    QPainterPath outline;
    outline.setFillRule(paths.size() > 1 ? Qt::OddEvenFill : Qt::WindingFill);
    for (const Path &path : paths) {
        outline.addPolygon(QTransform(scale, 0, 0, scale, scale, scale).map(toPolygon(path.points)));
        if (path.closed)
            outline.closeSubpath();
    }
    return outline;
}

void paintPart(QPainter &painter, const StyledPaths &part, double scale)
{
    const Path &first = part.paths.front();
    // As in a shape, a hole cuts all that was painted before it.
    if (part.paths.size() > 1 && !part.isATint) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillPath(painterPathOf(std::span(part.paths).subspan(1), scale), Qt::black);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    const QPainterPath outline = painterPathOf(part.paths, scale);
    if (first.fill)
        painter.fillPath(outline, QColor::fromRgba(*first.fill));
    if (first.colour) {
        const StrokeStyle &style = part.style;
        QPen pen(QColor::fromRgba(*first.colour), style.width * scale, Qt::SolidLine, style.cap, style.join);
        pen.setMiterLimit(4); // SVG's default.
        painter.strokePath(outline, pen);
    }
}

QImage pictureOf(std::span<const StyledPaths> parts, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const StyledPaths &part : parts) {
        if (!part.isBackground)
            paintPart(painter, part, size.width() / 2.0);
    }
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    if (parts.front().isBackground)
        paintPart(painter, parts.front(), size.width() / 2.0);
    return image;
}

int distanceBetween(QRgb a, QRgb b)
{
    return std::max({std::abs(qAlpha(a) - qAlpha(b)), std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))});
}

bool hasNearby(const QImage &image, QPoint at, QRgb colour, int tolerance)
{
    for (int i = 0; i < 9; ++i) {
        const QPoint beside = at + QPoint(i % 3 - 1, i / 3 - 1);
        if (image.valid(beside) && distanceBetween(image.pixel(beside), colour) <= tolerance)
            return true;
    }
    return false;
}

} // namespace

Mismatch mismatchOf(std::span<const StyledPaths> parts, const QImage &picture)
{
    if (picture.isNull())
        return {};
    const QImage traced = pictureOf(parts, picture.size());
    const std::span<const QRgb> ours = coloursOf(traced);
    const std::span<const QRgb> theirs = coloursOf(picture);
    // A colour's highest bits are its opacity. A tolerance of half the greatest opacity lets a gradient match its mean
    // colour.
    const int tolerance = qAlpha(std::max(std::ranges::max(ours), std::ranges::max(theirs))) / 2 + 8;
    Mismatch mismatch;
    // Background pixels do not count as painted, or a mismatch in a small figure on a large background would go
    // unnoticed.
    const QRgb paper = parts.front().isBackground ? qPremultiply(*parts.front().paths.front().fill) : 0;
    const auto isPainted = [paper](QRgb pixel) { return pixel != 0 && pixel != paper; };
    double painted = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        painted += isPainted(ours[i]) || isPainted(theirs[i]) ? 1 : 0;
        if (ours[i] == theirs[i] || distanceBetween(ours[i], theirs[i]) <= tolerance)
            continue;
        const QPoint at(static_cast<int>(i) % picture.width(), static_cast<int>(i) / picture.width());
        if (!hasNearby(traced, at, theirs[i], tolerance) || !hasNearby(picture, at, ours[i], tolerance))
            mismatch.spots.push_back((toVec(at) + 0.5) * (2.0 / picture.width()) - 1.0);
    }
    mismatch.share = static_cast<double>(mismatch.spots.size()) / std::max(painted, 1.0);
    return mismatch;
}

} // namespace sw
