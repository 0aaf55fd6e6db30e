#include "engine/player/Frame.h"

#include <algorithm>
#include <cmath>

namespace sw {

PixelView Frame::surroundPicture(const Room &room, Colour colour) const
{
    const Vec size(pixels.width, pixels.height);
    const auto pixelOf = [&](Vec place) { return glm::round((place - room.canvas.min) / room.canvas.size() * size); };
    const auto partBetween = [this](Vec from, Vec to) {
        return PixelView{pixels.row(static_cast<int>(from.y)).data() + static_cast<int>(from.x),
                         static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y), pixels.stride};
    };
    const Vec first = glm::clamp(pixelOf(room.picture.min), Vec(0, 0), size - 1.0);
    const Vec end = glm::clamp(pixelOf(room.picture.max), first + 1.0, size);
    for (const Box &bar : {Box{{0, 0}, {size.x, first.y}}, Box{{0, end.y}, size}, Box{{0, first.y}, {first.x, end.y}},
                           Box{{end.x, first.y}, {size.x, end.y}}}) {
        if (bar.size().x > 0 && bar.size().y > 0)
            partBetween(bar.min, bar.max).fill(0, static_cast<int>(bar.size().y), colour);
    }
    return partBetween(first, end);
}

void Frame::paintOverCanvas(const Room &room, const Settings &settings, bool isPlain)
{
    wordsDisplay.paint(pixels, drawing, settings,
                       {.plain = isPlain, .over = Field{room.canvas.size() * room.unit}, .unit = room.unit},
                       parallelFor);
}

} // namespace sw
