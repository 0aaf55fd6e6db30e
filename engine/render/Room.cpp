#include "engine/render/Room.h"

#include "engine/render/Display.h"

#include <algorithm>
#include <array>

namespace sw {

Room Room::of(const Field &view)
{
    const double unit = viewUnit(view);
    const Box picture{-view.extent / (2 * unit), view.extent / (2 * unit)};
    return {unit, picture, picture, picture};
}

double Room::heightOf(double usualHeight) const
{
    constexpr double flattening = 20; // The higher it is, the less a title stands out.
    return std::max({usualHeight, letter, letter * (usualHeight + flattening) / (smallText + flattening)});
}

double Room::pitchOf(double usualHeight) const
{
    return heightOf(usualHeight) + (isCramped() ? 0.55 * letter : 13);
}

Box Room::spanBetween(double top, double bottom) const
{
    Box span{{safe.min.x, top}, {safe.max.x, bottom}};
    for (const Box &cover : covered) {
        if (cover.max.y < top || cover.min.y > bottom)
            continue;
        if (cover.centre().x < safe.centre().x)
            span.min.x = std::max(span.min.x, cover.max.x);
        else
            span.max.x = std::min(span.max.x, cover.min.x);
    }
    return {span.min + Vec(margin(), 0), span.max - Vec(margin(), 0)};
}

Box Room::clearArea() const
{
    Box area = safe;
    for (const Box &cover : covered) {
        if (!cover.touches(area))
            continue;
        const std::array sides{Box{area.min, {cover.min.x, area.max.y}}, Box{{cover.max.x, area.min.y}, area.max},
                               Box{area.min, {area.max.x, cover.min.y}}, Box{{area.min.x, cover.max.y}, area.max}};
        area = std::ranges::max(sides, {}, [](const Box &side) { return side.size().x * side.size().y; });
    }
    // On a large screen, keep the area centred on the picture.
    if (!isCramped()) {
        area.max.x = std::min(area.max.x, -area.min.x);
        area.min.x = -area.max.x;
    }
    return area.grown(-margin());
}

} // namespace sw
