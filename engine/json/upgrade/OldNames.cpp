#include "engine/json/upgrade/OldNames.h"

#include "engine/content/BuiltInKinds.h"
#include "engine/content/formulas/TextPattern.h"
#include "engine/json/upgrade/OldKeys.h"

namespace sw {
namespace {

/// The first version in which a project could name things of its own.
constexpr int versionWithNames = 2;

/// Visits each text that may name a kind or a tag. `prefix` is what comes before the name in that text, such as
/// "count:".
void forEachKindName(JsonNode &root, const std::function<void(JsonNode &text, const std::string &prefix)> &visit)
{
    const std::function<void(JsonNode &)> visitQuantities = [&](JsonNode &value) {
        std::ranges::for_each(value.editItems(), visitQuantities);
        visit(value, "count:");
        visit(value, "distance:");
    };
    forEachKey(root, versionWithNames, [&](const OldKey &key) {
        const std::string &name = key.member.key;
        const auto declared =
            std::ranges::find(propertyTable, name == "target" ? "seek.target" : name, &ValueInfo::key);
        const ValueInfo info = declared == propertyTable.end() ? ValueInfo() : *declared;
        if (!key.wasKnown)
            return;
        if (name == "if" || info.type == ValueType::Amount)
            visitQuantities(key.member.value);
        if (key.pattern == "kinds.name" || name == "kind" || name == "tags" || info.namesKinds()) {
            visit(key.member.value, "");
            for (JsonNode &item : key.member.value.editItems())
                visit(item, "");
        }
    });
}

/// The first of "NAME-2", "NAME-3" and so on that is free.
std::string numbered(const std::string &name, const std::function<bool(const std::string &)> &isTaken)
{
    int number = 2;
    while (isTaken(name + '-' + std::to_string(number)))
        ++number;
    return name + '-' + std::to_string(number);
}

bool hasText(const JsonNode &list, std::string_view text)
{
    return std::ranges::count(list.items(), text, &JsonNode::asText) > 0;
}

void renameKind(JsonNode &root, const std::string &name, Problems &problems)
{
    JsonNode::Member *kinds = root.find("kinds");
    if (!kinds)
        return;
    const auto isCalled = [](const JsonNode &entry, const std::string &text) { return entry["name"].asText() == text; };
    const bool hasItsShape =
        std::ranges::any_of(root["shapes"].items(), [&](const JsonNode &shape) { return isCalled(shape, name); });
    std::optional<std::size_t> owner;
    for (std::size_t index = 0; JsonNode & kind : kinds->value.editItems()) {
        // An entry without a shape was an error in the old version, so it must have been typed later, for the built-in
        // kind.
        const bool isOwn = isCalled(kind, name) && (kind["shape"].exists() || hasItsShape);
        if (isOwn && !kind["shape"].exists())
            kind.add("shape", name);
        if (isOwn || hasText(kind["tags"], name))
            owner = index;
        ++index;
    }
    if (!owner)
        return;
    const std::string fresh = numbered(name, [&](const std::string &text) {
        return std::ranges::any_of(kinds->value.items(), [&](const JsonNode &kind) {
            return isCalled(kind, text) || hasText(kind["tags"], text);
        });
    });
    forEachKindName(root, [&](JsonNode &text, const std::string &prefix) {
        if (text.asText() == prefix + name)
            text = prefix + fresh;
    });
    addProblem(problems, {problem::renamed, pathTo("kinds", *owner), {name, fresh}});
}

/// Renames a sound whose name differs from a built-in sound's only in case, since it would now be read as the built-in
/// one.
void renameSounds(JsonNode &root, Problems &problems)
{
    JsonNode::Member *sounds = root.find("sounds");
    for (JsonNode::Member &sound : sounds ? sounds->value.editMembers() : std::span<JsonNode::Member>()) {
        if (findBuiltInSound(sound.key) || mayNameAnAddedSound(sound.key))
            continue;
        const std::string fresh =
            numbered(sound.key, [&](const std::string &text) { return sounds->value[text].exists(); });
        bool isPlayed = false;
        forEachKey(root, versionWithNames, [&](const OldKey &key) {
            if (key.member.key == "sound" && key.member.value.asText() == sound.key) {
                key.member.value = fresh;
                isPlayed = true;
            }
        });
        if (!isPlayed)
            continue;
        addProblem(problems, {problem::renamed, pathTo("sounds", sound.key), {sound.key, fresh}});
        sound.key = fresh;
    }
}

} // namespace

void renameWhatIsNowBuiltIn(JsonNode &root, Problems &problems)
{
    for (const Kind kind : {Kind::Wall, Kind::SmallSaucer, Kind::SaucerBullet})
        renameKind(root, std::string(infoOf(kind).key), problems);
    // `self` and `other` are skipped, since they could never be names of kinds.
    for (const Choice &word : whoWords.subspan(static_cast<std::size_t>(Who::Which::Spawner)))
        renameKind(root, std::string(word.key), problems);
    renameKind(root, std::string(noneWord), problems);
    renameSounds(root, problems);
    forEachKey(root, versionWithNames, [](const OldKey &key) {
        if (key.wasKnown && key.member.key == "say" && key.member.value.asText())
            key.member.value = withDoubledBraces(*key.member.value.asText());
    });
}

} // namespace sw
