#include "engine/formats/Screenshot.h"

#include "engine/qt/QtPainting.h"
#include "engine/render/Display.h"
#include "engine/render/Effects.h"
#include "engine/render/Hud.h"
#include "engine/render/Scrolling.h"
#include "engine/render/space/Dashboard.h"
#include "engine/render/space/SpaceView.h"

#include <QPainter>

namespace sw {
namespace {

void addCaptions(QImage &image, const Drawing &drawing, const Field &view)
{
    QPainter painter(&image);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    const double scale = (image.width() + image.height()) / (view.extent.x + view.extent.y);
    painter.scale(scale, scale);
    paintCaptions(painter, drawing);
}

} // namespace

QImage picture(const World &world, const LevelConfig &config, const Moment &moment, QSize size, Banners banners,
               const Effects *effects)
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
    Page page(drawing, config);
    drawHud(page, world, config);
    if (banners == Banners::Shown)
        drawBanner(page, world, config);
    drawNotices(page, notices, config);
    Display().paint(pixelsOf(image), drawing, config, {});
    addCaptions(image, drawing, config.view());
    return image;
}

QImage screenshot(const World &world, const LevelConfig &config, Banners banners)
{
    const Vec extent = config.view().extent;
    const double scale = std::min(4096 / std::max(extent.x, extent.y), 1.0);
    Follower follower;
    follower.jump(world, config);
    return picture(world, config, {.calm = true, .viewpoint = follower.at(1)},
                   QSizeF(extent.x * scale, extent.y * scale).toSize().expandedTo({1, 1}), banners);
}

QImage screenshot(const Voyage &voyage, const Project &project)
{
    QImage image(1024, 768, QImage::Format_RGB32);
    const Field view{{image.width(), image.height()}};
    SpaceView space;
    space.draw(voyage, project, {}, {{image.width(), image.height()}});
    space.paint(pixelsOf(image));
    Drawing drawing;
    Page page(drawing, project.settings, Room::of(view));
    drawDashboard(page, voyage, project.settings, 1);
    Display().paint(pixelsOf(image), drawing, project.settings, {.over = view});
    addCaptions(image, drawing, view);
    return image;
}

} // namespace sw
