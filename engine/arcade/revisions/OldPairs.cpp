#include "engine/arcade/revisions/OldPairs.h"

namespace sw::old {
namespace {

constexpr std::size_t builtInGroups = SceneryGroup + 1;

/// The groups that the bodies of a built-in kind and of its variant could be in.
Grid::Groups groupsOfFamily(Kind family)
{
    switch (family) {
    case Kind::Ship:
        return Grid::only(PlayersGroup);
    case Kind::Asteroid:
        return Grid::only(RocksGroup) | Grid::only(SceneryGroup);
    case Kind::Bullet:
        return Grid::only(PlayersGroup) | Grid::only(SaucersGroup);
    default:
        return Grid::only(SaucersGroup);
    }
}

} // namespace

GridGroups::GridGroups(const KindTable &kinds, bool versus) : isInATouch(kinds.rows().size())
{
    constexpr std::array<std::uint8_t, sideChoices.size()> groupOfSide{RocksGroup, PlayersGroup, SaucersGroup,
                                                                       RocksGroup};
    const auto sideOf = [](const KindRow &row) { return static_cast<std::size_t>(row.traits[Property::Side]); };
    std::size_t ownKinds = 0;
    for (const KindRow &row : kinds.rows()) {
        if (row.exists && !isBuiltIn(static_cast<Kind>(ofKinds.size())))
            ofKinds.push_back(
                static_cast<std::uint8_t>(builtInGroups + ownKinds++ % (Grid::mostGroups - builtInGroups)));
        else
            ofKinds.push_back(groupOfSide[sideOf(row)]);
    }

    meetings.resize(std::min(builtInGroups + ownKinds, Grid::mostGroups));
    const auto join = [this](Grid::Groups some, Grid::Groups others) {
        for (std::size_t group = 0; group < meetings.size(); ++group)
            meetings[group] |= (some & Grid::only(group) ? others : 0) | (others & Grid::only(group) ? some : 0);
    };
    const auto groupsOf = [&](Kind kind) {
        return isBuiltIn(kind) ? groupsOfFamily(familyOf(kind)) : Grid::only(ofKinds[kinds.indexOf(kind)]);
    };

    std::array<Grid::Groups, sideChoices.size()> bySide{0, Grid::only(PlayersGroup), Grid::only(SaucersGroup),
                                                        groupsOfFamily(Kind::Asteroid)};
    for (std::size_t index = 0; const KindRow &row : kinds.rows()) {
        const auto kind = static_cast<Kind>(index++);
        bySide[sideOf(row)] |= isBuiltIn(kind) ? 0 : groupsOf(kind);
        for (const Kind other : row.touches) {
            isInATouch[kinds.indexOf(kind)] = isInATouch[kinds.indexOf(other)] = true;
            join(groupsOf(kind), groupsOf(other));
        }
    }
    const auto [none, players, enemies, hazards] = bySide;
    join(players, enemies | hazards);
    join(enemies, hazards);
    join(Grid::only(RocksGroup), Grid::only(SceneryGroup));
    if (versus)
        join(players, players);
}

} // namespace sw::old
