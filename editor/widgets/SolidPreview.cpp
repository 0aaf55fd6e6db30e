#include "editor/widgets/SolidPreview.h"

#include "editor/widgets/Theme.h"

#include <QPainter>

namespace sw {
namespace {

constexpr double distance = 5; ///< In radii of the solid.

} // namespace

SolidPreview::SolidPreview(Source source) : m_source(std::move(source))
{
    setAccessibleName(tr("In 3D"));
    setStatusTip(tr("The solid, as it flies in Dangerous."));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void SolidPreview::setTick(std::int64_t tick)
{
    if (std::exchange(m_tick, tick) != tick)
        update();
}

void SolidPreview::paintEvent(QPaintEvent *)
{
    // Drawn at twice the size and scaled down, since at this size steps in an edge are plain to see.
    const QSize pixels = size() * devicePixelRatioF() * 2;
    Lens lens{{pixels.width(), pixels.height()}};
    lens.focalLength = std::min(lens.size.x, lens.size.y) * 0.46 * distance;
    m_raster.begin(lens, theme::canvas.rgb());
    if (const std::optional<Hangar::Model> model = m_source(m_hangar)) {
        const Solid &solid = model->solid.goodTo(2 * distance / lens.focalLength);
        const Quaternion turn = turnAbout(rightAxis, -42) * turnAbout(upAxis, 150 + 40 * toSeconds(m_tick));
        m_painter.paint(m_raster, solid,
                        {Matrix43::turning(turn, 1 / std::max(solid.radius(), 1.0)).axes, forwardAxis * distance},
                        model->colour, {unit(Vec3(-1, 1, -0.3))});
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_raster.image());
    painter.setPen(theme::faint);
    painter.drawText(rect().adjusted(4, 1, 0, 0), accessibleName());
}

} // namespace sw
