#include "editor/widgets/SolidPreview.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtPainting.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace sw {
namespace {

constexpr double distance = 5; ///< The camera's distance, in radii of the solid.
constexpr double degreesPerPixel = 0.6;
constexpr double degreesPerKey = 10;
constexpr Range zoomRange{0.5, 6};

/// A picture with more pixels than this is too slow to draw at twice its size, and looks smooth enough anyway.
constexpr int mostDoubledPixels = 1'000'000;

/// Halves an image by averaging each four pixels. Qt's smooth scaling takes five times as long.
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
    setStatusTip(tr("The solid, as it flies in Dangerous. Drag to turn it."));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void SolidPreview::setTick(std::int64_t tick)
{
    if (std::exchange(m_tick, tick) != tick && !m_turn)
        update();
}

Vec SolidPreview::turn() const
{
    return m_turn.value_or(Vec(150 + 40 * toSeconds(m_tick), 42));
}

void SolidPreview::setTurn(Vec turn)
{
    m_turn = {turn.x, std::clamp(turn.y, -90.0, 90.0)};
    update();
}

Lens SolidPreview::lens() const
{
    return {{width(), height()}, std::min(width(), height()) * 0.46 * distance * m_zoom};
}

Matrix43 SolidPreview::toCamera() const
{
    const Quaternion orientation = turnAbout(rightAxis, -turn().y) * turnAbout(upAxis, turn().x);
    return {Matrix43::turning(orientation, 1 / m_radius).axes, forwardAxis * distance};
}

void SolidPreview::paintEvent(QPaintEvent *)
{
    // Draw at twice the size and scale down, to smooth jagged edges.
    const QSize device = size() * devicePixelRatioF() + QSize(1, 1);
    const int scale = device.width() * device.height() > mostDoubledPixels ? 1 : 2;
    const QSize pixels = device * scale;
    const Lens fine{{pixels.width(), pixels.height()}, lens().focalLength * devicePixelRatioF() * scale};
    m_raster.begin(fine, theme::canvas.rgb());
    if (const std::optional<Hangar::Model> model = m_source(m_hangar)) {
        const Solid &solid = model->solid.goodTo(2 * distance / fine.focalLength);
        if (!m_holdsScale)
            m_radius = std::max(solid.radius(), 1.0);
        m_painter.paint(m_raster, solid, toCamera(), model->colour, {unit(Vec3(-1, 1, -0.3))});
    }
    if (m_image.size() != pixels)
        m_image = QImage(pixels, QImage::Format_RGB32);
    m_raster.paint(pixelsOf(m_image), parallelForInPool);
    QPainter painter(this);
    QImage picture = scale == 2 ? halved(m_image) : m_image;
    picture.setDevicePixelRatio(devicePixelRatioF());
    painter.drawImage(0, 0, picture);
    painter.setPen(theme::faint);
    painter.drawText(rect().adjusted(4, 1, 0, 0), accessibleName());
}

void SolidPreview::mousePressEvent(QMouseEvent *event)
{
    m_press = {toVec(event->position()), turn()};
}

void SolidPreview::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_press || event->buttons() == Qt::NoButton)
        return;
    const Vec way = toVec(event->position()) - m_press->pixel;
    m_press->hasDragged = m_press->hasDragged || length(way) >= QApplication::startDragDistance();
    if (m_press->hasDragged)
        setTurn(m_press->turn + Vec(-way.x, way.y) * degreesPerPixel);
}

void SolidPreview::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (press && !press->hasDragged && event->button() == Qt::LeftButton)
        click(press->pixel);
}

void SolidPreview::wheelEvent(QWheelEvent *event)
{
    m_zoom = std::clamp(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0), zoomRange.min, zoomRange.max);
    update();
}

void SolidPreview::keyPressEvent(QKeyEvent *event)
{
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const Vec way(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Down) - is(Qt::Key_Up));
    if (way == Vec(0, 0))
        event->ignore();
    else
        setTurn(turn() + way * degreesPerKey);
}

} // namespace sw
