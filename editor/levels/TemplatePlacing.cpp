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

/// Hands the player's part from one kind to another: whatever touched, sought or read `from` now does so with `to`.
void passOnThePart(Project &project, Kind from, Kind to)
{
    const std::string before(project.nameOf(from));
    const std::string after(project.nameOf(to));
    // Copy the touch rules that templates such as doors and landing pads add to the player's kind.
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

/// Templates are laid out for the default field. On another field, a layout near an edge keeps its distance from that
/// edge.
std::vector<PlacedBody> fittedToTheField(std::vector<PlacedBody> bodies, const Settings &settings)
{
    const auto halfOf = [](const Settings &of) {
        return Vec(of.number("field.width"), of.number("field.height")) / 2.0;
    };
    const Vec usual = halfOf({});
    const Vec half = halfOf(settings);
    Box layout;
    for (const PlacedBody &body : bodies)
        layout.add(body.position);
    for (int axis = 0; axis < 2; ++axis) {
        const double centre = layout.centre()[axis];
        const double shift = std::abs(centre) > usual[axis] / 2 ? (half - usual)[axis] * std::copysign(1, centre) : 0;
        // Scale down a layout that would not fit.
        const double farthest = std::max(-(layout.min[axis] + shift), layout.max[axis] + shift);
        const double scale = farthest > half[axis] ? half[axis] / usual[axis] : 1;
        for (PlacedBody &body : bodies)
            body.position[axis] = std::round((body.position[axis] + shift) * scale);
    }
    return bodies;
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

void takeOverFromTheShip(Project &project, Kind kind)
{
    bool hasTakenOver = false;
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        const LevelId level = project.levels[i]->id;
        const auto kindAt = [&](std::size_t index) { return project.levels[i]->bodies[index].kind; };
        const std::vector<std::size_t> ships = placedShipsOf(project, level);
        const auto own = std::ranges::find(ships, kind, kindAt);
        if (own == ships.end() || std::ssize(ships) <= project.settingsIn(level).integer("game.players"))
            continue;
        const auto ship = std::ranges::find(ships, usualKind::player, kindAt);
        if (ship == ships.end())
            continue;
        editLevel(project, level).bodies.edit([&](std::vector<PlacedBody> &bodies) {
            eraseSelected(bodies, Selection{*ship});
        });
        hasTakenOver = true;
    }
    if (hasTakenOver)
        passOnThePart(project, usualKind::player, kind);
}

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
    if (made.isLaidOut) {
        const std::vector<PlacedBody> bodies = fittedToTheField(made.bodies, project.settingsIn(level));
        return Names(project).isControlled(bodies.front().kind) ? placeAPlayer(project, level, bodies)
                                                                : placeAside(project, level, bodies);
    }
    const Selection added = placeClear(project, level, made.bodies, area, earlier);
    // Select only the first body, because bodies such as a key and its door are not meant to move together.
    return added.empty() ? added : Selection{*added.begin()};
}

} // namespace sw
