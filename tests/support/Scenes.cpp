#include "tests/support/Scenes.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Placement.h"
#include "engine/formats/Files.h"
#include "engine/qt/QtText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sw {

Project scene(const std::vector<PlacedBody> &bodies)
{
    Project project;
    project.shapes.emplace_back(Shape{squareShape, "square", {{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}}});
    project.shapes.emplace_back(Shape{needleShape, "needle", {{{{-0.01, -1}, {0.01, -1}, {0.01, 1}, {-0.01, 1}}}}});
    project.levels.emplace_back(Level{.id = LevelId{1}, .name = "scene", .spawn = false, .bodies = bodies});
    return project;
}

QByteArray gameText(const QByteArray &root, const QByteArray &bodies, const QByteArray &level)
{
    QByteArray text =
        "{'format': 'starwright', 'version': 3, 'shapes': [{'name': 'square', 'paths': [{'points': "
        "[[-1, -1], [1, -1], [1, 1], [-1, 1]]}]}], 'levels': [{'name': 'scene', 'spawn': false, 'bodies': [" +
        bodies + (level.isEmpty() ? "]" : "], ") + level + (root.isEmpty() ? "}]" : "}], ") + root + "}";
    QJsonObject project = QJsonDocument::fromJson(text.replace('\'', '"')).object();
    if (!project["kinds"].isArray())
        return text;
    QJsonArray kinds = project["kinds"].toArray();
    for (QJsonValueRef entry : kinds) {
        QJsonObject kind = entry.toObject();
        if (!kind.contains("shape") &&
            std::ranges::count(builtInKinds, kind["name"].toString().toStdString(), &BuiltInKind::key) == 0)
            kind["shape"] = "square";
        entry = kind;
    }
    project["kinds"] = kinds;
    return QJsonDocument(project).toJson();
}

Project game(const QByteArray &root, const QByteArray &bodies, const QByteArray &level)
{
    const ReadResult read = readProject(gameText(root, bodies, level));
    if (!read.problems.empty())
        qFatal("%s", qPrintable(describe(read.problems, "game").join(u'\n')));
    return read.project;
}

Project preset(const QString &name)
{
    return loadProject("preset:" + name).project;
}

PlacedBody shipAt(Vec position)
{
    return {.kind = Kind::Ship, .position = position};
}

PlacedBody squareAt(Vec position, double size, Vec velocity)
{
    return {.shape = squareShape, .position = position, .velocity = velocity, .values = {{Property::Size, size}}};
}

PlacedBody bulletAt(Vec position, Vec velocity)
{
    return {.kind = Kind::Bullet, .position = position, .velocity = velocity, .values = {{Property::Size, 1.0}}};
}

Flight::Flight(Project project, std::uint64_t seed, std::int64_t score, std::size_t level, int revision)
    : m_gameConfig(std::make_unique<GameConfig>(std::move(project)))
{
    const auto &levels = m_gameConfig->project().levels;
    world = startGame(*m_gameConfig, levels.empty() ? LevelId::None : levels[level]->id, seed, score, revision);
}

const Events &Flight::tick(const Input &input)
{
    return step(world, *m_gameConfig, input, m_workspace);
}

void Flight::run(int ticks, const Input &input)
{
    runBoth(ticks, input);
}

void Flight::runBoth(int ticks, const Inputs &inputs)
{
    for (int i = 0; i < ticks; ++i)
        std::ranges::copy(step(world, *m_gameConfig, inputs, m_workspace), std::back_inserter(log));
}

int Flight::runUntil(const std::function<bool()> &done, int most, const Input &input)
{
    int ticks = 0;
    for (; !done(); ++ticks) {
        if (ticks == most)
            return -1;
        run(1, input);
    }
    return ticks;
}

void Flight::edit(const std::function<void(Project &)> &change)
{
    Project project = m_gameConfig->project();
    change(project);
    m_gameConfig = std::make_unique<GameConfig>(std::move(project));
}

int Flight::count(EventType type) const
{
    return static_cast<int>(std::ranges::count(log, type, &Event::type));
}

std::vector<Body> Flight::bodies(Kind kind) const
{
    std::vector<Body> found;
    std::ranges::copy_if(world.bodies, std::back_inserter(found),
                         [kind](const Body &body) { return body.kind == kind; });
    return found;
}

std::vector<Body> Flight::bodies(std::string_view kind) const
{
    return bodies(config().kinds().names().kind(kind).value());
}

double Flight::counter(std::string_view name, std::size_t player) const
{
    return world.counters.at(config().kinds().names().quantity(name).value().index).values.at(player);
}

void Flight::shoot(const Body &target)
{
    world.add(bodyFrom({.kind = Kind::Bullet, .position = target.position, .velocity = target.velocity}, 0, config()));
    run(1);
}

Flight flightOfOne(const QByteArray &members, const QByteArray &otherKinds, const QByteArray &otherBodies,
                   const QByteArray &root)
{
    return Flight(
        game("'counters': [{'name': 'n'}, {'name': 'm'}, {'name': 'own', 'per': 'body'}], 'kinds': [{'name': 'a', " +
                 members + "}" + otherKinds + "]" + root,
             "{'kind': 'a'}" + otherBodies + ", {'kind': 'ship', 'position': [-480, -350], 'weight': 0}"));
}

} // namespace sw
