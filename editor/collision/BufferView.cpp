#include "editor/collision/BufferView.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QLocale>
#include <QPainter>

namespace sw {
namespace {

// In field units.
constexpr double widestGap = 7;
constexpr double margin = 8;
constexpr double largestWhole = 28; ///< A red body of up to this radius is shown whole.

PosedPair posesOf(const WatchedPair &pair)
{
    static const Hull nothing{Shape{}};
    const auto pose = [](const std::shared_ptr<const Figure> &figure, const Body &body) {
        return Pose{figure ? &figure->hull : &nothing, body.position, body.size, body.angle};
    };
    PosedPair poses{pose(pair.figures[0], pair.red), pose(pair.figures[1], pair.green.value_or(pair.red))};
    if (pair.contact) {
        poses.greenMoves = length(pair.green->travel) > length(pair.red.travel);
        const Pose &mover = poses.greenMoves ? poses.green : poses.red;
        const Vec travel = (pair.red.travel - pair.green->travel) * (poses.greenMoves ? -1.0 : 1.0);
        if (length(travel) > mover.radius())
            poses.sweep = Segment{mover.position - travel * pair.contact->time,
                                  mover.position + travel * (1 - pair.contact->time)};
    }
    return poses;
}

} // namespace

Closeup::Closeup(const WatchedPair &pair)
    : watched(pair), poses(posesOf(pair)), verdicts(poses, pair.contact), focus(pair.red.position)
{
    const Pose &red = poses.red;
    Pose &green = poses.green;
    side = 2 * std::min(red.radius(), largestWhole) + 2 * margin;
    if (green.hull->isEmpty())
        return;

    Vec meeting = red.position;
    if (const Vec way = unit(green.position - red.position); !verdicts.isHit(Method::Circle)) {
        gap = length(green.position - red.position) - red.radius() - green.radius();
        green.position -= way * std::max(gap - widestGap, 0.0);
        meeting += way * (red.radius() + widestGap + margin);
        const Vec middle = red.position + way * (red.radius() + widestGap / 2);
        if (gap > widestGap)
            cut = Segment{middle - perpendicular(way) * side, middle + perpendicular(way) * side};
        side += margin;
    } else if (pair.contact && pair.contact->normal != Vec(0, 0)) {
        meeting = pair.contact->point;
    } else if (verdicts.sharedPlace) {
        meeting = *verdicts.sharedPlace;
    } else {
        const Vec toGreen = nearestPointOf(green, red.position) - red.position;
        meeting += unit(toGreen) * std::min(length(toGreen), red.radius() + widestGap + margin);
        side += margin;
    }
    const double room = side / 2 - red.radius() - 2;
    const Vec shift = (meeting - red.position) / 2.0;
    focus = red.radius() > largestWhole ? meeting : red.position + unit(shift) * std::min(length(shift), room);
}

double Closeup::zoomIn(const QRectF &area, double pixelRatio) const
{
    // A whole number of the screen's pixels, so that every pixel of the buffer is the same size.
    return std::max(std::round(std::min(area.width(), area.height()) * pixelRatio / side), 1.0) / pixelRatio;
}

Buffer Closeup::paint(QPainter &painter, const QRectF &area, const PairStyle &style) const
{
    const double zoom = zoomIn(area, painter.device()->devicePixelRatio());
    const Transform toPixels{{zoom, 0}, toVec(area.center()) - focus * zoom};
    Buffer buffer = paintPair(painter, poses, verdicts, toPixels, area, style);
    if (cut) {
        constexpr int teeth = 48;
        QPolygonF zigzag;
        for (int i = 0; i <= teeth; ++i)
            zigzag +=
                toPoint(toPixels(cut->at(1.0 * i / teeth) + unit(perpendicular(cut->span())) * (i % 2 - 0.5) * 2.0));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::faint, style.lineWidth));
        painter.drawPolyline(zigzag);
    }
    return buffer;
}

BufferView::BufferView()
{
    setAccessibleName(tr("Collision buffer"));
    setStatusTip(
        tr("A white pixel belongs to both bodies, and is a hit. Rings mark crossings, and pink a fast body's move."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void BufferView::showPair(const Closeup &closeup, const PairStyle &style)
{
    m_closeup = closeup;
    m_style = style;
    update();
}

QImage BufferView::picture(QSize size) const
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    m_closeup.paint(painter, image.rect(), m_style);
    return image;
}

QImage BufferView::bufferImage() const
{
    QImage scratch(size(), QImage::Format_RGB32);
    QPainter painter(&scratch);
    return imageOf(m_closeup.paint(painter, rect(), m_style));
}

void BufferView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_closeup.paint(painter, rect(), m_style);
    const QString zoom = tr("×%1").arg(QLocale().toString(m_closeup.zoomIn(rect(), devicePixelRatioF()), 'g', 3));
    painter.setPen(theme::text);
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.setBackground(Qt::black);
    painter.drawText(rect().adjusted(4, 0, 0, -2), Qt::AlignBottom, m_closeup.cut ? tr("%1, gap cut").arg(zoom) : zoom);
}

} // namespace sw
