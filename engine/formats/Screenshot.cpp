#include "engine/formats/Screenshot.h"

#include "engine/qt/QtPainting.h"
#include "engine/render/Display.h"
#include "engine/render/Effects.h"
#include "engine/render/Hud.h"
#include "engine/render/Scrolling.h"

#include <QPainter>

namespace sw {

QImage picture(const World &world, const LevelConfig &config, const Moment &moment, QSize size, const Effects *effects)
{
    QImage image(size, QImage::Format_RGB32);
    Drawing drawing;
    Notices notices;
    drawing.setViewpoint(moment.viewpoint.centre, moment.viewpoint.zoom);
    drawWorld(drawing, world, config, moment, &notices);
    if (effects)
        effects->draw(drawing, config, moment);
    drawing.setViewpoint({0, 0}, 1);
    drawArrows(drawing, world, config, moment);
    drawNotices(drawing, notices, config);
    drawHud(drawing, world, config);
    if (effects)
        drawBanner(drawing, world, config);
    Display().paint(pixelsOf(image), drawing, config, {});
    QPainter painter(&image);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    const double scale = (size.width() + size.height()) / (config.view().extent.x + config.view().extent.y);
    painter.scale(scale, scale);
    paintCaptions(painter, drawing);
    painter.end();
    return image;
}

QImage screenshot(const World &world, const LevelConfig &config)
{
    const Vec extent = config.view().extent;
    const double scale = std::min(4096 / std::max(extent.x, extent.y), 1.0);
    Follower follower;
    follower.jump(world, config);
    return picture(world, config, {.calm = true, .viewpoint = follower.at(1)},
                   QSizeF(extent.x * scale, extent.y * scale).toSize().expandedTo({1, 1}));
}

} // namespace sw
