// What could happen between two bodies up to revision 2, and the groups of the collision grid that followed from that.
#pragma once

#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/revisions/OldKinds.h"

namespace sw::old {

inline bool couldHit(const Body &a, const Body &b, bool versus)
{
    const bool standStill = (a.active & b.active).has(Property::Fixed) && !(isBuiltIn(a.kind) && isBuiltIn(b.kind));
    return areFoes(a, b, versus) && !standStill && !(isBullet(a) && isBullet(b)) && !areRelated(a, b);
}

inline bool couldBounce(const Body &a, const Body &b, const LevelConfig &config)
{
    return isRock(a) && isRock(b) && config.flag("collision.rockBounce") &&
           !(a.active & b.active).has(Property::Fixed) && !areRelated(a, b);
}

/// The first groups of the grid. A project's own kinds took the rest in turn.
enum BuiltInGroup : std::uint8_t { PlayersGroup, SaucersGroup, RocksGroup, SceneryGroup };

/// The groups decide which pairs are left out when a heap uses up the budget, so a replay needs exactly these groups.
struct GridGroups {
    GridGroups(const KindTable &kinds, bool versus);

    std::vector<std::uint8_t> ofKinds; ///< By the index of a kind's row.
    std::vector<bool> isInATouch; ///< By the same index: the kind has a `touch` rule, or is named in one.
    std::vector<Grid::Groups> meetings; ///< For each group, those that its bodies can hit, bounce off or touch.
};

} // namespace sw::old
