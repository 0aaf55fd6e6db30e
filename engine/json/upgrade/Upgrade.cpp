#include "engine/json/upgrade/Upgrade.h"

#include "engine/content/ProblemText.h"
#include "engine/json/ProjectReader.h"
#include "engine/json/upgrade/OldKeys.h"
#include "engine/json/upgrade/OldKinds.h"
#include "engine/json/upgrade/OldNames.h"

#include <map>

namespace sw {
namespace {

/// Whether the key is a list of counters, kinds or rules. Errors inside these lists are the author's mistakes, and are
/// never taken for another tool's data.
bool isAListOfTheLanguage(const OldKey &key)
{
    return key.pattern == "counters" || key.pattern == "kinds" || key.pattern == "rules" ||
           key.pattern == "levels.rules";
}

bool isAListOfObjects(const JsonNode &value)
{
    return value.isArray() && std::ranges::all_of(value.items(), &JsonNode::isObject);
}

bool liesWithin(std::string_view path, std::string_view parent)
{
    const bool endsThere = path.size() <= parent.size() || path[parent.size()] == '.' || path[parent.size()] == '[';
    return endsThere && isSameButForCase(path.substr(0, parent.size()), parent);
}

void setAnotherToolsListsAside(JsonNode &tree, int version, Problems &problems)
{
    forEachKey(tree, version, [&problems](const OldKey &key) {
        if (key.wasKnown || !isAListOfTheLanguage(key) || isAListOfObjects(key.member.value))
            return;
        key.setAside();
        const Problem cause{problem::notAListOfObjects};
        addProblem(problems, {problem::setAside, key.path, {describe(cause), key.member.key}});
    });
}

/// An old release ignored the keys that it did not know, so the file opened there. If such a key now causes an error,
/// this sets it aside wherever it occurs. Returns whether any key was set aside.
bool setUnreadableKeysAside(JsonNode &tree, int version, const Problems &found, Problems &problems)
{
    std::map<std::string, std::string> causes; // The error's text for each key pattern.
    forEachKey(tree, version, [&](const OldKey &key) {
        if (key.wasKnown || isAListOfTheLanguage(key) || causes.contains(key.pattern))
            return;
        const auto error = std::ranges::find_if(found, [&key](const Problem &problem) {
            return problem.code.severity == Severity::Error && liesWithin(problem.path, key.path);
        });
        if (error != found.end())
            causes[key.pattern] = describe({error->code, {}, error->arguments});
    });
    forEachKey(tree, version, [&](const OldKey &key) {
        if (key.wasKnown || !causes.contains(key.pattern))
            return;
        key.setAside();
        addProblem(problems, {problem::setAside, key.path, {causes[key.pattern], key.member.key}});
    });
    return !causes.empty();
}

} // namespace

Project upgrade(const JsonCursor &root, int version, Reading reading, Problems &problems)
{
    JsonNode tree = root.value();
    if (reading == Reading::AsPlayed) {
        forEachKey(tree, version, [](const OldKey &key) {
            if (!key.wasKnown)
                key.setAside();
        });
    }
    setAnotherToolsListsAside(tree, version, problems);
    renameWhatIsNowBuiltIn(tree, problems);
    const Variants placed = nameVariants(tree);

    Project project;
    Problems found;
    do {
        found.clear();
        project = readPresentVersion(JsonCursor(tree, root.path(), found), found);
    } while (hasErrors(found, Severity::Error) && setUnreadableKeysAside(tree, version, found, problems));

    if (!hasErrors(found, Severity::Error))
        keepMeaningOfKinds(project, placed, reading);
    for (Problem &problem : found)
        addProblem(problems, std::move(problem));
    return project;
}

} // namespace sw
