#include "engine/json/PartReaders.h"

#include "engine/content/Validation.h"
#include "engine/json/RuleJson.h"
#include "engine/math/HeapSort.h"

#include <algorithm>

namespace sw {
namespace {

Curve readCurve(JsonMembers &members, bool canFollowTime)
{
    Curve curve;
    for (const JsonCursor &item : members.take("points").required().items(limits::curvePoints, Label::tr("points"))) {
        const std::vector<JsonCursor> parts =
            item.value().items().size() == 3 ? item.items(3, {}) : std::vector<JsonCursor>();
        if (parts.empty()) {
            const Vec point = item.pair().value_or(Vec(0, 0));
            curve.points.push_back({point.x, point.y});
        } else {
            curve.points.push_back({parts[0].number().value_or(0), parts[1].number().value_or(0),
                                    static_cast<Easing>(parts[2].choice(easingChoices).value_or(0))});
        }
    }
    curve.extends = members.take("extend").flag().value_or(false);
    if (canFollowTime)
        curve.followsTime = members.take("follows").choice(followsChoices).value_or(0) == 1;
    return curve;
}

} // namespace

void readPoints(const JsonCursor &cursor, Path &path)
{
    for (const JsonNode &point : cursor.list(limits::pointsPerShape, Label::tr("points")))
        path.points.push_back(cursor.item(point, path.points.size()).pair().value_or(Vec(0, 0)));
    path.dropRepeatedStart();
}

Path readPath(const JsonCursor &cursor)
{
    JsonMembers members(cursor);
    Path path;
    path.closed = members.take("closed").flag().value_or(true);
    path.solid = members.take("solid").flag().value_or(true);
    path.colour = members.take("colour").colour();
    path.fill = members.take("fill").colour();
    path.hole = members.take("hole").flag().value_or(false);
    path.width = members.take("width").number().value_or(1);
    path.height = members.take("height").number();
    path.lift = members.take("lift").number();
    readPoints(members.take("points").required(), path);
    path.extras = members.finish();
    return path;
}

void readCurves(JsonMembers &curves, Settings &settings)
{
    for (std::size_t i = 0; i < curveTable.size(); ++i) {
        if (JsonMembers &curve = curves.section(curveTable[i].key); curve.exists())
            settings.curves[i] = readCurve(curve, isADifficulty(static_cast<CurveId>(i)));
    }
    for (const auto &[name, value] : curves.value().members()) {
        const auto isBuiltIn = [&own = name](const CurveInfo &info) { return isSameButForCase(info.key, own); };
        if (name.starts_with('$') || !value.isObject() || std::ranges::any_of(curveTable, isBuiltIn))
            continue;
        const JsonCursor cursor = curves.take(name);
        if (settings.ownCurves.size() == limits::ownCurves) {
            cursor.report(problem::pastLimit, {Label::tr("curves"), double{limits::ownCurves}});
            return;
        }
        JsonMembers curve(cursor);
        settings.editOwnCurve(name) = {name, readCurve(curve, true), curve.finish()};
    }
}

std::vector<std::pair<std::string, double>> readStarts(const JsonCursor &cursor)
{
    std::vector<std::pair<std::string, double>> starts;
    if (!cursor.expect(cursor.value().isObject(), Label::tr("an object")))
        return starts;
    for (const auto &[name, value] : cursor.value().members()) {
        const std::pair start(name, cursor.member(value, name).number().value_or(0));
        starts.insert(std::ranges::lower_bound(starts, name, {}, &std::pair<std::string, double>::first), start);
    }
    return starts;
}

std::vector<SoundDefinition> readSounds(JsonMembers &object)
{
    std::vector<SoundDefinition> sounds;
    const auto read = [&](std::string_view name) {
        if (JsonMembers members(object.take(name)); members.exists())
            sounds.push_back(
                {std::string(name), readProperties(members, SoundDefinition::properties.all()), members.finish()});
    };
    for (const SoundInfo &builtIn : soundTable)
        read(builtIn.key);
    for (const auto &[name, value] : object.value().members()) {
        if (mayNameAnAddedSound(name))
            read(name);
    }
    heapSort(sounds, &SoundDefinition::name);
    return sounds;
}

std::vector<Tune> readTunes(const JsonCursor &cursor)
{
    std::vector<Tune> tunes;
    for (const JsonCursor &item : cursor.items(limits::tunes, Label::tr("tunes"))) {
        if (JsonMembers members(item); members.exists())
            tunes.push_back({members.take("name").required().text().value_or(""),
                             readProperties(members, Tune::properties.all()), members.finish()});
    }
    return tunes;
}

std::optional<std::string> readMusic(const JsonCursor &cursor)
{
    return cursor.value().isNull() ? std::string() : cursor.text();
}

Goal readGoal(const JsonCursor &cursor)
{
    Goal goal;
    if (!cursor.exists())
        return goal;
    JsonMembers members(cursor);
    goal.type = static_cast<GoalType>(members.take("type").required().choice(goalTable).value_or(0));
    if (goal.type != GoalType::None)
        goal.target = members.take(goal.info().targetKey).number().value_or(goal.info().standard);
    goal.extras = members.finish();
    return goal;
}

} // namespace sw
