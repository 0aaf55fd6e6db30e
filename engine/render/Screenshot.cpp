#include "engine/render/Screenshot.h"

#include "engine/render/Display.h"
#include "engine/render/Hud.h"
#include "engine/render/WorldDrawing.h"

#include <QPainter>

namespace sw {

QImage screenshot(const World &world, const Rules &rules)
{
    const Vec extent = rules.field().extent;
    const double scale = std::min(4096 / std::max(extent.x, extent.y), 1.0);
    QImage image(QSizeF(extent.x * scale, extent.y * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(rules.colour("colours.background"));

    Drawing drawing;
    drawWorld(drawing, world, rules, {.calm = true});
    drawHud(drawing, world, rules);
    QPainter painter(&image);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    painter.scale(scale, scale);
    Display().paint(painter, drawing, rules, {});
    painter.end();
    return image;
}

} // namespace sw
