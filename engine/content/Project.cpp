#include "engine/content/Project.h"

#include "engine/content/BuiltInShapes.h"

namespace sw {
namespace {

template <class T, class Member, class Value>
const Shared<T> *find(const std::vector<Shared<T>> &items, Member T::*member, const Value &value)
{
    const auto found = std::ranges::find(items, value, member);
    return found == items.end() ? nullptr : &*found;
}

template <class Id, class T>
Id idAfter(const std::vector<Shared<T>> &items, Id highest)
{
    for (const Shared<T> &item : items)
        highest = std::max(highest, item->id);
    return static_cast<Id>(static_cast<std::uint32_t>(highest) + 1);
}

} // namespace

const Shared<Shape> *Project::findShape(ShapeId id) const
{
    // Until a shape is deleted, ids count up from the built-in ones.
    if (const std::size_t likely = static_cast<std::size_t>(id) - builtInShapes().size() - 1;
        likely < shapes.size() && shapes[likely]->id == id)
        return &shapes[likely];
    const auto *own = find(shapes, &Shape::id, id);
    return own ? own : find(builtInShapes(), &Shape::id, id);
}

const Shared<Shape> *Project::findShape(std::string_view name) const
{
    const auto *own = find(shapes, &Shape::name, name);
    return own ? own : find(builtInShapes(), &Shape::name, name);
}

const Shared<Mesh> *Project::findMesh(std::string_view name) const
{
    return find(meshes, &Mesh::name, name);
}

const Tune *Project::findTune(std::string_view name) const
{
    const auto found = std::ranges::find(tunes, name, &Tune::name);
    return found == tunes.end() ? nullptr : &*found;
}

const KindDefinition *Project::findKind(Kind id) const
{
    const auto *kind = find(kinds, &KindDefinition::id, id);
    return kind ? &**kind : nullptr;
}

std::string_view Project::nameOf(Kind id) const
{
    if (isBuiltIn(id))
        return infoOf(id).key;
    const KindDefinition *kind = findKind(id);
    return kind ? kind->name : std::string_view();
}

std::vector<Kind> Project::allKinds() const
{
    std::vector<Kind> all;
    for (std::size_t i = 0; i < builtInKinds.size(); ++i)
        all.push_back(static_cast<Kind>(i));
    for (const Shared<KindDefinition> &kind : kinds) {
        if (!isBuiltIn(kind->id))
            all.push_back(kind->id);
    }
    return all;
}

Properties Project::propertiesOf(Kind id, const Settings &inForce, const Level *level) const
{
    Properties values = initialProperties(id, inForce);
    if (const KindDefinition *kind = findKind(id))
        values.overrideWith(kind->values);
    if (const KindOverride *changed = level ? level->findOverride(id) : nullptr)
        values.overrideWith(changed->values);
    return values;
}

Properties Project::propertiesOf(Kind id, LevelId level) const
{
    return propertiesOf(id, settingsIn(level), findLevel(level));
}

Settings Project::settingsIn(LevelId level) const
{
    Settings inForce = settings;
    if (const Level *found = findLevel(level))
        inForce.overrideWith(found->overrides);
    return inForce;
}

const Shape &Project::shapeOf(const KindDefinition &kind) const
{
    const Shared<Shape> *own = findShape(kind.shape);
    return **(own ? own : findShape(roleTable[static_cast<std::size_t>(Role::Asteroid)].key));
}

const Level *Project::findLevel(LevelId id) const
{
    const auto *level = find(levels, &Level::id, id);
    return level ? &**level : nullptr;
}

const Level *Project::findLevel(std::string_view name) const
{
    const auto *level = find(levels, &Level::name, name);
    return level ? &**level : nullptr;
}

const Rules &Project::rulesOf(const RuleOwner &owner) const
{
    static const Rules none;
    if (const Kind *id = std::get_if<Kind>(&owner))
        return findKind(*id) ? findKind(*id)->rules : none;
    const LevelId id = std::get<LevelId>(owner);
    return id == LevelId::None ? rules : (findLevel(id) ? findLevel(id)->rules : none);
}

std::vector<ShapeId> Project::shapesOf(Role role) const
{
    if (const auto &stated = settings.role(role))
        return *stated;
    if (isForDangerous(role))
        return {};
    const std::string_view name = roleTable[static_cast<std::size_t>(role)].key;
    if (const auto *own = find(shapes, &Shape::name, name))
        return {(*own)->id};
    if (role == Role::SmallSaucer)
        return shapesOf(Role::Saucer);
    std::vector<ShapeId> ids;
    for (const Shared<Shape> &builtIn : builtInShapes()) {
        if (builtIn->name.starts_with(name))
            ids.push_back((*findShape(builtIn->name))->id);
    }
    return ids;
}

ShapeId Project::unusedShapeId() const
{
    return idAfter(shapes, std::max(builtInShapes().back()->id, usedIds.shape));
}

LevelId Project::unusedLevelId() const
{
    return idAfter(levels, usedIds.level);
}

Kind Project::unusedKindId() const
{
    return idAfter(kinds, usedIds.kind);
}

CounterId Project::unusedCounterId() const
{
    CounterId highest = usedIds.counter;
    for (const Counter &counter : counters)
        highest = std::max(highest, counter.id);
    return static_cast<CounterId>(static_cast<std::uint32_t>(highest) + 1);
}

RuleId Project::unusedRuleId() const
{
    auto unused = static_cast<RuleId>(static_cast<std::uint32_t>(usedIds.rule) + 1);
    unused = std::max(unused, sw::unusedRuleId(rules));
    for (const Shared<KindDefinition> &kind : kinds)
        unused = std::max(unused, sw::unusedRuleId(kind->rules));
    for (const Shared<Level> &level : levels)
        unused = std::max(unused, sw::unusedRuleId(level->rules));
    return unused;
}

void forEachRule(const Project &project, const std::function<void(const Rule &)> &visit)
{
    std::ranges::for_each(project.rules, std::cref(visit));
    for (const Shared<KindDefinition> &kind : project.kinds)
        std::ranges::for_each(kind->rules, std::cref(visit));
    for (const Shared<Level> &level : project.levels)
        std::ranges::for_each(level->rules, std::cref(visit));
}

void forEachProperties(const Project &project, const std::function<void(const Properties &)> &visit)
{
    forEachRule(project, [&visit](const Rule &rule) {
        visit(rule.values);
        forEachEffect(rule, [&visit](const Effect &effect) { visit(effect.values); });
    });
    for (const Shared<KindDefinition> &kind : project.kinds)
        visit(kind->values);
    for (const Shared<Level> &level : project.levels) {
        for (const KindOverride &kind : level->kinds)
            visit(kind.values);
        for (const PlacedBody &body : level->bodies)
            visit(body.values);
    }
}

Project shapeAlone(const Project &project, ShapeId id)
{
    Project alone{.shapes = {*project.findShape(id)}};
    if (std::ranges::count(project.shapesOf(Role::Asteroid), id) > 0)
        alone.settings.role(Role::Asteroid) = {id};
    return alone;
}

void spellOut(Project &project)
{
    Settings &settings = project.settings;
    for (std::size_t i = 0; i < settingTable.size(); ++i)
        settings.values[i] = settings.value(SettingKey(i));
    for (const SoundInfo &sound : soundTable) {
        const Properties all = settings.sound(sound.key);
        for (const Property property : SoundDefinition::properties.all())
            settings.editSound(std::string(sound.key)).values.set(property, all.value(property));
    }
    for (std::size_t i = 0; i < curveTable.size(); ++i)
        settings.setCurve(static_cast<CurveId>(i), settings.curve(static_cast<CurveId>(i)));
    for (std::size_t i = 0; i < roleTable.size(); ++i) {
        // A role of Dangerous has no default to state.
        if (!isForDangerous(static_cast<Role>(i)))
            settings.roles[i] = project.shapesOf(static_cast<Role>(i));
    }
    for (const auto &role : settings.roles) {
        for (const ShapeId id : role.value_or(std::vector<ShapeId>())) {
            if (!find(project.shapes, &Shape::id, id))
                project.shapes.push_back(*project.findShape(id));
        }
    }
}

} // namespace sw
