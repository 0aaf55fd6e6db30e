#include "editor/document/Edits.h"

#include <map>
#include <utility>

namespace sw {
namespace {

template <class Id>
Id takeNext(Id &next)
{
    const Id id = next;
    next = static_cast<Id>(static_cast<std::uint32_t>(next) + 1);
    return id;
}

void mapRoles(Settings &settings, const std::function<ShapeId(ShapeId)> &map)
{
    for (std::size_t i = 0; i < roleTable.size(); ++i) {
        auto &ids = settings.roles[i];
        if (!ids)
            continue;
        std::ranges::transform(*ids, ids->begin(), map);
        std::erase(*ids, ShapeId::None);
        if (ids->empty() && !mayBeEmpty(static_cast<Role>(i)))
            ids.reset();
    }
}

/// A rule that matches none of the earlier ones gets an id from `next`.
void keepOrTakeRuleIds(Rules &rules, const Rules &earlier, RuleId &next)
{
    keepRuleIds(rules, earlier);
    const RuleId firstNew = unusedRuleId(earlier);
    for (Rule &rule : rules) {
        if (rule.id >= firstNew)
            rule.id = takeNext(next);
    }
}

void keepKindIds(Project &project, const Project &earlier, RuleId &nextRule)
{
    std::map<Kind, Kind> ids;
    Kind next = earlier.unusedKindId();
    for (Shared<KindDefinition> &shared : project.kinds) {
        KindDefinition &kind = shared.edit();
        const auto namesake = std::ranges::find(earlier.kinds, kind.name, &KindDefinition::name);
        const bool isKnown = namesake != earlier.kinds.end();
        keepOrTakeRuleIds(kind.rules, isKnown ? (*namesake)->rules : Rules(), nextRule);
        const Kind id = isBuiltIn(kind.id) ? kind.id : (isKnown ? (*namesake)->id : takeNext(next));
        if (id != kind.id)
            ids[std::exchange(kind.id, id)] = id;
    }
    const auto renumber = [&ids](Kind &kind) { kind = ids.contains(kind) ? ids[kind] : kind; };
    for (std::size_t i = 0; i < project.levels.size() && !ids.empty(); ++i) {
        Level &level = project.levels[i].edit();
        level.bodies.edit([&](std::vector<PlacedBody> &bodies) {
            for (PlacedBody &body : bodies)
                renumber(body.kind);
        });
        for (KindOverride &kind : level.kinds)
            renumber(kind.id);
        std::ranges::sort(level.kinds, {}, &KindOverride::id);
    }
}

} // namespace

Shape &editShape(Project &project, ShapeId id)
{
    const auto own = std::ranges::find(project.shapes, id, &Shape::id);
    if (own != project.shapes.end())
        return own->edit();
    keepingRoles(project, [&] { project.shapes.push_back(*project.findShape(id)); });
    return project.shapes.back().edit();
}

Level &editLevel(Project &project, LevelId id)
{
    return std::ranges::find(project.levels, id, &Level::id)->edit();
}

KindDefinition &editKind(Project &project, Kind id)
{
    const auto stated = std::ranges::find(project.kinds, id, &KindDefinition::id);
    if (stated != project.kinds.end())
        return stated->edit();
    return project.kinds.emplace_back(KindDefinition{id, std::string(project.nameOf(id))}).edit();
}

void restateKind(Project &project, Kind id, ShapeId shape, Properties values)
{
    moveToSettings(id, shape, values, project.settings);
    KindDefinition &kind = editKind(project, id);
    kind.shape = shape;
    kind.values = std::move(values);
    if (isBuiltIn(id) && kind == KindDefinition{id, kind.name})
        std::erase_if(project.kinds, [id](const Shared<KindDefinition> &each) { return each->id == id; });
}

Rules &editRules(Project &project, const RuleOwner &owner)
{
    if (const Kind *kind = std::get_if<Kind>(&owner))
        return editKind(project, *kind).rules;
    const LevelId level = std::get<LevelId>(owner);
    return level == LevelId::None ? project.rules : editLevel(project, level).rules;
}

Settings &editSettings(Project &project, LevelId scope)
{
    return scope == LevelId::None ? project.settings : editLevel(project, scope).overrides;
}

void keepingRoles(Project &project, const std::function<void()> &change)
{
    std::array<std::vector<ShapeId>, roleTable.size()> before;
    for (std::size_t i = 0; i < before.size(); ++i)
        before[i] = project.shapesOf(static_cast<Role>(i));
    change();
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (project.shapesOf(static_cast<Role>(i)) != before[i])
            project.settings.roles[i] = before[i];
    }
}

void mapShapeReferences(Project &project, const std::function<ShapeId(ShapeId)> &map)
{
    mapRoles(project.settings, map);
    for (Shared<KindDefinition> &kind : project.kinds) {
        if (const ShapeId id = kind->shape == ShapeId::None ? ShapeId::None : map(kind->shape); id != kind->shape)
            kind.edit().shape = id;
    }
    for (Shared<Level> &shared : project.levels) {
        Level level = *shared;
        mapRoles(level.overrides, map);
        for (KindOverride &kind : level.kinds)
            kind.shape = kind.shape == ShapeId::None ? ShapeId::None : map(kind.shape);
        level.bodies.edit([&map](std::vector<PlacedBody> &bodies) {
            for (PlacedBody &body : bodies)
                body.shape = body.shape == ShapeId::None ? ShapeId::None : map(body.shape);
        });
        if (level != *shared)
            shared = Shared(std::move(level));
    }
}

void keepIds(Project &project, const Project &earlier)
{
    std::map<ShapeId, ShapeId> ids;
    ShapeId nextShape = earlier.unusedShapeId();
    for (Shared<Shape> &shape : project.shapes) {
        const Shared<Shape> *namesake = earlier.findShape(shape->name);
        const ShapeId id = namesake ? (*namesake)->id : takeNext(nextShape);
        ids[shape->id] = id;
        shape.edit().id = id;
    }
    mapShapeReferences(project, [&ids](ShapeId id) { return ids.contains(id) ? ids[id] : id; });

    RuleId nextRule = earlier.unusedRuleId();
    LevelId nextLevel = earlier.unusedLevelId();
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        const Level *namesake = earlier.findLevel(project.levels[i]->name);
        // A level with a new name, at the position of a level that is gone, is taken to be that level renamed.
        if (!namesake && i < earlier.levels.size() && !project.findLevel(earlier.levels[i]->name))
            namesake = &*earlier.levels[i];
        Level &edited = project.levels[i].edit();
        edited.id = namesake ? namesake->id : takeNext(nextLevel);
        keepOrTakeRuleIds(edited.rules, namesake ? namesake->rules : Rules(), nextRule);
    }
    keepOrTakeRuleIds(project.rules, earlier.rules, nextRule);
    keepKindIds(project, earlier, nextRule);

    CounterId nextCounter = earlier.unusedCounterId();
    for (Counter &counter : project.counters) {
        const auto namesake = std::ranges::find(earlier.counters, counter.name, &Counter::name);
        counter.id = namesake == earlier.counters.end() ? takeNext(nextCounter) : namesake->id;
    }
}

std::string uniqueName(const std::string &wanted, const std::function<bool(const std::string &)> &isTaken,
                       std::string_view separator)
{
    // A copy of "rock-2" is "rock-3", not "rock-2-2".
    const std::string head = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    const bool isNumbered = head != wanted && head != separator && !head.empty() && head.ends_with(separator);
    const std::string stem = isNumbered ? head : wanted + std::string(separator);
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = stem + std::to_string(number);
    return name;
}

} // namespace sw
