#include "editor/collision/PairPicture.h"

#include "editor/widgets/Theme.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QPainter>

namespace sw {
namespace {

constexpr double leastZoomForGrid = 2;
constexpr double leastZoomForRims = 24;
constexpr double contactSlack = 0.05; ///< Field units. A swept contact is found to within this.
constexpr std::size_t mostCrossings = 40;

/// A shared pixel gets a dot, which shows whatever one makes of the colours.
void paintGrid(QPainter &painter, const Buffer &buffer, const QRectF &area, double zoom)
{
    const PixelRect &rect = buffer.rect();
    painter.setPen(QPen(QColor(70, 70, 70, zoom < 4 ? 45 : 90), 0));
    for (int x = 0; x < rect.width; ++x)
        painter.drawLine(QLineF(area.left() + x * zoom, area.top(), area.left() + x * zoom, area.bottom()));
    for (int y = 0; y < rect.height; ++y) {
        painter.drawLine(QLineF(area.left(), area.top() + y * zoom, area.right(), area.top() + y * zoom));
        for (int x = 0; x < rect.width; ++x) {
            if (zoom >= 4 && buffer.red().at(rect.left + x, rect.top + y) &&
                buffer.green().at(rect.left + x, rect.top + y))
                painter.fillRect(QRectF(area.topLeft() + QPointF(x + 0.35, y + 0.35) * zoom, QSizeF(0.35, 0.35) * zoom),
                                 Qt::black);
        }
    }
}

void paintOutline(QPainter &painter, const Pose &pose, const Transform &toPixels)
{
    QList<QLineF> lines;
    const Transform toField = pose.toField();
    for (const Segment &edge : pose.hull->edges())
        lines += QLineF(toPoint(toPixels(toField(edge.from))), toPoint(toPixels(toField(edge.to))));
    painter.drawLines(lines);
}

} // namespace

QString nameOf(Method method)
{
    return labelOf(methodChoices, method);
}

Verdicts::Verdicts(const PosedPair &pair, const std::optional<Contact> &contact)
{
    const bool circles = contact || circlesTouch(pair.red, pair.green);
    for (const Method method : methodOrder) {
        NarrowPhase tests;
        const bool decided =
            contact && (method == contact->method || (method == Method::Exact && contact->sawOutlinesMeet()));
        const bool found = circles && (method == Method::Circle ||
                                       (method == Method::Pixel ? tests.pixelsTouch(pair.red, pair.green)
                                                                : tests.outlinesTouch(pair.red, pair.green)));
        hits[static_cast<std::size_t>(method)] = decided || found;
        steps[static_cast<std::size_t>(method)] += static_cast<int>(Budget::usual - tests.budget.left());
    }

    Buffer buffer;
    if (pair.green.hull->isEmpty() || !buffer.test(pair.red, pair.green))
        return;
    sharedPixels = buffer.sharedPixels();
    const PixelRect &rect = buffer.rect();
    for (int y = rect.top; y < rect.top + rect.height; ++y) {
        for (int x = rect.left; x < rect.left + rect.width; ++x) {
            const Vec place = (pair.red.position + pair.green.position) / 2.0 + Vec(x, y) + 0.5;
            if (buffer.red().at(x, y) && buffer.green().at(x, y) &&
                (!sharedPlace || length(place - pair.red.position) < length(*sharedPlace - pair.red.position)))
                sharedPlace = place;
        }
    }
}

QString Verdicts::inWords(Method method) const
{
    // Circles that are a hair apart can lie in one pixel, and a buffer can be too large to draw and count.
    if (method == Method::Pixel && isHit(method) == (sharedPixels > 0))
        return Text::tr("%n shared", nullptr, sharedPixels);
    if (method == Method::Pixel && sharedPixels > 0)
        return Text::tr("not asked");
    return isHit(method) ? Text::tr("touch") : Text::tr("apart");
}

QString Verdicts::costInWords(Method method) const
{
    return Text::tr("%n steps", nullptr, steps[static_cast<std::size_t>(method)]);
}

QImage imageOf(const Buffer &buffer, const BufferColours &colours, QRgb empty)
{
    const PixelRect &rect = buffer.rect();
    QImage image(rect.width, rect.height, empty == 0 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    for (int y = rect.top; y < rect.top + rect.height; ++y) {
        auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(y - rect.top));
        for (int x = rect.left; x < rect.left + rect.width; ++x) {
            const bool red = buffer.red().at(x, y);
            const bool green = buffer.green().at(x, y);
            pixels[x - rect.left] = red || green ? colours.at(x, y, red, green) : empty;
        }
    }
    return image;
}

Buffer paintPair(QPainter &painter, const PosedPair &pair, const Verdicts &verdicts, const Transform &toPixels,
                 const QRectF &area, const PairStyle &style)
{
    const double zoom = toPixels.linear.cosine;
    const Transform fromGrid{toPixels.linear, toPixels((pair.red.position + pair.green.position) / 2.0)};
    const Transform toGrid = fromGrid.inverse();
    Buffer buffer;
    buffer.draw(pair.red, pair.green,
                PixelRect::covering({toGrid(toVec(area.topLeft())), toGrid(toVec(area.bottomRight()))}));
    const auto place = [&](const PixelRect &rect) {
        return QRectF(toPoint(fromGrid(Vec(rect.left, rect.top))), QSizeF(rect.width, rect.height) * zoom);
    };
    const std::array bodies{std::pair(pair.red, QColor(style.colours.red)),
                            std::pair(pair.green, QColor(style.colours.green))};
    const auto paintCircle = [&](const Pose &pose) {
        painter.drawEllipse(toPoint(toPixels(pose.position)), pose.radius() * zoom, pose.radius() * zoom);
    };
    const auto widthFor = [&style](Method method) { return style.stressed == method ? 2 * style.lineWidth : 0; };
    const bool plain = style.colours == trueColours;

    painter.save();
    painter.setClipRect(area.toAlignedRect());
    painter.fillRect(area, Qt::black);
    painter.setPen(Qt::NoPen);
    // Tinted, a circle shows even where its rim is out of view.
    for (const auto &[pose, colour] : std::span(bodies).first(plain ? 0 : 2)) {
        painter.setBrush(theme::withAlpha(colour, style.stressed == Method::Circle ? 85 : 40));
        paintCircle(pose);
    }
    painter.drawImage(place(buffer.rect()), imageOf(buffer, style.colours, 0));
    if (plain) {
        painter.restore();
        return buffer;
    }
    if (zoom >= leastZoomForGrid)
        paintGrid(painter, buffer, place(buffer.rect()), zoom);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto &[pose, colour] : bodies) {
        painter.setPen(QPen(colour.lighter(), std::max(widthFor(Method::Circle), style.lineWidth)));
        paintCircle(pose);
        // Greatly magnified, an outline runs through white pixels, where it needs a dark rim.
        if (zoom >= leastZoomForRims) {
            painter.setPen(QPen(Qt::black, widthFor(Method::Exact) / 2 + 3));
            paintOutline(painter, pose, toPixels);
        }
        painter.setPen(QPen(colour.lighter(170), widthFor(Method::Exact) / 2));
        paintOutline(painter, pose, toPixels);
    }
    if (pair.sweep) {
        painter.setPen(QPen(sweepColour, 0));
        const Pose &mover = pair.greenMoves ? pair.green : pair.red;
        for (const Vec end : {pair.sweep->from, pair.sweep->to})
            paintOutline(painter, {mover.hull, end, mover.size, mover.angle}, toPixels);
        painter.setPen(QPen(sweepColour, 0, Qt::DashLine));
        if (const auto part = toPixels(*pair.sweep).partIn({toVec(area.topLeft()), toVec(area.bottomRight())}))
            painter.drawLine(toPoint(part->from), toPoint(part->to));
    }
    painter.setPen(QPen(theme::accent, 1.6 * style.lineWidth));
    if (verdicts.isHit(Method::Exact)) {
        for (const Vec point : NarrowPhase().crossingPoints(pair.red, pair.green, contactSlack, mostCrossings))
            painter.drawEllipse(toPoint(toPixels(point)), 4.5 * style.lineWidth, 4.5 * style.lineWidth);
    }
    if (const auto [aroundRed, aroundGreen] = Buffer::boundsOf(pair.red, pair.green);
        verdicts.isHit(Method::Circle) && !aroundRed.intersected(aroundGreen).isEmpty()) {
        painter.setPen(QPen(theme::accent, 0, Qt::DotLine));
        painter.drawRect(place(aroundRed.intersected(aroundGreen)));
    }
    painter.restore();
    return buffer;
}

} // namespace sw
