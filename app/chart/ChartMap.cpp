#include "app/chart/ChartMap.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw {
namespace {

constexpr double tenthsInAUnit = 4; ///< Of a light year.
constexpr double leastScaleForNames = 5; ///< Logical pixels in a unit.

Vec placeOf(const SystemData &system)
{
    return {system.x, system.y / 2.0};
}

} // namespace

ChartMap::ChartMap()
{
    setAccessibleName(tr("Galaxy map"));
    setStatusTip(
        tr("Click a system to choose it, and again for another in the same place. The wheel zooms, and a drag pans."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartMap::showGalaxy(int galaxy, const SystemData &here, int fuel)
{
    m_systems = systemsByDistance(here, galaxy);
    m_here = here;
    m_fuel = fuel;
    m_selected = m_systems.front().id;
}

void ChartMap::select(SystemId id)
{
    m_selected = id;
    if (const Vec pixel = pixelOf(dataOf(id)); !pixelBox().grown(-8).contains(pixel))
        m_viewport.origin += pixelBox().centre() - pixel;
    update();
}

void ChartMap::fit(bool whole)
{
    m_whole = whole;
    const Box near = Box{placeOf(m_here), placeOf(m_here)}.grown(1.45 * fullTank / tenthsInAUnit);
    m_viewport = Viewport::fitting(whole || !isHome() ? Box{{0, 0}, {256, 128}} : near, pixelBox().grown(-14));
    update();
}

Vec ChartMap::pixelOf(const SystemData &system) const
{
    return m_viewport.toPixels(placeOf(system));
}

void ChartMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isHome()) {
        // Distances are rounded down to whole units, so the reach is up to the next one.
        const double radius = (std::floor(m_fuel / tenthsInAUnit) + 1) * m_viewport.scale.x;
        painter.setPen(QPen(theme::accent, 1.2));
        painter.setBrush(theme::withAlpha(theme::accent, 18));
        painter.drawEllipse(toPoint(pixelOf(m_here)), radius, radius);
        painter.setPen(QPen(theme::warning, 1, Qt::DashLine));
        painter.drawLine(toPoint(pixelOf(m_here)), toPoint(pixelOf(dataOf(m_selected))));
    }
    for (const SystemData &system : m_systems) {
        const QPointF at = toPoint(pixelOf(system));
        const double radius = system.radius / 3000.0 * std::clamp(m_viewport.scale.x / 4, 1.0, 2.2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fuelBetween(m_here, system) <= m_fuel ? theme::text : theme::faint.darker(125));
        painter.drawEllipse(at, radius, radius);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(system.id == m_here.id ? theme::accent : theme::warning, 1.8));
        if (system.id == m_here.id || system.id == m_selected)
            painter.drawEllipse(at, 8, 8);
    }
    paintNames(painter);
}

/// As many as fit, the chosen one first and then the nearest.
void ChartMap::paintNames(QPainter &painter) const
{
    std::vector<QRectF> taken;
    const auto name = [&](const SystemData &system, const QColor &colour) {
        const QString text = QString::fromStdString(system.name);
        const QRectF box(toPoint(pixelOf(system)) + QPointF(11, -fontMetrics().height() / 2.0),
                         fontMetrics().size(0, text));
        if (std::ranges::any_of(taken, [&box](const QRectF &other) { return other.intersects(box); }))
            return;
        taken.push_back(box);
        painter.setPen(colour);
        painter.drawText(box, text);
    };
    name(dataOf(m_selected), m_selected == m_here.id ? theme::accent : theme::warning);
    for (const SystemData &system : m_systems) {
        if (system.id == m_here.id || m_viewport.scale.x > leastScaleForNames)
            name(system, system.id == m_here.id ? theme::accent
                                                : (fuelBetween(m_here, system) <= m_fuel ? theme::text : theme::faint));
    }
}

void ChartMap::resizeEvent(QResizeEvent *)
{
    fit(m_whole);
}

void ChartMap::mousePressEvent(QMouseEvent *event)
{
    m_mouse = toVec(event->position());
    m_panned = false;
}

void ChartMap::mouseMoveEvent(QMouseEvent *event)
{
    const Vec way = toVec(event->position()) - m_mouse;
    m_panned = m_panned || length(way) > 4;
    if (!m_panned)
        return;
    m_viewport.origin += way;
    m_mouse += way;
    update();
}

void ChartMap::mouseReleaseEvent(QMouseEvent *)
{
    if (m_panned)
        return;
    // Of systems in one place, the one after the chosen one comes first.
    const auto rank = [this](const SystemData &system) {
        return std::pair(length(pixelOf(system) - m_mouse),
                         (system.id.index - m_selected.index - 1 + systemsInAGalaxy) % systemsInAGalaxy);
    };
    Q_EMIT chosen(std::ranges::min_element(m_systems, {}, rank)->id);
}

void ChartMap::wheelEvent(QWheelEvent *event)
{
    const double scale = std::clamp(m_viewport.scale.x * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, 60.0);
    m_viewport.zoom(toVec(event->position()), Vec(scale / m_viewport.scale.x));
    update();
}

} // namespace sw
