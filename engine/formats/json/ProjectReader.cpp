#include "engine/formats/json/ProjectReader.h"

#include "engine/content/BuiltInShapes.h"
#include "engine/content/Validation.h"
#include "engine/formats/json/MeshJson.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

namespace sw {
namespace {

bool liesOutside(const Shape &shape)
{
    const Box box = shape.bounds();
    return !box.isEmpty() && !(shapeSquare.contains(box.min) && shapeSquare.contains(box.max));
}

void readPoints(const JsonCursor &cursor, Path &path)
{
    for (const JsonNode &point : cursor.list(limits::pointsPerShape, Label::tr("points")))
        path.points.push_back(cursor.item(point, path.points.size()).pair().value_or(Vec(0, 0)));
    while (path.closed && path.points.size() > 3 && path.points.front() == path.points.back())
        path.points.pop_back();
}

Path readPath(const JsonCursor &cursor)
{
    JsonMembers members(cursor);
    Path path;
    path.closed = members.take("closed").flag().value_or(true);
    path.solid = members.take("solid").flag().value_or(true);
    path.colour = members.take("colour").colour();
    path.fill = members.take("fill").colour();
    readPoints(members.take("points").required(), path);
    path.extras = members.finish();
    return path;
}

Curve readCurve(JsonMembers &members)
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
    return curve;
}

std::optional<double> readSetting(const JsonCursor &cursor, const SettingInfo &info)
{
    switch (info.type) {
    case SettingType::Flag:
        return cursor.flag();
    case SettingType::Choice:
        return cursor.choice(info.choices);
    case SettingType::Fill:
        if (cursor.value().isNull())
            return 0;
        [[fallthrough]];
    case SettingType::Colour:
        return cursor.colour();
    default:
        return cursor.number();
    }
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

class Reader
{
public:
    explicit Reader(Project &project) : m_project(project)
    {
        for (const Shared<Shape> &shape : builtInShapes())
            m_shapeIds[shape->name] = shape->id;
    }

    void readDocument(const JsonCursor &root)
    {
        JsonMembers members(root);
        if (!readHeader(members, root))
            return;
        m_project.title = members.take("title").text().value_or("");
        m_project.author = members.take("author").text().value_or("");
        for (const JsonCursor &shape : members.take("shapes").items(limits::shapes, Label::tr("shapes")))
            readShape(shape);
        for (const JsonCursor &mesh : members.take("meshes").items(limits::meshes, Label::tr("meshes")))
            m_project.meshes.emplace_back(readMesh(mesh));
        for (const JsonCursor &level : members.take("levels").items(limits::levels, Label::tr("levels")))
            readLevel(level);
        m_project.settings = readSettings(members);
    }

    /// `[[x, y], ...]` is one shape, which becomes the ship. A list of such lists is several.
    void readBareList(const JsonCursor &root)
    {
        const bool several = root.value()[0][0].isArray();
        for (const JsonCursor &list : several ? root.items(limits::shapes, Label::tr("shapes")) : std::vector{root}) {
            Shape shape{.name = several ? "shape-" + std::to_string(m_project.shapes.size() + 1) : "ship",
                        .paths = {{}}};
            readPoints(list, shape.paths.front());
            if (liesOutside(shape)) {
                fitToSquare(shape);
                list.report(ProblemCode::Fitted);
            }
            addShape(std::move(shape));
        }
    }

private:
    static bool readHeader(JsonMembers &members, const JsonCursor &root)
    {
        const JsonCursor format = members.take("format");
        if (format.value().asText() != "starwright") {
            (format.exists() ? format : root)
                .report(isAReplay(root.value()) ? ProblemCode::IsAReplay : ProblemCode::NotAProject);
            return false;
        }
        const JsonCursor cursor = members.take("version");
        const double version = cursor.number().value_or(1);
        if (version != std::floor(version))
            cursor.report(ProblemCode::NotWhole, {version});
        else if (version > formatVersion)
            cursor.report(ProblemCode::NewerVersion, {version, double{formatVersion}});
        else if (version < 1)
            cursor.report(ProblemCode::OutOfRange, {version, 1.0, double{formatVersion}});
        else
            return true;
        return false;
    }

    void addShape(Shape shape)
    {
        shape.id = static_cast<ShapeId>(builtInShapes().size() + m_project.shapes.size() + 1);
        m_shapeIds[shape.name] = shape.id;
        m_project.shapes.emplace_back(std::move(shape));
    }

    void readShape(const JsonCursor &cursor)
    {
        if (!cursor.expect(cursor.value().isObject(), Label::tr("an object")))
            return;
        JsonMembers members(cursor);
        Shape shape{.name = members.take("name").required().text().value_or("")};
        for (const JsonCursor &path :
             members.take("paths").required().items(limits::pointsPerShape, Label::tr("paths")))
            shape.paths.push_back(readPath(path));
        shape.extras = members.finish();
        addShape(std::move(shape));
    }

    ShapeId shapeNamed(const JsonCursor &cursor) const
    {
        const std::optional<std::string> name = cursor.text();
        if (!name)
            return ShapeId::None;
        if (const auto found = m_shapeIds.find(*name); found != m_shapeIds.end())
            return found->second;
        cursor.report(ProblemCode::UnknownShape, {*name});
        return ShapeId::None;
    }

    std::vector<ShapeId> readRole(const JsonCursor &cursor, Role role) const
    {
        if (cursor.value().isNull() && mayBeEmpty(role))
            return {};
        if (role != Role::Asteroid || !cursor.value().isArray())
            return {shapeNamed(cursor)};
        if (cursor.value().isEmpty())
            cursor.report(ProblemCode::TooFew, {Label::tr("shapes"), 0.0, 1.0});
        std::vector<ShapeId> ids;
        for (const JsonCursor &name : cursor.items(limits::shapes, Label::tr("shapes")))
            ids.push_back(shapeNamed(name));
        return ids;
    }

    /// Takes all that is left in `members`.
    Settings readSettings(JsonMembers &members) const
    {
        Settings settings;
        for (std::size_t i = 0; i < settingTable.size(); ++i)
            settings.values[i] =
                readSetting(members.section(settingTable[i].section).take(settingTable[i].name), settingTable[i]);
        JsonMembers &curves = members.section("curves");
        for (std::size_t i = 0; i < curveTable.size(); ++i) {
            if (JsonMembers &curve = curves.section(curveTable[i].key); curve.exists())
                settings.curves[i] = readCurve(curve);
        }
        for (std::size_t i = 0; i < roleTable.size(); ++i) {
            if (const JsonCursor role = members.section("roles").take(roleTable[i].key); role.exists())
                settings.roles[i] = readRole(role, static_cast<Role>(i));
        }
        settings.extras = members.finish();
        return settings;
    }

    PlacedBody readBody(const JsonCursor &cursor) const
    {
        JsonMembers members(cursor);
        PlacedBody body;
        body.kind = static_cast<Kind>(members.take("kind").required().choice(kindChoices).value_or(0));
        body.shape = shapeNamed(members.take("shape"));
        body.size = members.take("size").number();
        body.position = members.take("position").pair().value_or(Vec(0, 0));
        body.velocity = members.take("velocity").pair().value_or(Vec(0, 0));
        body.angle = members.take("angle").number().value_or(0);
        body.spin = members.take("spin").number().value_or(0);
        body.drag = members.take("drag").number();
        body.lifetime = members.take("lifetime").number();
        for (const TraitInfo &trait : traitTable)
            body.traits.*trait.member = members.take(trait.key).flag().value_or(false);
        body.extras = members.finish();
        return body;
    }

    void readLevel(const JsonCursor &cursor)
    {
        if (!cursor.expect(cursor.value().isObject(), Label::tr("an object")))
            return;
        JsonMembers members(cursor);
        Level level{.id = static_cast<LevelId>(m_project.levels.size() + 1)};
        level.name = members.take("name").required().text().value_or("");
        level.hint = members.take("hint").text().value_or("");
        level.spawn = members.take("spawn").flag().value_or(true);
        level.goal = readGoal(members.take("goal"));
        JsonMembers overrides(members.take("overrides"));
        level.overrides = readSettings(overrides);
        for (const JsonCursor &body : members.take("bodies").items(limits::bodiesPerLevel, Label::tr("bodies")))
            level.bodies.push_back(readBody(body));
        level.extras = members.finish();
        m_project.levels.emplace_back(std::move(level));
    }

    Project &m_project;
    std::map<std::string, ShapeId> m_shapeIds;
};

} // namespace

bool ReadResult::needsFitting() const
{
    return !isValid() && std::ranges::all_of(problems, [](const Problem &problem) {
        return !problem.isError() || problem.isMendedByFitting();
    });
}

void ReadResult::fitShapes()
{
    for (Shared<Shape> &shape : project.shapes) {
        if (liesOutside(*shape))
            fitToSquare(shape.edit());
    }
    for (Shared<Mesh> &mesh : project.meshes) {
        if (!std::ranges::all_of(mesh->vertices, liesInCube))
            fitToCube(mesh.edit());
    }
    std::erase_if(problems, [](const Problem &problem) { return problem.isMendedByFitting(); });
}

Project readProject(const JsonCursor &cursor, Problems &problems)
{
    Project project;
    if (cursor.value().isArray())
        Reader(project).readBareList(cursor);
    else if (cursor.exists())
        Reader(project).readDocument(cursor);
    // A value that could not be read has a stand-in, and checking that would only add noise.
    if (!hasErrors(problems))
        std::ranges::move(validate(project), std::back_inserter(problems));
    return project;
}

} // namespace sw
