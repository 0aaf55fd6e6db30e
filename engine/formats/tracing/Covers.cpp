#include "engine/formats/tracing/Covers.h"

namespace sw {
namespace {

std::vector<const Area *> areasOf(const std::vector<const Fill *> &fills)
{
    std::vector<const Area *> areas;
    for (const Fill *fill : fills)
        areas.push_back(&fill->area);
    return areas;
}

} // namespace

Covers::Covers(std::vector<Fill> &fills, Budget &budget) : m_fills(fills)
{
    for (std::size_t i = fills.size(); i-- > 0 && !budget.isSpent();) {
        Fill &fill = fills[i];
        if (fill.area.empty())
            continue;
        const Box box = boxOf(fill.area);
        // Neighbours that only touch, as pixels do, hide nothing of each other.
        const Box inner = box.grown(-std::min({seam, box.size().x / 4, box.size().y / 4}));
        fill.visible = difference(fill.area, areasOf(over(inner, fill.layer, budget)), budget);
        // A fill that is completely hidden is not needed as a cover.
        if (fill.isACover() && !fill.visible.empty())
            m_index.add(i, box);
    }
}

std::vector<const Fill *> Covers::near(const Box &box, Budget &budget) const
{
    constexpr std::int64_t stepsForEach = 10;
    std::vector<const Fill *> fills;
    if (budget.isSpent())
        return fills;
    for (const std::size_t index : m_index.touching(box))
        fills.push_back(&m_fills[index]);
    budget.spend(stepsForEach * std::ssize(fills));
    return fills;
}

std::vector<const Fill *> Covers::over(const Box &box, std::size_t layer, Budget &budget) const
{
    std::vector<const Fill *> fills = near(box, budget);
    std::erase_if(fills, [layer](const Fill *fill) { return fill->layer <= layer || fill->firstOfGroup > layer; });
    return fills;
}

bool Covers::fillUp(const Path &hole, const Fill &owner, Budget &budget) const
{
    // An earlier fill can be painted after the owner only if the owner has been cut out of it.
    const std::size_t lowest = owner.isACover() ? owner.firstOfGroup : owner.layer;
    std::vector<const Fill *> fills = near(hole.bounds(), budget);
    std::erase_if(fills, [lowest](const Fill *fill) {
        return fill->layer < lowest || qAlpha(fill->pigment.colour) < 255 * nearlyOpaque;
    });
    return difference({hole}, areasOf(fills), budget).empty();
}

} // namespace sw
