#include "engine/json/upgrade/Upgrade.h"

#include "engine/content/Settings.h"

namespace sw {
namespace {

/// A key's path leaves out the indices of lists, and "levels.overrides." before a setting.
bool cameWithVersion2(const std::string &path)
{
    constexpr auto paths = std::to_array<std::string_view>(
        {"counters", "kinds", "rules", "levels.rules", "levels.bodies.health", "field.gravityX", "field.gravityY",
         "view", "game.players", "game.versus", "ship.dragWhileThrusting", "ship.steering", "hyperspace.saferAmong",
         "colours.secondShip"});
    const auto afterVersion1 = std::span(settingTable).subspan(SettingKey("dangerous.seed").index + 1);
    return std::ranges::count(paths, path) > 0 || (path.starts_with("curves.") && path.ends_with(".follows")) ||
           (path.starts_with("dangerous.") && std::ranges::count(afterVersion1, path, &SettingInfo::key) > 0);
}

bool isAListOfObjects(const JsonNode &value)
{
    return value.isArray() && std::ranges::all_of(value.items(), &JsonNode::isObject);
}

void setAside(JsonNode::Member &member, const JsonNode &object)
{
    std::string key = '$' + member.key;
    while (object[key].exists())
        key.insert(0, 1, '$');
    member.key = key;
}

void setLaterKeysAside(JsonNode &node, const JsonCursor &place, const std::string &parent, Reading reading)
{
    for (std::size_t index = 0; JsonNode & item : node.editItems()) {
        if (item.isObject())
            setLaterKeysAside(item, place.item(item, index), parent, reading);
        ++index;
    }
    for (JsonNode::Member &member : node.editMembers()) {
        const std::string path = pathTo(parent, member.key);
        const JsonCursor cursor = place.member(member.value, member.key);
        const bool isAList = path == "counters" || path == "kinds" || path == "rules" || path == "levels.rules";
        if (reading == Reading::AsPlayed && cameWithVersion2(path)) {
            setAside(member, node);
        } else if (isAList && !isAListOfObjects(member.value)) {
            setAside(member, node);
            cursor.report(problem::setAside, {member.key});
        } else {
            setLaterKeysAside(member.value, cursor, path == "levels.overrides" ? "" : path, reading);
        }
    }
}

} // namespace

JsonNode upgradeKeys(const JsonCursor &root, int version, Reading reading)
{
    JsonNode tree = root.value();
    if (version == 1)
        setLaterKeysAside(tree, root, "", reading);
    return tree;
}

} // namespace sw
