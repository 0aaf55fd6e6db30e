#include "engine/json/ProjectWriter.h"

#include "engine/json/MeshJson.h"
#include "engine/json/ProjectReader.h"
#include "engine/json/RuleJson.h"

#include <map>

namespace sw {
namespace {

using JsonLayout = JsonNode::Layout;

JsonNode nameNode(ShapeId id, const Project &project)
{
    return (*project.findShape(id))->name;
}

JsonNode pathNode(const Path &path)
{
    JsonNode node = JsonNode::object({{"closed", path.closed ? JsonNode() : false},
                                      {"solid", path.solid ? JsonNode() : false},
                                      {"colour", JsonNode::colour(path.colour)},
                                      {"fill", JsonNode::colour(path.fill)},
                                      {"hole", path.hole ? true : JsonNode()},
                                      {"width", path.width == 1 ? JsonNode() : path.width},
                                      {"height", path.height ? *path.height : JsonNode()},
                                      {"lift", path.lift ? *path.lift : JsonNode()}});
    node.add("points", JsonNode::arrayOf(path.points, std::identity()));
    node.merge(path.extras);
    return node;
}

JsonNode shapeNode(const Shared<Shape> &shape)
{
    JsonNode node = JsonNode::object();
    node.add("name", shape->name);
    node.add("paths", JsonNode::arrayOf(shape->paths, pathNode));
    node.merge(shape->extras);
    return node;
}

JsonNode curveNode(const Curve &curve)
{
    JsonNode node = JsonNode::object();
    JsonNode &points = node.add("points", JsonNode::array());
    for (const CurvePoint &point : curve.points) {
        JsonNode &item = points.add(JsonNode::line({point.x, point.y}));
        if (point.easing != Easing::Linear)
            item.add(easingChoices[static_cast<std::size_t>(point.easing)].key);
    }
    node.add("extend", curve.extends);
    if (curve.followsTime)
        node.add("follows", followsChoices.back().key);
    return node;
}

JsonNode roleNode(Role role, const std::vector<ShapeId> &ids, const Project &project)
{
    if (role != Role::Asteroid)
        return ids.empty() ? JsonNode(nullptr) : nameNode(ids.front(), project);
    return JsonNode::arrayOf(ids, [&project](ShapeId id) { return nameNode(id, project); }, JsonLayout::OneLine);
}

JsonNode kindNode(const KindDefinition &kind, const Project &project)
{
    JsonNode node = JsonNode::object();
    node.add("name", kind.name);
    const bool needsNoShape =
        isBuiltIn(kind.id) || (kind.shape == ShapeId::None && kind.values.has(Property::BodyText));
    if (needsNoShape ? kind.shape != ShapeId::None : project.shapeOf(kind).name != kind.name)
        node.add("shape", project.shapeOf(kind).name);
    node.addUnlessEmpty("tags", JsonNode::line({kind.tags.begin(), kind.tags.end()}));
    node.addUnlessEmpty("states", JsonNode::line({kind.states.begin(), kind.states.end()}));
    addProperties(node, kind.values);
    node.addUnlessEmpty("rules", JsonNode::arrayOf(kind.rules, ruleNode));
    node.merge(kind.extras);
    return node;
}

void addSettings(JsonNode &node, const Settings &settings, const Project &project)
{
    for (std::size_t i = 0; i < roleTable.size(); ++i) {
        if (const auto &ids = settings.roles[i])
            node.section("roles").add(roleTable[i].key, roleNode(static_cast<Role>(i), *ids, project));
    }
    for (std::size_t i = 0; i < settingTable.size(); ++i) {
        if (const std::optional<Value> &value = settings.values[i])
            node.section(settingTable[i].section()).add(settingTable[i].name(), valueNode(*value, settingTable[i]));
    }
    for (const SoundDefinition &sound : settings.sounds) {
        JsonNode &entry = node.section("sounds").add(sound.name, JsonNode::object({}, JsonLayout::OneLine));
        addProperties(entry, sound.values);
        entry.merge(sound.extras);
    }
    for (std::size_t i = 0; i < curveTable.size(); ++i) {
        if (const auto &curve = settings.curves[i])
            node.section("curves").add(curveTable[i].key, curveNode(*curve));
    }
    for (const OwnCurve &own : settings.ownCurves)
        node.section("curves").add(own.name, curveNode(own.curve)).merge(own.extras);
}

JsonNode tuneNode(const Tune &tune)
{
    JsonNode node = JsonNode::object({{"name", tune.name}}, JsonLayout::OneLine);
    addProperties(node, tune.values);
    node.merge(tune.extras);
    return node;
}

JsonNode goalNode(const Goal &goal)
{
    JsonNode node = JsonNode::object({}, JsonLayout::OneLine);
    node.add("type", goal.info().key);
    if (goal.type != GoalType::None)
        node.add(goal.info().targetKey, goal.target);
    node.merge(goal.extras);
    return node;
}

JsonNode overrideNode(const KindOverride &kind, const Project &project)
{
    JsonNode node = JsonNode::object({}, JsonLayout::OneLine);
    if (kind.shape != ShapeId::None)
        node.add("shape", nameNode(kind.shape, project));
    addProperties(node, kind.values);
    node.merge(kind.extras);
    return node;
}

JsonNode levelNode(const Level &level, const Project &project)
{
    JsonNode node = JsonNode::object();
    node.add("name", level.name);
    node.addUnlessEmpty("hint", level.hint);
    node.add("spawn", level.spawn);
    if (level.goal.type != GoalType::None || level.goal.extras.keys)
        node.add("goal", goalNode(level.goal));
    if (level.music)
        node.add("music", level.music->empty() ? JsonNode(nullptr) : JsonNode(*level.music));
    JsonNode overrides = JsonNode::object();
    addSettings(overrides, level.overrides, project);
    for (const KindOverride &kind : level.kinds)
        overrides.section("kinds").add(project.nameOf(kind.id), overrideNode(kind, project));
    overrides.merge(level.overrides.extras);
    node.addUnlessEmpty("overrides", std::move(overrides));
    node.add("bodies", writeBodies(level.bodies, project, Zeros::Omitted));
    node.addUnlessEmpty("rules", JsonNode::arrayOf(level.rules, ruleNode));
    node.merge(level.extras);
    return node;
}

} // namespace

JsonNode writeBodies(const PlacedBodies &bodies, const Project &project, Zeros zeros)
{
    JsonNode list = JsonNode::array();
    std::map<ShapeId, JsonNode> names;
    for (const PlacedBody &body : bodies) {
        JsonNode &node = list.add(JsonNode::object({}, JsonLayout::OneLine));
        node.add("kind", project.nameOf(body.kind));
        if (body.shape != ShapeId::None) {
            if (!names.contains(body.shape))
                names.emplace(body.shape, nameNode(body.shape, project));
            node.add("shape", names.at(body.shape));
        }
        node.add("position", body.position);
        if (zeros == Zeros::Written || body.velocity != Vec(0, 0))
            node.add("velocity", body.velocity);
        if (zeros == Zeros::Written || body.angle != 0)
            node.add("angle", body.angle);
        addProperties(node, body.values);
        JsonNode counters = JsonNode::object({}, JsonLayout::OneLine);
        for (const auto &[name, value] : body.counters)
            counters.add(name, value);
        node.addUnlessEmpty("counters", std::move(counters));
        node.merge(body.extras);
    }
    return list;
}

std::string writeProject(const Project &project)
{
    return projectNode(project).toBytes();
}

JsonNode projectNode(const Project &project)
{
    JsonNode root = JsonNode::object({{"format", "starwright"}, {"version", formatVersion}});
    root.addUnlessEmpty("title", project.title);
    root.addUnlessEmpty("author", project.author);
    root.addUnlessEmpty("intro", project.intro);
    for (std::size_t i = 0; i < gameControlTable.size(); ++i) {
        if (!project.controls[i].empty())
            root.section("controls").add(gameControlTable[i].key, project.controls[i]);
    }
    root.add("shapes", JsonNode::arrayOf(project.shapes, shapeNode));
    root.addUnlessEmpty("meshes", JsonNode::arrayOf(project.meshes, [](const auto &mesh) { return meshNode(*mesh); }));
    addSettings(root, project.settings, project);
    root.addUnlessEmpty("tunes", JsonNode::arrayOf(project.tunes, tuneNode));
    root.addUnlessEmpty("music", project.music);
    root.addUnlessEmpty("counters", JsonNode::arrayOf(project.counters, counterNode));
    const auto ofKind = [&](const Shared<KindDefinition> &kind) { return kindNode(*kind, project); };
    root.addUnlessEmpty("kinds", JsonNode::arrayOf(project.kinds, ofKind));
    root.addUnlessEmpty("rules", JsonNode::arrayOf(project.rules, ruleNode));
    const auto ofLevel = [&](const Shared<Level> &level) { return levelNode(*level, project); };
    root.addUnlessEmpty("levels", JsonNode::arrayOf(project.levels, ofLevel));
    root.merge(project.settings.extras);
    return root;
}

} // namespace sw
