#include "engine/content/Validation.h"

#include "engine/content/Holes.h"
#include "engine/content/ValueChecker.h"
#include "engine/text/Utf8.h"

#include <set>

namespace sw {
namespace {

class Validator : ValueChecker
{
public:
    Validator(const Project &project, const Names &names, Problems &problems)
        : ValueChecker(names, problems), m_project(project)
    {
    }

    void run()
    {
        checkCount(codePoints(m_project.intro).size(), 0, limits::introLetters, Label::tr("letters"), "intro");
        checkNamed(m_project.shapes, "shapes");
        checkNamed(m_project.meshes, "meshes");
        checkSettings(m_project.settings, "");
        checkRoles();
        checkTunes();
        checkMusic(m_project.music, "");
        checkNamed(m_project.levels, "levels");
    }

private:
    template <class T>
    void checkNamed(const std::vector<Shared<T>> &items, const std::string &parent)
    {
        std::set<std::string_view> taken;
        for (std::size_t i = 0; i < items.size(); ++i) {
            const std::string path = pathTo(parent, i);
            checkNewName(items[i]->name, false, !taken.insert(items[i]->name).second, pathTo(path, "name"));
            check(*items[i], path);
        }
    }

    void check(const Shape &shape, const std::string &parent)
    {
        const std::string paths = pathTo(parent, "paths");
        checkCount(shape.paths.size(), 1, limits::pointsPerShape, Label::tr("paths"), paths);
        checkCount(shape.pointCount(), 0, limits::pointsPerShape, Label::tr("points"), parent);
        bool hasAnArea = false;
        for (std::size_t i = 0; i < shape.paths.size(); ++i) {
            const Path &path = shape.paths[i];
            checkPath(path, shape.name, pathTo(paths, i));
            if (path.hole && !(path.isHole() && hasAnArea))
                report(problem::idleHole, pathTo(pathTo(paths, i), "hole"));
            hasAnArea = hasAnArea || (path.enclosesArea() && !path.hole);
        }
        // Points outside the square are reported above, and may be too large to compute with.
        if (hasHoles(shape.paths) && shapeSquare.encloses(shape.bounds()) && !canCutHoles(shape.paths))
            report(problem::intricateHoles, parent, {shape.name});
    }

    void checkPath(const Path &path, const std::string &shapeName, const std::string &parent)
    {
        const std::string points = pathTo(parent, "points");
        checkCount(path.points.size(), 2, limits::pointsPerShape, Label::tr("points"), points);
        const auto outside = std::ranges::find_if_not(path.points, [](Vec p) { return shapeSquare.contains(p); });
        if (outside != path.points.end()) {
            report(problem::pointOutside, pathTo(points, static_cast<std::size_t>(outside - path.points.begin())),
                   {outside->x, outside->y, shapeName});
        }
        checkRange(path.width, pathWidthRange, parent, "width");
        checkRange(path.height.value_or(0), pathHeightRange, parent, "height");
        checkRange(path.lift.value_or(0), pathLiftRange, parent, "lift");
    }

    void check(const Mesh &mesh, const std::string &parent)
    {
        const std::string faces = pathTo(parent, "faces");
        checkCount(mesh.faces.size(), 1, limits::facesPerMesh, Label::tr("faces"), faces);
        if (const auto outside = std::ranges::find_if_not(mesh.vertices, liesInCube); outside != mesh.vertices.end())
            report(problem::vertexOutside,
                   pathTo(pathTo(parent, "vertices"), static_cast<std::size_t>(outside - mesh.vertices.begin())),
                   {mesh.name});
        for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
            const Mesh::Face &face = mesh.faces[i];
            if (face.size() < 3)
                checkCount(face.size(), 3, limits::cornersPerFace, Label::tr("corners"), pathTo(faces, i));
            else if (const std::uint32_t highest = std::ranges::max(face); highest >= mesh.vertices.size())
                report(problem::noSuchVertex, pathTo(faces, i),
                       {static_cast<double>(highest), 0.0, static_cast<double>(mesh.vertices.size()) - 1});
        }
        double least = 0;
        for (std::size_t i = 0; i < mesh.colours.size(); ++i) {
            const auto first = static_cast<double>(mesh.colours[i].firstFace);
            checkRange(first, {least, static_cast<double>(mesh.faces.size()) - 1}, parent, pathTo("colours", i));
            least = first + 1;
        }
    }

    void checkSettings(const Settings &settings, const std::string &parent)
    {
        for (std::size_t i = 0; i < settingTable.size(); ++i) {
            if (const std::optional<Value> &value = settings.values[i])
                checkValue(*value, settingTable[i], parent);
        }
        for (const SoundDefinition &sound : settings.sounds) {
            const std::string path = pathTo(pathTo(parent, "sounds"), sound.name);
            checkName(sound.name, ValueType::Sound, path);
            checkValues(sound.values, path);
        }
        for (std::size_t i = 0; i < curveTable.size(); ++i) {
            if (const auto &curve = settings.curves[i])
                checkCurve(*curve, xAxisOf(static_cast<CurveId>(i), *curve).range, curveTable[i].y.range,
                           pathTo(pathTo(parent, "curves"), curveTable[i].key));
        }
        for (const OwnCurve &own : settings.ownCurves) {
            const std::string path = pathTo(pathTo(parent, "curves"), own.name);
            checkCurve(own.curve, (own.curve.followsTime ? timeAxis : scoreAxis).range, OwnCurve::range, path);
            if (!m_project.settings.findOwnCurve(own.name))
                report(problem::noSuchCurve, path, {own.name});
        }
        checkOrder(settings, "rocks.minSize", "rocks.maxSize", parent);
        checkOrder(settings, "splitting.fewest", "splitting.most", parent);
        checkOrder(settings, "splitting.leastLoss", "splitting.mostLoss", parent);
    }

    void checkOrder(const Settings &settings, SettingKey low, SettingKey high, const std::string &parent)
    {
        const double lowest = (settings.values[low.index] ? settings : m_project.settings).number(low);
        if (settings.values[high.index] && settings.number(high) < lowest)
            report(problem::rangeReversed, pathTo(parent, high.info().key), {std::string(low.info().key)});
    }

    void checkCurve(const Curve &curve, const Range &ofX, const Range &ofY, const std::string &path)
    {
        const std::string parent = pathTo(path, "points");
        checkCount(curve.points.size(), 1, limits::curvePoints, Label::tr("points"), parent);
        for (std::size_t i = 0; i < std::min(curve.points.size(), limits::curvePoints); ++i) {
            const CurvePoint &point = curve.points[i];
            checkRange(point.x, ofX, "", pathTo(parent, i));
            checkRange(point.y, ofY, "", pathTo(parent, i));
            if (i > 0 && point.x <= curve.points[i - 1].x)
                report(problem::curveOrder, pathTo(parent, i), {point.x, curve.points[i - 1].x});
        }
    }

    void checkTunes()
    {
        for (std::size_t index = 0; const Tune &tune : m_project.tunes) {
            const std::string path = pathTo("tunes", index++);
            checkNewName(tune.name, false, m_project.findTune(tune.name) != &tune, pathTo(path, "name"));
            checkValues(tune.values, path);
        }
    }

    void checkMusic(const std::string &name, const std::string &parent)
    {
        if (!name.empty())
            checkName(name, ValueType::Tune, pathTo(parent, "music"));
    }

    void checkRoles()
    {
        const auto collides = [](const Path &path) { return path.solid && !path.isHole(); };
        for (std::size_t i = 0; i < roleTable.size(); ++i) {
            const auto role = static_cast<Role>(i);
            for (const ShapeId id : m_project.shapesOf(role)) {
                const Shape &shape = **m_project.findShape(id);
                if (role != Role::Flame && !isForDangerous(role) && !shape.paths.empty() &&
                    std::ranges::none_of(shape.paths, collides))
                    report(problem::nothingSolid, pathTo("roles", roleTable[i].key), {shape.name});
            }
        }
    }

    void check(const Level &level, const std::string &parent)
    {
        if (level.goal.type != GoalType::None)
            checkRange(level.goal.target, level.goal.info().range, pathTo(parent, "goal"), level.goal.info().targetKey);
        checkMusic(level.music.value_or(""), parent);
        const std::string overrides = pathTo(parent, "overrides");
        checkSettings(level.overrides, overrides);
        for (std::size_t i = 0; i < settingTable.size(); ++i) {
            if (level.overrides.values[i] && isForDangerous(SettingKey(i)))
                report(problem::notForALevel, pathTo(overrides, settingTable[i].key));
        }
        for (std::size_t i = 0; i < roleTable.size(); ++i) {
            if (level.overrides.roles[i] && isForDangerous(static_cast<Role>(i)))
                report(problem::notForALevel, pathTo(pathTo(overrides, "roles"), roleTable[i].key));
        }
        for (const KindOverride &kind : level.kinds)
            checkValuesOf(kind.id, kind.values, pathTo(pathTo(overrides, "kinds"), m_project.nameOf(kind.id)));
        checkBodies(level, parent);
    }

    void checkBodies(const Level &level, const std::string &parent)
    {
        const Settings settings = m_project.settingsIn(level.id);
        const double players = settings.number("game.players");
        std::map<Kind, Properties> kinds;
        int controlled = 0;
        bool hasTargets = false;
        for (std::size_t index = 0; const PlacedBody &body : level.bodies) {
            const std::string path = pathTo(pathTo(parent, "bodies"), index++);
            checkBody(body, path);
            if (!kinds.contains(body.kind))
                kinds[body.kind] = m_project.propertiesOf(body.kind, settings, &level);
            const auto number = [&](Property property) {
                return (body.values.states(property) ? body.values : kinds[body.kind]).number(property);
            };
            // A spare body that its rules move is deliberate, such as a computer rival's paddle.
            if (number(Property::Control) != choiceValue(Control::None) && ++controlled == players + 1 &&
                number(Property::Control) != choiceValue(Control::Rules))
                report(problem::spareShip, path, {players});
            const bool scores = number(Property::Splits) != 0 || number(Property::Points) > 0;
            hasTargets = hasTargets || (scores && number(Property::Indestructible) == 0);
        }
        const bool hasRules = !m_project.kinds.empty() || !m_project.rules.empty() || !level.rules.empty();
        if (level.goal.type == GoalType::Score && !level.spawn && !hasRules && !hasTargets)
            report(problem::nothingToScore, pathTo(parent, "goal"));
    }

    void checkBody(const PlacedBody &body, const std::string &path)
    {
        for (int axis = 0; axis < 2; ++axis) {
            checkRange(body.position[axis], {-limits::position, limits::position}, path, "position");
            checkRange(body.velocity[axis], {-limits::speed, limits::speed}, path, "velocity");
        }
        checkRange(body.angle, {-limits::angle, limits::angle}, path, "angle");
        checkValuesOf(body.kind, body.values, path);
        for (const auto &[name, start] : body.counters) {
            const std::optional<QuantityRef> counter = names().quantity(name);
            if (!counter || counter->quantity != Quantity::BodyCounter) {
                report(problem::notABodyCounter, pathTo(pathTo(path, "counters"), name), {name});
                continue;
            }
            const Properties &declared = m_project.counters[counter->index].values;
            checkRange(start, {declared.number(Property::Least), declared.number(Property::Most)},
                       pathTo(path, "counters"), name);
        }
    }

    const Project &m_project;
};

} // namespace

Problems validate(const Project &project)
{
    Problems problems;
    const Names names(project);
    Validator(project, names, problems).run();
    validateRules(project, names, problems);
    return problems;
}

} // namespace sw
