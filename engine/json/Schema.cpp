#include "engine/json/Schema.h"

#include "engine/json/ProjectReader.h"
#include "engine/json/ValueJson.h"

#include <algorithm>

namespace sw {
namespace {

using JsonLayout = JsonNode::Layout;
using Members = std::vector<JsonNode::Member>;

JsonNode with(JsonNode node, const Members &members)
{
    for (const auto &[key, value] : members)
        node.add(key, value);
    return node;
}

JsonNode line(const Members &members)
{
    return JsonNode::object(members, JsonLayout::OneLine);
}

constexpr auto list = JsonNode::line;

JsonNode typed(std::string_view type)
{
    return line({{"type", type}});
}

JsonNode described(JsonNode node, std::string_view description)
{
    return with(std::move(node), {{"description", description}});
}

JsonNode defined(const std::string &name)
{
    return line({{"$ref", "#/definitions/" + name}});
}

JsonNode anyOf(const std::vector<JsonNode> &types)
{
    return line({{"anyOf", list(types)}});
}

JsonNode orNull(const JsonNode &node)
{
    return anyOf({node, typed("null")});
}

JsonNode number(const Range &range, std::string_view type = "number")
{
    return with(typed(type), {{"minimum", range.min}, {"maximum", range.max}});
}

template <class Table>
JsonNode oneOf(const Table &table)
{
    return line({{"enum", JsonNode::arrayOf(table, &Table::value_type::key, JsonLayout::OneLine)}});
}

JsonNode array(const JsonNode &items, std::size_t least, std::size_t most)
{
    return with(typed("array"), {{"items", items}, {"minItems", least}, {"maxItems", most}});
}

JsonNode object(const Members &properties, const std::vector<JsonNode> &required = {})
{
    return JsonNode::object({{"type", "object"},
                             {"required", required.empty() ? JsonNode() : list(required)},
                             {"properties", JsonNode::object(properties)}});
}

JsonNode name()
{
    return with(typed("string"), {{"minLength", 1}});
}

/// The `properties` of the object at a dotted path. Missing objects on the path are created.
JsonNode &propertiesAt(JsonNode &schema, std::string_view path)
{
    JsonNode &properties = schema.section("properties");
    if (path.empty())
        return properties;
    const std::string_view key = path.substr(0, path.find('.'));
    JsonNode &section = properties.section(key);
    if (section.isEmpty())
        section.add("type", "object");
    return propertiesAt(section, path.substr(std::min(key.size() + 1, path.size())));
}

/// The schema of a value's type, without the null that the value may also allow.
JsonNode typeOf(const ValueInfo &info)
{
    const JsonNode pair = array(anyOf({number(info.range), name()}), 2, 2);
    switch (info.type) {
    case ValueType::Number:
    case ValueType::Integer:
        return number(info.range, info.type == ValueType::Number ? "number" : "integer");
    case ValueType::Flag:
        return typed("boolean");
    case ValueType::Choice:
        return oneOf(info.choices);
    case ValueType::Colour:
        // Draft 7 ignores any keys beside a `$ref`, so the reference is wrapped in `allOf`.
        return line({{"allOf", list({defined("colour")})}});
    case ValueType::Edges:
        return anyOf({oneOf(info.choices), array(oneOf(info.choices), 2, 2), array(oneOf(info.choices), 4, 4)});
    case ValueType::Point:
        return pair;
    case ValueType::Place:
        return anyOf({oneOf(info.choices), pair});
    case ValueType::Amount:
        return info.key == infoOf(Property::To).key ? anyOf({number(info.range), typed("string"), pair,
                                                             typed("boolean"), array(name(), 1, limits::kindsPerList)})
                                                    : anyOf({number(info.range), name(), pair});
    case ValueType::Text:
        return with(typed("string"), {{"maxLength", limits::formulaLetters}});
    case ValueType::Kinds:
    case ValueType::Who:
    case ValueType::States:
        return anyOf({name(), array(name(), 1, limits::kindsPerList)});
    case ValueType::Shapes:
        return anyOf({name(), array(name(), 1, limits::frames)});
    case ValueType::Effects:
        return array(defined("effect"), 1, limits::effectsPerList);
    default:
        return name();
    }
}

/// Adds a setting or a property to an object's schema, and returns what was added.
JsonNode &addValue(JsonNode &schema, const ValueInfo &info)
{
    const JsonNode type = info.mayBeNone ? orNull(typeOf(info)) : typeOf(info);
    return propertiesAt(schema, info.section()).add(info.name(), described(type, info.help.source));
}

JsonNode withProperties(JsonNode schema, PropertyRun run)
{
    for (const Property property : run.all()) {
        const std::string_view section = infoOf(property).section();
        // A null switches a whole nested object off.
        if (!section.empty() && !propertiesAt(schema, {})[section].exists())
            propertiesAt(schema, {}).add(section, JsonNode::object({{"type", list({"object", "null"})}}));
        addValue(schema, infoOf(property));
    }
    return schema;
}

JsonNode sounds()
{
    JsonNode schema = with(object({}), {{"patternProperties", JsonNode::object({{"^[^$]", defined("sound")}})}});
    for (const SoundInfo &sound : soundTable)
        propertiesAt(schema, {})
            .add(sound.key, line({{"title", sound.label.source}, {"allOf", list({defined("sound")})}}));
    return schema;
}

JsonNode curveSchema(const Range &ofX, const Range &ofY, bool canFollowTime)
{
    const JsonNode point = array(list({number(ofX), number(ofY), oneOf(easingChoices)}), 2, 3);
    JsonNode curve = object({{"points", array(point, 1, limits::curvePoints)},
                             {"extend", described(typed("boolean"), "Goes on at the last slope.")}},
                            {"points"});
    if (canFollowTime)
        propertiesAt(curve, {}).add("follows",
                                    described(oneOf(followsChoices), "What x is. Time is the level's seconds."));
    return curve;
}

JsonNode settings()
{
    JsonNode schema = object({});
    for (std::size_t i = 0; i < roleTable.size(); ++i) {
        const auto role = static_cast<Role>(i);
        const JsonNode several = anyOf({name(), array(name(), 1, limits::shapes)});
        propertiesAt(schema, "roles")
            .add(roleTable[i].key,
                 described(role == Role::Asteroid ? several : (mayBeEmpty(role) ? orNull(name()) : name()),
                           std::string(roleTable[i].label.source) + ": a shape's name."));
    }
    for (std::size_t i = 0; i < settingTable.size(); ++i) {
        const ValueInfo &info = settingTable[i];
        const std::string unit = *info.unit.source ? std::string(" (") + info.unit.source + ')' : "";
        JsonNode &setting = addValue(schema, info);
        setting.add("default", valueNode(Settings().value(SettingKey(i)), info));
        setting.add("title", info.label.source + unit);
    }
    propertiesAt(schema, {}).add("sounds", sounds());
    for (const CurveInfo &info : curveTable) {
        const JsonNode curve = curveSchema(info.x.range, info.y.range, &info != &infoOf(CurveId::Drag));
        propertiesAt(schema, "curves").add(info.key, described(curve, info.help.source));
    }
    const JsonNode own =
        described(curveSchema(scoreAxis.range, OwnCurve::range, true), "Formulas read a curve by its name.");
    propertiesAt(schema, {}).section("curves").add("patternProperties", JsonNode::object({{"^\\$", true}}));
    propertiesAt(schema, {}).section("curves").add("additionalProperties", own);
    return schema;
}

JsonNode effectSchema()
{
    std::vector<JsonNode> verbs;
    for (const VerbInfo &verb : verbTable) {
        std::vector<JsonNode> required{verb.key};
        for (const Property property : verb.arguments()) {
            if (infoOf(property).required)
                required.push_back(infoOf(property).key);
        }
        verbs.push_back(line({{"required", list(required)}}));
    }
    JsonNode schema = withProperties(object({}), {Property::Spawn, Property::RodLength});
    const JsonNode assignments =
        with(typed("object"), {{"additionalProperties", orNull(typeOf(infoOf(Property::To)))}});
    propertiesAt(schema, {}).find("set")->value =
        described(anyOf({name(), assignments}),
                  std::string(infoOf(Property::Set).help.source) + " On a spawn, it gives each new body these values.");
    return with(schema, {{"oneOf", JsonNode::array(verbs)}});
}

JsonNode rule()
{
    const JsonNode side = anyOf({typed("number"), name()});
    const JsonNode condition = anyOf({name(), array(list({side, oneOf(comparisonTable), side}), 3, 3)});
    const JsonNode effects = array(defined("effect"), 0, limits::effectsPerList);
    return withProperties(object({{"on", oneOf(triggerTable)},
                                  {"if", described(array(condition, 0, limits::conditionsPerRule),
                                                   "Each is a formula, or [value, comparison, value]. All must hold.")},
                                  {"do", effects},
                                  {"else", effects}},
                                 {"on", "do"}),
                          {Property::With, Property::Off});
}

JsonNode rules()
{
    return array(defined("rule"), 0, limits::rulesPerList);
}

/// An object that takes a shape and every property of a body, besides these members.
JsonNode likeABody(const Members &members, const std::vector<JsonNode> &required = {})
{
    return with(object(members, required), {{"allOf", list({defined("bodyProperties")})}});
}

JsonNode kind()
{
    return likeABody({{"name", name()},
                      {"tags", described(array(name(), 0, limits::tagsPerKind), "More names for it, in rules.")},
                      {"states", described(array(name(), 0, limits::statesPerKind), "A body begins in the first.")},
                      {"rules", rules()}},
                     {"name"});
}

JsonNode overrides()
{
    const JsonNode kinds = with(typed("object"), {{"patternProperties", JsonNode::object({{"^[^$]", likeABody({})}})}});
    return with(object({{"kinds", described(kinds, "What this level changes of each kind, by the kind's name.")}}),
                {{"allOf", list({defined("settings")})}});
}

JsonNode path()
{
    return object(
        {{"points", described(array(array(number({-1, 1}), 2, 2), 2, limits::pointsPerShape),
                              "Each is [x, y]. y grows downwards, so a ship's nose is at [0, -1].")},
         {"closed", described(typed("boolean"), "The last point joins the first. The default is true.")},
         {"solid", described(typed("boolean"), "It collides. The default is true.")},
         {"colour", defined("colour")},
         {"fill", defined("colour")},
         {"hole", described(typed("boolean"), "It is cut out of the closed paths before it.")},
         {"width", described(number(pathWidthRange), "A factor on the line's weight. 0 draws the fill alone.")},
         {"height", described(number(pathHeightRange), "Its thickness in 3D, in the shape's units.")},
         {"lift", described(number(pathLiftRange), "How far its middle is raised in 3D, in the shape's units.")}},
        {"points"});
}

JsonNode mesh()
{
    const JsonNode corner = number({0, limits::verticesPerMesh - 1}, "integer");
    const JsonNode run =
        array(list({number({0, limits::facesPerMesh - 1}, "integer"), orNull(defined("colour"))}), 2, 2);
    return object({{"name", name()},
                   {"role", oneOf(meshRoleChoices)},
                   {"vertices", described(array(array(number({-1, 1}), 3, 3), 1, limits::verticesPerMesh),
                                          "Each is [x, y, z]. y is up, and the nose points along -z.")},
                   {"faces", described(array(array(corner, 3, limits::cornersPerFace), 1, limits::facesPerMesh),
                                       "Each lists its vertices, counted from 0, anticlockwise as seen from outside.")},
                   {"colours", described(array(run, 0, limits::facesPerMesh), "Each is [first face, colour].")}},
                  {"name", "vertices", "faces"});
}

JsonNode body()
{
    const auto either = [](double most) { return number({-most, most}); };
    return likeABody(
        {{"kind", described(anyOf({oneOf(builtInKinds), name()}), "A built-in kind, or one of the project's.")},
         {"position", described(array(either(limits::position), 2, 2), "From the field's centre.")},
         {"velocity", described(array(either(limits::speed), 2, 2), "Units a second.")},
         {"counters", described(with(typed("object"), {{"additionalProperties", typed("number")}}),
                                "The starts of the counters that each body has.")},
         {"angle", described(either(limits::angle), "Degrees clockwise, with 0 pointing up.")}},
        {"kind"});
}

JsonNode level()
{
    JsonNode goal = object({{"type", oneOf(goalTable)}}, {"type"});
    for (const GoalInfo &info : std::span(goalTable).subspan(1))
        propertiesAt(goal, {}).add(info.targetKey, described(number(info.range), info.label.source));
    return object(
        {{"name", name()},
         {"hint", described(typed("string"), "A line shown as the level starts.")},
         {"spawn", described(typed("boolean"), "Rocks and saucers arrive by themselves. The default is true.")},
         {"goal", goal},
         {"music", described(orNull(name()), "The level's tune, or null for silence. The default is the project's.")},
         {"overrides", overrides()},
         {"rules", rules()},
         {"bodies", array(defined("body"), 0, limits::bodiesPerLevel)}},
        {"name"});
}

JsonNode intro()
{
    return described(with(typed("string"), {{"maxLength", limits::introLetters}}), "A few lines for the title screen.");
}

JsonNode controls()
{
    JsonNode node = object({});
    for (const Choice &control : gameControlTable)
        node.section("properties").add(control.key, typed("string"));
    return described(node, "The game's own words for its controls, in the key help and on the touch buttons.");
}

/// Makes every object below `node` refuse keys that it does not name, except for those that start with `$`. The
/// definitions `settings` and `bodyProperties` stay open, because other objects extend them. Those objects list the
/// inherited keys again.
void closeObjects(JsonNode &node, const JsonNode &definitions)
{
    for (JsonNode::Member &member : node.editMembers()) {
        if (member.key != "settings" && member.key != "bodyProperties")
            closeObjects(member.value, definitions);
        else
            closeObjects(member.value.section("properties"), definitions);
    }
    if (!node["properties"].exists() || node["patternProperties"].exists())
        return;
    if (const auto base = node["allOf"][0]["$ref"].asText()) {
        for (const JsonNode::Member &member : definitions[base->substr(base->rfind('/') + 1)]["properties"].members())
            node.section("properties").add(member.key, true);
    }
    node.add("patternProperties", line({{"^\\$", true}}));
    node.add("additionalProperties", false);
}

} // namespace

std::string writeSchema()
{
    JsonNode root = JsonNode::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                                      {"title", "Starwright project"},
                                      {"type", "object"},
                                      {"required", list({"format"})},
                                      {"allOf", list({defined("settings")})}});
    root.add("properties", JsonNode::object({{"format", line({{"const", "starwright"}})},
                                             {"version", number({1, formatVersion}, "integer")},
                                             {"title", typed("string")},
                                             {"author", typed("string")},
                                             {"intro", intro()},
                                             {"controls", controls()},
                                             {"shapes", array(defined("shape"), 0, limits::shapes)},
                                             {"meshes", array(defined("mesh"), 0, limits::meshes)},
                                             {"tunes", array(defined("tune"), 0, limits::tunes)},
                                             {"music", described(orNull(name()), "The name of the game's tune.")},
                                             {"counters", array(defined("counter"), 0, limits::counters)},
                                             {"kinds", array(defined("kind"), 0, limits::kinds + builtInKinds.size())},
                                             {"rules", rules()},
                                             {"levels", array(defined("level"), 0, limits::levels)}}));
    root.add(
        "definitions",
        JsonNode::object(
            {{"colour", with(typed("string"), {{"pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"}})},
             {"shape", object({{"name", name()}, {"paths", array(defined("path"), 1, limits::pointsPerShape)}},
                              {"name", "paths"})},
             {"path", path()},
             {"mesh", mesh()},
             {"counter", withProperties(object({{"name", name()}}, {"name"}), Counter::properties)},
             {"sound", withProperties(object({}), SoundDefinition::properties)},
             {"tune", withProperties(object({{"name", name()}}, {"name"}), Tune::properties)},
             {"bodyProperties",
              withProperties(object({{"shape", described(name(), "A kind's default is the shape of its own name.")}}),
                             bodyProperties)},
             {"kind", kind()},
             {"rule", rule()},
             {"effect", effectSchema()},
             {"level", level()},
             {"body", body()},
             {"settings", settings()}}));
    closeObjects(root, JsonNode(root["definitions"]));
    return root.toBytes();
}

} // namespace sw
