#include "editor/tuning/DragPlot.h"

#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"

#include <QLocale>
#include <QPainter>

namespace sw {
namespace {

constexpr int longestHalfLife = 120 * ticksPerSecond;

void fly(Body &ship, bool thrusting, const LevelConfig &config)
{
    ship.drag = config.shipDrag(config.number("ship.drag"), length(ship.velocity));
    if (thrusting)
        ship.velocity = afterThrust(ship.velocity, {config.number("ship.thrust") / ticksPerSecond, 0},
                                    config.number("ship.topSpeed"));
    sw::move(ship);
}

} // namespace

DragProfile::DragProfile(const LevelConfig &config) : speeds{0}
{
    Body ship;
    for (int tick = 0; tick < thrustTicks + coastTicks; ++tick) {
        fly(ship, tick < thrustTicks, config);
        speeds.push_back(ship.velocity.x);
    }
    const double from = std::max(speeds[thrustTicks], 1.0);
    ship.velocity.x = from;
    for (int tick = 1; tick <= longestHalfLife && !halfLife; ++tick) {
        fly(ship, false, config);
        if (ship.velocity.x <= from / 2)
            halfLife = toSeconds(tick);
    }
}

DragPlot::DragPlot()
{
    setAccessibleName(tr("Speed against time"));
    setFixedHeight(6 * fontMetrics().height());
}

void DragPlot::plot(const LevelConfig &config)
{
    m_profile.emplace(config);
    setAccessibleDescription(m_profile->halfLife
                                 ? tr("Half-life %1 s").arg(QLocale().toString(*m_profile->halfLife, 'f', 2))
                                 : tr("The ship coasts on"));
    update();
}

void DragPlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    if (!m_profile)
        return;
    const int line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(6, line + 4, -6, -line - 2);
    const std::vector<double> &speeds = m_profile->speeds;
    const double top = std::max(std::ranges::max(speeds), 1.0);
    const auto xAt = [&](int tick) {
        return area.left() + area.width() * tick / (static_cast<double>(speeds.size()) - 1);
    };

    for (int tick = 0; tick < std::ssize(speeds); tick += ticksPerSecond) {
        painter.setPen(theme::grid(tick == DragProfile::thrustTicks ? 2 : 1));
        painter.drawLine(QPointF(xAt(tick), area.top()), QPointF(xAt(tick), area.bottom()));
    }
    painter.setPen(theme::faint);
    const double cut = xAt(DragProfile::thrustTicks);
    painter.drawText(QRectF(area.left(), area.bottom(), cut - area.left(), line), Qt::AlignCenter,
                     tr("thrust for 3 s"));
    painter.drawText(QRectF(cut, area.bottom(), area.right() - cut, line), Qt::AlignCenter, tr("coast for 4 s"));
    painter.drawText(QRectF(area.left(), 2, area.width(), line),
                     tr("Speed, up to %1").arg(shownNumber(std::round(std::ranges::max(speeds)))));
    painter.setPen(theme::text);
    painter.drawText(QRectF(area.left(), 2, area.width(), line), Qt::AlignRight, accessibleDescription());

    QPolygonF curve;
    for (int tick = 0; tick < std::ssize(speeds); ++tick)
        curve += QPointF(xAt(tick), area.bottom() - area.height() * speeds[static_cast<std::size_t>(tick)] / top);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 1.8));
    painter.drawPolyline(curve);
}

} // namespace sw
