#include "engine/json/ProjectReader.h"

#include "engine/content/BuiltInShapes.h"
#include "engine/content/Validation.h"
#include "engine/json/MeshJson.h"
#include "engine/json/PartReaders.h"
#include "engine/json/RuleJson.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

namespace sw {
namespace {

bool liesOutside(const Shape &shape)
{
    const Box box = shape.bounds();
    return !box.isEmpty() && !shapeSquare.encloses(box);
}

void fit(Shape &shape)
{
    fitToSquare(shape);
    std::ranges::for_each(shape.paths, &Path::dropRepeatedStart); // Fitting can round two points into one.
}

/// Reports an error and returns nothing if the file is not a project, or if its version cannot be read. A file without
/// a version is version 1.
std::optional<int> versionOf(const JsonCursor &root)
{
    JsonMembers members(root);
    const JsonCursor format = members.take("format");
    if (format.value().asText() != "starwright") {
        (format.exists() ? format : root).report(isAReplay(root.value()) ? problem::isAReplay : problem::notAProject);
        return {};
    }
    const JsonCursor cursor = members.take("version");
    const std::optional<double> stated = cursor.number();
    // Reading the file as some other version would only add misleading messages.
    if (cursor.exists() && !stated)
        return {};
    const double version = stated.value_or(1);
    if (version != std::floor(version))
        cursor.report(problem::notWhole, {version});
    else if (version > formatVersion)
        cursor.report(problem::newerVersion, {version, double{formatVersion}});
    else if (version < 1)
        cursor.report(problem::outOfRange, {version, 1.0, double{formatVersion}});
    else
        return static_cast<int>(version);
    return {};
}

class Reader
{
public:
    explicit Reader(Project &project) : m_project(project)
    {
        for (const Shared<Shape> &shape : builtInShapes())
            m_shapeIds[shape->name] = shape->id;
        for (const BuiltInKind &kind : builtInKinds)
            m_kinds.push_back({std::string(kind.key), static_cast<Kind>(m_kinds.size())});
    }

    void readDocument(const JsonCursor &root)
    {
        JsonMembers members(root);
        members.take("format");
        members.take("version");
        m_project.title = members.take("title").text().value_or("");
        m_project.author = members.take("author").text().value_or("");
        m_project.intro = members.take("intro").text().value_or("");
        for (std::size_t i = 0; i < gameControlTable.size(); ++i)
            m_project.controls[i] = members.section("controls").take(gameControlTable[i].key).text().value_or("");
        for (const JsonCursor &shape : members.take("shapes").items(limits::shapes, Label::tr("shapes")))
            readShape(shape);
        for (const JsonCursor &mesh : members.take("meshes").items(limits::meshes, Label::tr("meshes")))
            m_project.meshes.emplace_back(readMesh(mesh));
        m_project.counters = readCounters(members.take("counters"));
        m_project.tunes = readTunes(members.take("tunes"));
        m_project.music = readMusic(members.take("music")).value_or("");
        readKinds(members.take("kinds"));
        m_project.rules = readRules(members.take("rules"));
        for (const JsonCursor &level : members.take("levels").items(limits::levels, Label::tr("levels")))
            readLevel(level);
        m_project.settings = readSettings(members);
        if (std::ranges::count_if(m_project.settings.sounds, &SoundDefinition::isAdded) > std::int64_t{limits::sounds})
            members.take("sounds").report(problem::pastLimit, {Label::tr("sounds"), double{limits::sounds}});
        for (Shared<KindDefinition> &shared : m_project.kinds) {
            KindDefinition &kind = shared.edit();
            moveToSettings(kind.id, kind.shape, kind.values, m_project.settings);
        }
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
                fit(shape);
                list.report(problem::fitted);
            }
            addShape(std::move(shape));
        }
    }

private:
    struct NamedKind {
        std::string key;
        Kind id;
    };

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
        std::vector<std::string> known;
        for (auto entry = m_shapeIds.begin(); entry != m_shapeIds.end() && known.size() <= mostListedNames; ++entry)
            known.emplace_back(entry->first);
        cursor.report(problem::unknownShape, {*name, known});
        return ShapeId::None;
    }

    void readKinds(const JsonCursor &list)
    {
        // Entries for the built-in kinds do not count towards the limit.
        for (const JsonCursor &kind : list.items(limits::kinds + builtInKinds.size(), Label::tr("kinds")))
            readKind(kind);
        if (m_kinds.size() - builtInKinds.size() > limits::kinds)
            list.report(problem::pastLimit, {Label::tr("kinds"), double{limits::kinds}});
    }

    void readKind(const JsonCursor &cursor)
    {
        JsonMembers members(cursor);
        if (!members.exists())
            return;
        const JsonCursor name = members.take("name");
        KindDefinition kind{.name = name.required().text().value_or("")};
        if (std::ranges::count(m_kinds, kind.name, &NamedKind::key) == 0)
            m_kinds.push_back({kind.name, static_cast<Kind>(m_kinds.size())});
        kind.id = std::ranges::find(m_kinds, kind.name, &NamedKind::key)->id;
        if (const JsonCursor shape = members.take("shape"); shape.exists() || isBuiltIn(kind.id))
            kind.shape = shapeNamed(shape);
        else if (m_shapeIds.contains(kind.name))
            kind.shape = m_shapeIds.at(kind.name);
        else if (!kind.name.empty() && !members.value()[infoOf(Property::BodyText).key].asText())
            name.report(problem::noShapeOfKind, {kind.name});
        for (const JsonCursor &tag : members.take("tags").items(limits::tagsPerKind, Label::tr("tags")))
            kind.tags.push_back(tag.text().value_or(""));
        for (const JsonCursor &state : members.take("states").items(limits::statesPerKind, Label::tr("states")))
            kind.states.push_back(state.text().value_or(""));
        kind.values = readProperties(members, m_bodyProperties, isBuiltIn(kind.id) ? Stating::Changes : Stating::Whole);
        kind.rules = readRules(members.take("rules"));
        kind.extras = members.finish();
        m_project.kinds.emplace_back(std::move(kind));
    }

    std::vector<ShapeId> readRole(const JsonCursor &cursor, Role role) const
    {
        if (cursor.value().isNull() && mayBeEmpty(role))
            return {};
        if (role != Role::Asteroid || !cursor.value().isArray())
            return {shapeNamed(cursor)};
        std::vector<ShapeId> ids;
        for (const JsonCursor &name : cursor.items(limits::shapes, Label::tr("shapes"), 1))
            ids.push_back(shapeNamed(name));
        return ids;
    }

    /// Reads the settings, and keeps all remaining keys of `members` as extras.
    Settings readSettings(JsonMembers &members) const
    {
        Settings settings;
        for (std::size_t i = 0; i < settingTable.size(); ++i) {
            const ValueInfo &info = settingTable[i];
            settings.values[i] = readValue(members.section(info.section()).take(info.name()), info);
        }
        settings.sounds = readSounds(members.section("sounds"));
        readCurves(members.section("curves"), settings);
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
        const JsonCursor kind = members.take("kind").required();
        body.kind = m_kinds[kind.word(m_kinds, Label::tr("kind")).value_or(0)].id;
        body.shape = shapeNamed(members.take("shape"));
        body.position = members.take("position").pair().value_or(Vec(0, 0));
        body.velocity = members.take("velocity").pair().value_or(Vec(0, 0));
        body.angle = members.take("angle").number().value_or(0);
        body.values = readProperties(members, m_bodyProperties, Stating::Changes);
        body.counters = readStarts(members.take("counters"));
        body.extras = members.finish();
        return body;
    }

    void readOverrides(const JsonCursor &cursor, Level &level) const
    {
        JsonMembers members(cursor);
        JsonMembers &kinds = members.section("kinds");
        for (const auto &[name, value] : kinds.value().members()) {
            if (name.starts_with('$'))
                continue;
            const JsonCursor entry = kinds.take(name);
            const auto kind = std::ranges::find(m_kinds, name, &NamedKind::key);
            if (kind == m_kinds.end()) {
                reportUnknownKind(entry, name);
                continue;
            }
            JsonMembers stated(entry);
            level.editOverride(kind->id) = {kind->id, shapeNamed(stated.take("shape")),
                                            readProperties(stated, m_bodyProperties, Stating::Changes),
                                            stated.finish()};
        }
        level.overrides = readSettings(members);
    }

    void reportUnknownKind(const JsonCursor &cursor, const std::string &misspelt) const
    {
        // A built-in kind's label may differ from its key: the studio calls an `asteroid` a rock.
        for (const BuiltInKind &kind : builtInKinds) {
            if (isSameButForCase(kind.label.source, misspelt)) {
                cursor.report(problem::misspeltName, {misspelt, Label::tr("kind"), std::string(kind.key)});
                return;
            }
        }
        std::vector<std::string_view> names;
        for (const NamedKind &kind : m_kinds)
            names.push_back(kind.key);
        cursor.reportUnknown(misspelt, Label::tr("kind"), names);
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
        level.music = readMusic(members.take("music"));
        readOverrides(members.take("overrides"), level);
        for (const JsonCursor &body : members.take("bodies").items(limits::bodiesPerLevel, Label::tr("bodies")))
            level.bodies.push_back(readBody(body));
        level.rules = readRules(members.take("rules"));
        level.extras = members.finish();
        m_project.levels.emplace_back(std::move(level));
    }

    Project &m_project;
    std::map<std::string, ShapeId> m_shapeIds;
    std::vector<NamedKind> m_kinds;
    std::vector<Property> m_bodyProperties = bodyProperties.all();
};

} // namespace

void ReadResult::fitShapes()
{
    for (Shared<Shape> &shape : project.shapes) {
        if (liesOutside(*shape))
            fit(shape.edit());
    }
    for (Shared<Mesh> &mesh : project.meshes) {
        if (!std::ranges::all_of(mesh->vertices, liesInCube))
            fitToCube(mesh.edit());
    }
    std::erase_if(problems, [](const Problem &problem) { return problem.code.severity == Severity::MendedByFitting; });
}

Project readPresentVersion(const JsonCursor &cursor, Problems &problems)
{
    Project project;
    if (cursor.value().isArray())
        Reader(project).readBareList(cursor);
    else
        Reader(project).readDocument(cursor);
    // A value that could not be read was replaced by a placeholder, and validating that would only add noise.
    if (!hasErrors(problems))
        std::ranges::move(validate(project), std::back_inserter(problems));
    return project;
}

Project readProject(const JsonCursor &cursor, Problems &problems, Reading reading)
{
    if (!cursor.exists())
        return {};
    const std::optional<int> version = cursor.value().isArray() ? formatVersion : versionOf(cursor);
    if (!version)
        return {};
    return version == formatVersion ? readPresentVersion(cursor, problems)
                                    : upgrade(cursor, *version, reading, problems);
}

} // namespace sw
