#include "engine/json/upgrade/OldKeys.h"

#include "engine/content/Problem.h"
#include "engine/content/Settings.h"

namespace sw {
namespace {

/// The keys that one sort of object had in old versions. Each list has a space before and after every key.
struct OldObject {
    std::string_view sort;
    std::string_view keys;
    std::string_view keysOfVersion2; ///< The keys that version 2 added.
};

constexpr auto oldObjects = std::to_array<OldObject>({
    {"project", " format version title author shapes meshes levels ", " counters kinds rules "},
    {"settings",
     " field collision game ship respawn hyperspace bullets rocks splitting arrival saucers score look colours fills dangerous sounds curves roles ",
     " view "},
    {"shapes", " name paths "},
    {"paths", " points closed solid colour fill "},
    {"meshes", " name vertices faces role colours "},
    {"roles", " ship flame thrust bullet asteroid saucer smallSaucer "},
    {"curves", " rockCount rockSpeed saucerRate saucerAim drag "},
    {"curve", " points extend ", " follows "},
    {"sound", " volume pitch slide length noise "},
    {"added sound", " volume pitch slide length noise wave pattern "},
    {"levels", " name hint spawn goal overrides bodies ", " rules "},
    {"goal", " type waves seconds points "},
    {"bodies", " kind shape size position velocity angle spin drag lifetime fixed indestructible small hostile ",
     " health "},
    {"counters", " name start least most per reset show "},
    {"built-in kind", " name tags health edge weight pull rules "},
    {"kinds",
     " name tags health edge weight pull rules shape size spin drag lifetime colour fill side points fixed indestructible seek "},
    {"seek", " target turnRate thrust topSpeed range "},
    {"pull", " strength "},
    {"rules", " on with seconds chance cooldown once off if do else "},
    {"effect",
     " spawn destroy remove add set bounce pick sound say end count speed angle aim spread at offset inherit attach by times to of for "},
});

/// There are too many settings to list, so these lists name only the ones added after version 1. For Dangerous, the
/// list names the ones that version 1 had.
constexpr std::string_view settingsOfVersion2 =
    " field.gravityX field.gravityY game.players game.versus ship.dragWhileThrusting ship.steering hyperspace.saferAmong colours.secondShip ";
constexpr std::string_view settingsOfVersion3 = " arrival.kind hud.score hud.lives ";
constexpr std::string_view dangerousOfVersion1 =
    " rollRate pitchRate response damping topSpeed acceleration cruise fieldOfView stars junk seed ";

bool lists(std::string_view words, std::string_view word)
{
    return word.find(' ') == word.npos && words.find(' ' + std::string(word) + ' ') != words.npos;
}

bool isASection(std::string_view key)
{
    return std::ranges::count(sectionTable, key, &Choice::key) > 0;
}

class KeyWalk
{
public:
    KeyWalk(int version, const std::function<void(const OldKey &)> &visit) : m_version(version), m_visit(visit) {}

    /// `sort` is the sort of the object `node` or, if `node` is a list, of the objects in it.
    void walk(JsonNode &node, std::string sort, const std::string &path, const std::string &pattern) const
    {
        for (std::size_t index = 0; JsonNode & item : node.editItems()) {
            if (item.isObject())
                walk(item, sort, pathTo(path, index), pattern);
            ++index;
        }
        if (sort == "kinds" && lists(" ship asteroid bullet saucer ", node["name"].asText().value_or("")))
            sort = "built-in kind";
        for (JsonNode::Member &member : node.editMembers()) {
            if (member.key.starts_with('$'))
                continue;
            const OldKey key{member, node, pathTo(path, member.key), pathTo(pattern, member.key),
                             wasKnown(sort, member.key, pattern)};
            m_visit(key);
            if (key.wasKnown)
                walk(member.value, sortBelow(sort, member.key), key.path, key.pattern);
        }
    }

private:
    bool wasKnown(std::string_view sort, const std::string &key, std::string_view pattern) const
    {
        if (sort == "sounds")
            return findBuiltInSound(key) || (m_version > 1 && pattern == "sounds");
        if (isASection(sort))
            return wasASetting(pathTo(std::string(sort), key));
        if (sort == "project" && wasKnown("settings", key, pattern))
            return true;
        const auto object = std::ranges::find(oldObjects, sort, &OldObject::sort);
        return object != oldObjects.end() &&
               (lists(object->keys, key) || (m_version > 1 && lists(object->keysOfVersion2, key)));
    }

    bool wasASetting(const std::string &key) const
    {
        const auto info = std::ranges::find(settingTable, key, &ValueInfo::key);
        if (info == settingTable.end() || lists(settingsOfVersion3, key))
            return false;
        return m_version > 1 || (info->section() == "dangerous" ? lists(dangerousOfVersion1, info->name())
                                                                : !lists(settingsOfVersion2, key));
    }

    static std::string sortBelow(std::string_view sort, const std::string &key)
    {
        if (sort == "sounds")
            return findBuiltInSound(key) ? "sound" : "added sound";
        if (sort == "curves")
            return "curve";
        if (key == "do" || key == "else" || key == "pick")
            return "effect";
        return key == "overrides" ? "settings" : key;
    }

    int m_version;
    const std::function<void(const OldKey &)> &m_visit;
};

} // namespace

void OldKey::setAside() const
{
    std::string key = '$' + member.key;
    while (object[key].exists())
        key.insert(0, 1, '$');
    member.key = key;
}

void forEachKey(JsonNode &root, int version, const std::function<void(const OldKey &)> &visit)
{
    KeyWalk(version, visit).walk(root, "project", "", "");
}

} // namespace sw
