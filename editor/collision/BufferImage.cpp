#include "editor/collision/BufferImage.h"

namespace sw {

QRgb BufferColours::at(int x, int y, bool isRed, bool isGreen) const
{
    if (isRed || !isGreen)
        return isRed ? (isGreen ? both : red) : 0xff000000;
    return striped && ((x + y) & 3) == 0 ? 0xff000000 | (green >> 1 & 0x7f7f7f) : green;
}

QImage imageOf(const Buffer &buffer, const BufferColours &colours)
{
    const PixelRect &rect = buffer.rect();
    QImage image(rect.width, rect.height, QImage::Format_RGB32);
    for (int y = rect.top; y < rect.top + rect.height; ++y) {
        auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(y - rect.top));
        for (int x = rect.left; x < rect.left + rect.width; ++x)
            pixels[x - rect.left] = colours.at(x, y, buffer.red().at(x, y), buffer.green().at(x, y));
    }
    return image;
}

QImage fieldImage(const World &world, const LevelConfig &config, const BufferColours &colours)
{
    const Field field = config.field();
    const double scale = std::min(2048 / std::max(field.extent.x, field.extent.y), 1.0);
    const PixelRect whole{0, 0, static_cast<int>(std::ceil(field.extent.x * scale)),
                          static_cast<int>(std::ceil(field.extent.y * scale))};
    QImage image(whole.width, whole.height, QImage::Format_RGB32);
    image.fill(Qt::black);
    auto *const pixels = reinterpret_cast<QRgb *>(image.bits());
    Bitmap bitmap;
    Budget budget;
    const auto add = [&](const Pose &pose, Vec position, bool isRed) {
        const Vec centre = (position + field.extent / 2.0) * scale;
        const PixelRect rect = PixelRect::covering(Box{centre, centre}.grown(pose.radius() * scale)).intersected(whole);
        if (!budget.spend(Bitmap::stepsToDraw(*pose.hull, pose.size * scale, rect) +
                          std::int64_t{rect.width} * rect.height / 8))
            return;
        bitmap.reset(rect);
        bitmap.draw(*pose.hull, Transform::of(centre, pose.size * scale, pose.angle));
        for (int y = rect.top; y < rect.top + rect.height; ++y) {
            for (int x = rect.left; x < rect.left + rect.width; ++x) {
                QRgb &pixel = pixels[std::ptrdiff_t{y} * whole.width + x];
                if (bitmap.at(x, y))
                    pixel = colours.at(x, y, isRed, !isRed || (pixel != 0xff000000 && pixel != colours.red));
            }
        }
    };
    // Green goes first, so that red finds it there.
    for (const bool red : {false, true}) {
        for (const Body &body : world.bodies) {
            const Pose pose = config.poseOf(body);
            if ((body.kind == Kind::Ship || body.isPlayersBullet()) == red)
                field.forEachImage(body.position, field.extent / 2.0 + field.repeatedReach(pose.radius()),
                                   [&](Vec shift) { add(pose, body.position + shift, red); });
        }
    }
    return image;
}

} // namespace sw
