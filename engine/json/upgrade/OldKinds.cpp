#include "engine/json/upgrade/OldKinds.h"

#include "engine/content/Names.h"

namespace sw {
namespace {

struct Variant {
    Kind of;
    Kind kind;
    std::array<std::string_view, 2> flags; ///< The flags that were both true on a placed body of this variant.
};

constexpr std::array variantTable{Variant{Kind::Asteroid, Kind::Wall, {"fixed", "indestructible"}},
                                  Variant{Kind::Saucer, Kind::SmallSaucer, {"small", "small"}},
                                  Variant{Kind::Bullet, Kind::SaucerBullet, {"hostile", "hostile"}}};

/// Up to version 2, a body of at most this size looked and sounded like a shot.
constexpr double sizeOfAShot = 5;

void nameVariant(JsonNode &body, Variants &placed)
{
    const auto isTrue = [&body](std::string_view key) { return body[key].asFlag() == true; };
    for (const Variant &variant : variantTable) {
        if (body["kind"].asText() != infoOf(variant.of).key || !std::ranges::all_of(variant.flags, isTrue))
            continue;
        body.find("kind")->value = infoOf(variant.kind).key;
        for (const std::string_view flag : variant.flags)
            body.erase(flag);
        placed.insert(variant.kind);
    }
    // On any other kind these flags had no effect, but they are part of old replays' hashes: see FrozenHash.h.
    for (const std::string_view flag : {"small", "hostile"}) {
        if (isTrue(flag))
            body.find(flag)->key = '$' + std::string(flag);
        else if (body[flag].asFlag().has_value())
            body.erase(flag);
    }
}

KindDefinition &entryOf(Project &project, Kind kind)
{
    const auto stated = std::ranges::find(project.kinds, kind, &KindDefinition::id);
    if (stated != project.kinds.end())
        return stated->edit();
    return project.kinds.emplace_back(KindDefinition{kind, std::string(infoOf(kind).key)}).edit();
}

/// `visit` also gets the kind that owns the rule, or null.
void editEachRule(Project &project, const std::function<void(Rule &, const KindDefinition *)> &visit)
{
    for (Rule &rule : project.rules)
        visit(rule, nullptr);
    for (Shared<Level> &level : project.levels) {
        for (Rule &rule : level.edit().rules)
            visit(rule, nullptr);
    }
    for (Shared<KindDefinition> &shared : project.kinds) {
        KindDefinition &kind = shared.edit();
        for (Rule &rule : kind.rules)
            visit(rule, &kind);
    }
}

/// Replaces the quantity `from` with `to` throughout a rule. Returns whether the rule used it.
bool replaceQuantity(Rule &rule, const std::string &from, const std::string &to)
{
    const Rule before = rule;
    const auto replaceIn = [&](Properties &values) {
        const Properties stated = values;
        for (const auto &[property, value] : stated.entries()) {
            if (infoOf(property).type == ValueType::Amount && value == Value(from))
                values.set(property, to);
        }
    };
    replaceIn(rule.values);
    forEachEffect(rule, [&](Effect &effect) { replaceIn(effect.values); });
    for (Condition &condition : rule.conditions) {
        if (condition.value == Value(from))
            condition.value = to;
        if (condition.bound == Value(from))
            condition.bound = to;
    }
    return rule != before;
}

/// The variants that can appear in a game of the project.
Variants variantsInPlay(const Project &project, Variants variants, Reading reading)
{
    // A replay may have been played without a level, even if the project has levels.
    if (reading == Reading::AsPlayed || project.levels.empty() || std::ranges::any_of(project.levels, &Level::spawn))
        variants.insert(Kind::SmallSaucer);
    bool hasFoesThatShoot = variants.contains(Kind::SmallSaucer);
    for (const Shared<Level> &level : project.levels)
        hasFoesThatShoot |= std::ranges::count(level->bodies, Kind::Saucer, &PlacedBody::kind) > 0;
    forEachProperties(project, [&](const Properties &values) {
        hasFoesThatShoot |= values.text(Property::Spawn) == infoOf(Kind::Saucer).key;
    });
    for (const Shared<KindDefinition> &kind : project.kinds) {
        const bool isAFoe = project.propertiesOf(kind->id).choice<Side>(Property::Side) >= Side::Enemy;
        for (const Rule &rule : kind->rules) {
            forEachEffect(rule, [&](const Effect &effect) {
                hasFoesThatShoot |= isAFoe && effect.values.text(Property::Spawn) == infoOf(Kind::Bullet).key;
            });
        }
    }
    if (hasFoesThatShoot)
        variants.insert(Kind::SaucerBullet);
    return variants;
}

/// In old versions, what a project added to a built-in kind applied to its variant too, so copy it to the variant.
void copyEntry(Project &project, const Variant &variant)
{
    const KindDefinition *entry = project.findKind(variant.of);
    if (!entry || project.findKind(variant.kind))
        return;
    KindDefinition copy{variant.kind, std::string(infoOf(variant.kind).key), ShapeId::None, entry->tags, {},
                        entry->rules};
    for (const Property property : {Property::Health, Property::Edge, Property::Weight, Property::Strength}) {
        if (entry->values.has(property))
            copy.values.set(property, entry->values.value(property));
    }
    project.kinds.emplace_back(std::move(copy));
}

/// Wherever the project refers to the built-in kind, makes it refer to the variant too.
void nameBoth(Project &project, const Variant &variant)
{
    const std::string name(infoOf(variant.of).key);
    const auto extend = [&](Properties &values) {
        const Properties stated = values;
        for (const auto &[property, value] : stated.entries()) {
            if (infoOf(property).type != ValueType::Kind && infoOf(property).namesKinds() && value == Value(name))
                values.set(property, NameList{name, std::string(infoOf(variant.kind).key)});
        }
    };
    for (Shared<KindDefinition> &kind : project.kinds)
        extend(kind.edit().values);

    // A quantity such as `count:` takes no list of kinds, so it gets a tag that both kinds carry.
    std::string tag = "any " + name;
    for (const Names names(project); names.selector(tag);)
        tag += '+';
    bool needsTag = false;
    editEachRule(project, [&](Rule &rule, const KindDefinition *) {
        extend(rule.values);
        forEachEffect(rule, [&](Effect &effect) { extend(effect.values); });
        for (const std::string prefix : {"count:", "distance:"})
            needsTag |= replaceQuantity(rule, prefix + name, prefix + tag);
    });
    if (needsTag) {
        entryOf(project, variant.of).tags.push_back(tag);
        entryOf(project, variant.kind).tags.push_back(tag);
    }
}

bool bounces(const Rule &rule)
{
    bool found = false;
    forEachEffect(rule, [&found](const Effect &effect) { found = found || effect.verb == Verb::Bounce; });
    return found;
}

/// Up to version 2, walls blocked nothing. They destroyed what they hit, and other bodies passed through unless a rule
/// bounced them. Those bodies become ghosts, so that they still pass through.
void keepMeaningOfWalls(Project &project)
{
    using enum Property;
    const Names names(project);
    const auto touchesWalls = [&names](const Rule &rule) {
        const std::optional<std::size_t> selector = names.selectorIn(rule.values.value(With));
        return rule.trigger == Trigger::Touch && selector &&
               std::ranges::count(names.selectors()[*selector], Kind::Wall) > 0;
    };
    for (Shared<KindDefinition> &kind : project.kinds) {
        const Properties &values = kind->values;
        const bool knowsOfSolids = std::ranges::any_of(PropertyRun{Solid, Mass}.all(),
                                                       [&](Property property) { return values.states(property); });
        const bool isBounced =
            std::ranges::any_of(kind->rules, [&](const Rule &rule) { return touchesWalls(rule) && bounces(rule); });
        if (!isBuiltIn(kind->id) && values.choice<sw::Side>(Side) == sw::Side::None && !values.flag(Fixed) &&
            !values.states(Control) && !knowsOfSolids && !isBounced)
            kind.edit().values.set(Ghost, 1.0);
    }
    // A body now bounces before its touch rules run. Its speed before the bounce is then `impact`, and no longer
    // `speed`.
    const std::string impact(infoOf(Quantity::Impact).key);
    editEachRule(project, [&](Rule &rule, const KindDefinition *kind) {
        if (touchesWalls(rule) && kind && !kind->values.flag(Ghost) &&
            names.quantity(impact)->quantity == Quantity::Impact &&
            names.quantity("speed")->quantity == Quantity::Speed)
            replaceQuantity(rule, std::string(infoOf(Quantity::Speed).key), impact);
    });
}

/// Whether the kind is an enemy that the player is meant to shoot. Such a kind must not become a shot, since shots pass
/// through other shots and need not be cleared.
bool isMeantToBeShot(const KindDefinition &kind, const Project &project)
{
    const bool isToBeCleared = std::ranges::any_of(project.levels, [&kind](const Shared<Level> &level) {
        return level->goal.type == GoalType::Clear && std::ranges::count(level->bodies, kind.id, &PlacedBody::kind) > 0;
    });
    return kind.values.choice<Side>(Property::Side) >= Side::Enemy && !kind.values.flag(Property::Indestructible) &&
           (isToBeCleared || kind.values.number(Property::Points) > 0);
}

/// An indestructible rock that was free to move stays a rock. In old versions it had a wall's colours and no lifetime,
/// so it is given those values.
void keepLookOfLooseWalls(Project &project)
{
    const auto isLoose = [](const PlacedBody &body) {
        return body.kind == Kind::Asteroid && body.values.flag(Property::Indestructible);
    };
    for (Shared<Level> &level : project.levels) {
        if (std::ranges::none_of(level->bodies, isLoose))
            continue;
        const Properties rock = project.propertiesOf(Kind::Asteroid, level->id);
        const Properties wall = project.propertiesOf(Kind::Wall, level->id);
        level.edit().bodies.edit([&](std::vector<PlacedBody> &bodies) {
            for (PlacedBody &body : bodies) {
                for (const Property property : {Property::Lifetime, Property::Colour, Property::Fill}) {
                    if (isLoose(body) && !body.values.states(property) && wall.value(property) != rock.value(property))
                        body.values.set(property, wall.value(property));
                }
            }
        });
    }
}

} // namespace

Variants nameVariants(JsonNode &root)
{
    Variants placed;
    const auto itemsOf = [](JsonNode &object, std::string_view key) {
        JsonNode::Member *list = object.find(key);
        return list ? list->value.editItems() : std::span<JsonNode>();
    };
    for (JsonNode &level : itemsOf(root, "levels")) {
        for (JsonNode &body : itemsOf(level, "bodies"))
            nameVariant(body, placed);
    }
    return placed;
}

void keepMeaningOfKinds(Project &project, const Variants &placed, Reading reading)
{
    const Variants inPlay = variantsInPlay(project, placed, reading);
    // All entries are copied first, since the copies also refer to kinds.
    for (const Variant &variant : variantTable) {
        if (inPlay.contains(variant.kind))
            copyEntry(project, variant);
    }
    for (const Variant &variant : variantTable) {
        if (inPlay.contains(variant.kind))
            nameBoth(project, variant);
    }
    if (inPlay.contains(Kind::Wall))
        keepMeaningOfWalls(project);
    keepLookOfLooseWalls(project);
    for (Shared<KindDefinition> &kind : project.kinds) {
        const Properties &values = kind->values;
        if (!isBuiltIn(kind->id) && values.number(Property::Size) <= sizeOfAShot && !values.states(Property::Shot) &&
            !isMeantToBeShot(*kind, project))
            kind.edit().values.set(Property::Shot, 1.0);
    }
}

} // namespace sw
