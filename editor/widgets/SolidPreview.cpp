#include "editor/widgets/SolidPreview.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtPainting.h"

#include <QPainter>

namespace sw {
namespace {

constexpr double distance = 5; ///< In radii of the solid.

/// Each pixel is the mean of four. Qt's smooth scaling takes five times as long.
QImage halved(const QImage &image)
{
    QImage half(image.size() / 2, QImage::Format_RGB32);
    const auto quarter = [](QRgb pixel) { return pixel >> 2 & 0x3f3f3f; };
    for (int y = 0; y < half.height(); ++y) {
        const auto *above = reinterpret_cast<const QRgb *>(image.constScanLine(2 * y));
        const auto *below = reinterpret_cast<const QRgb *>(image.constScanLine(2 * y + 1));
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(half.scanLine(y)), half.width())) {
            pixel = 0xff000000 | (quarter(above[0]) + quarter(above[1]) + quarter(below[0]) + quarter(below[1]));
            above += 2;
            below += 2;
        }
    }
    return half;
}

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
    const QSize pixels = (size() * devicePixelRatioF() + QSize(1, 1)) * 2;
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
    if (m_image.size() != pixels)
        m_image = QImage(pixels, QImage::Format_RGB32);
    m_raster.paint(pixelsOf(m_image), parallelForInPool);
    QPainter painter(this);
    QImage picture = halved(m_image);
    picture.setDevicePixelRatio(devicePixelRatioF());
    painter.drawImage(0, 0, picture);
    painter.setPen(theme::faint);
    painter.drawText(rect().adjusted(4, 1, 0, 0), accessibleName());
}

} // namespace sw
