#include "engine/formats/Screenshot.h"

#include "engine/qt/QtPainting.h"
#include "engine/render/Display.h"
#include "engine/render/Hud.h"
#include "engine/render/Scrolling.h"

#include <QPainter>

namespace sw {

QImage screenshot(const World &world, const LevelConfig &config)
{
    const Vec extent = config.view().extent;
    const double scale = std::min(4096 / std::max(extent.x, extent.y), 1.0);
    QImage image(QSizeF(extent.x * scale, extent.y * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);

    Drawing drawing;
    Notices notices;
    Follower follower;
    follower.jump(world, config);
    const Moment moment{.calm = true, .viewpoint = follower.at(1)};
    drawing.setViewpoint(moment.viewpoint.centre, moment.viewpoint.zoom);
    drawWorld(drawing, world, config, moment, &notices);
    drawing.setViewpoint({0, 0}, 1);
    drawArrows(drawing, world, config, moment);
    drawNotices(drawing, notices, config);
    drawHud(drawing, world, config);
    Display().paint(pixelsOf(image), drawing, config, {});
    QPainter painter(&image);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    painter.scale(scale, scale);
    paintCaptions(painter, drawing);
    painter.end();
    return image;
}

} // namespace sw
