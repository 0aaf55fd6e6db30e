#include "editor/levels/TemplatePlacing.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/levels/Placing.h"

namespace sw {
namespace {

bool isFlownAnywhere(const Project &project, Kind kind)
{
    return std::ranges::any_of(project.levels, [&](const Shared<Level> &level) {
        return flownKindIn(project, level->id) == kind ||
               std::ranges::count(level->bodies, kind, &PlacedBody::kind) > 0;
    });
}

/// Whatever touched, sought or read the one kind now does so with the other.
void passOnThePart(Project &project, Kind from, Kind to)
{
    const std::string before(project.nameOf(from));
    const std::string after(project.nameOf(to));
    // Doors and landing pads put their rules among the player's.
    const Rules rules = project.rulesOf(from);
    const Names names(project);
    for (Rule rule : rules) {
        const std::optional<Kind> met = names.kind(rule.values.text(Property::With));
        if (rule.trigger == Trigger::Touch && met && !isBuiltIn(*met) && !rule.values.has(Property::In)) {
            rule.id = project.unusedRuleId();
            editRules(project, to).push_back(std::move(rule));
        }
    }
    if (isFlownAnywhere(project, from))
        lookForBoth(project, before, after);
    else
        renameMentions(project, NameSpace::Kinds, before, after);
    dropInvalid(project);
}

Selection placeAPlayer(Project &project, LevelId level, const std::vector<PlacedBody> &bodies)
{
    const Kind before = flownKindIn(project, level);
    const std::vector<std::size_t> ships = placedShipsOf(project, level);
    const std::size_t index = ships.empty() ? project.findLevel(level)->bodies.size() : ships.front();
    editLevel(project, level).bodies.edit([&](std::vector<PlacedBody> &all) {
        (index < all.size() ? all[index] : all.emplace_back()) = bodies.front();
    });
    placeAside(project, level, {bodies.begin() + 1, bodies.end()});
    passOnThePart(project, before, bodies.front().kind);
    return {index};
}

} // namespace

Selection placeTemplate(Project &project, LevelId level, const Template::Made &made, const Box &area,
                        const GameConfig &earlier)
{
    if (made.cover) {
        for (const PlacedBody &body : made.cover(project, project.settingsIn(level)))
            editLevel(project, level).bodies.push_back(body);
        return {project.findLevel(level)->bodies.size() - 1};
    }
    if (made.goal.type != GoalType::None && project.findLevel(level)->goal.type == GoalType::None)
        editLevel(project, level).goal = made.goal;
    const Kind first = made.bodies.front().kind;
    if (made.isLaidOut && Names(project).isControlled(first))
        return placeAPlayer(project, level, made.bodies);
    if (made.isLaidOut)
        return placeAside(project, level, made.bodies);
    const Selection added = placeClear(project, level, made.bodies, area, earlier);
    // Only the first, since a key and its door are not meant to move together.
    return added.empty() ? added : Selection{*added.begin()};
}

} // namespace sw
