#include "editor/levels/LevelPicture.h"

#include "engine/qt/QtPainting.h"

namespace sw {

QImage &LevelPicture::begin(QSize size, double pixelRatio, const Viewport &viewport)
{
    if (m_image.size() != size * pixelRatio)
        m_image = QImage(size * pixelRatio, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(pixelRatio);
    m_size = {size.width(), size.height()};
    m_viewport = viewport;
    m_drawing.clear();
    m_ships.clear();
    return m_image;
}

void LevelPicture::add(const Body &body, const LevelConfig &config, const Ink &ink, double opacity)
{
    // A drawing's origin is the middle of its picture.
    const Transform place =
        Transform::of(m_viewport.toPixels(body.position) - m_size / 2.0, body.size * m_viewport.scale.x, body.angle);
    const std::span<const FlatPath> paths = config.figureOf(body).picture;
    if (body.has(Property::Control))
        m_ships.push_back({paths, place, ink, opacity});
    else
        m_drawing.addPaths(paths, place, ink, opacity);
}

const QImage &LevelPicture::finish(const LevelConfig &config)
{
    for (const Stamp &ship : m_ships)
        m_drawing.addPaths(ship.paths, ship.place, ship.ink, ship.opacity);
    m_display.paint(pixelsOf(m_image), m_drawing, config, {.over = Field{m_size}}, parallelForInPool);
    return m_image;
}

} // namespace sw
