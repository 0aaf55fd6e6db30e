#include "editor/collision/BufferView.h"

#include "editor/widgets/Theme.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/qt/QtGeometry.h"

#include <QLocale>
#include <QPainter>

namespace sw {
namespace {

// In field units.
constexpr double widestGap = 5;
constexpr double margin = 8;
constexpr double widestView = 64;

} // namespace

Closeup::Closeup(const WatchedPair &pair, const LevelConfig &config)
    : specimen{config.poseOf(pair.red)}, focus(pair.red.position)
{
    static const Hull nothing{Shape{}};
    const Pose &red = specimen.red;
    Pose &green = specimen.green = pair.green ? config.poseOf(*pair.green) : Pose{&nothing, red.position};
    side = 2.2 * red.radius() + 2 * margin;
    if (green.hull->isEmpty())
        return;
    const Vec toGreen = nearestPointOf(green, red.position) - red.position;
    gap = length(toGreen) - red.radius();
    shortened = gap > widestGap && !pair.isHit() && !circlesTouch(red, green);
    if (shortened)
        green.position -= unit(toGreen) * (gap - widestGap);
    else
        side += 2 * std::max(gap - margin, 0.0);
    focus += unit(toGreen) * (shortened ? red.radius() + widestGap : length(toGreen)) / 2.0;

    // Of a large body, only the part that meets the other is shown.
    if (side > widestView && !pair.isHit())
        focus = red.position + unit(toGreen) * std::min(length(toGreen), red.radius() + widestGap);
    else if (side > widestView)
        focus = red.position + toGreen;
    side = std::min(side, widestView);

    if (const Vec travel = pair.red.travel - pair.green->travel; length(travel) > red.radius())
        specimen.sweep = Segment{red.position - travel * pair.time, red.position + travel * (1 - pair.time)};
}

double Closeup::paint(QPainter &painter, const QRectF &area, const BufferColours &colours, Buffer &buffer) const
{
    // A whole number of the screen's pixels, so that every pixel of the buffer is the same size.
    const double ratio = painter.device()->devicePixelRatio();
    const double zoom = std::max(std::round(std::min(area.width(), area.height()) * ratio / side), 1.0) / ratio;
    paintSpecimen(painter, specimen, {{zoom, 0}, toVec(area.center()) - focus * zoom}, area, colours, buffer);
    return zoom;
}

BufferView::BufferView()
{
    setAccessibleName(tr("Collision buffer"));
    setStatusTip(
        tr("A white pixel belongs to both bodies, and is a hit. Rings mark crossings, and pink a fast body's move."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void BufferView::showPair(const WatchedPair &pair, const LevelConfig &config, const BufferColours &colours)
{
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
    }
    QPainter painter(&m_picture);
    const Closeup closeup(pair, config);
    const QString zoom = tr("×%1").arg(QLocale().toString(closeup.paint(painter, rect(), colours, m_buffer), 'g', 3));
    painter.setPen(theme::text);
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.setBackground(Qt::black);
    painter.drawText(rect().adjusted(4, 0, 0, -2), Qt::AlignBottom,
                     closeup.shortened ? tr("%1, gap cut").arg(zoom) : zoom);
    update();
}

void BufferView::paintEvent(QPaintEvent *)
{
    QPainter(this).drawPixmap(rect(), m_picture);
}

} // namespace sw
