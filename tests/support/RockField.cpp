#include "tests/support/RockField.h"

namespace sw {
namespace {

constexpr int kindsOfRock = 64;
constexpr double smallest = 6;
constexpr double largest = 24;
constexpr double cover = 0.15;

} // namespace

Shape randomRock(Random &random, Outline outline)
{
    const int corners = outline == Outline::Concave12 ? 12 : 8;
    Path path;
    for (int i = 0; i < corners; ++i) {
        const double angle = 360.0 * (i + random.within(0.3)) / corners;
        const double dent = i == 1 ? 0.5 : random.between(0.55, 1);
        path.points.push_back(direction(angle) * (outline == Outline::Convex8 || i == 0 ? 1 : dent));
    }
    return {.paths = {path}};
}

Project rockField(int count, Outline outline, int giants)
{
    Random random;
    Project project;
    for (int i = 0; i < kindsOfRock; ++i) {
        Shape shape = randomRock(random, outline);
        shape.id = project.unusedShapeId();
        shape.name = "rock-" + std::to_string(i);
        project.shapes.emplace_back(std::move(shape));
    }
    const double meanSquare = (smallest * smallest + smallest * largest + largest * largest) / 3;
    const Vec extent = Vec(16, 9) / 12.0 * std::sqrt(count * std::numbers::pi * meanSquare / cover);
    project.settings.set("field.width", extent.x);
    project.settings.set("field.height", extent.y);
    project.settings.set("collision.rockBounce", 1);
    project.settings.set("respawn.godMode", 600); // The ship that the game adds must not be hit.

    Level level{.id = LevelId{1}, .name = "rocks", .spawn = false};
    for (int i = 0; i < count + giants; ++i) {
        PlacedBody rock;
        rock.shape = project.shapes[i % kindsOfRock]->id;
        rock.values.set(Property::Size, i < count ? random.between(smallest, largest) : 400);
        rock.position.x = random.within(extent.x / 2);
        rock.position.y = random.within(extent.y / 2);
        rock.velocity = direction(random.between(0, 360));
        rock.velocity *= random.between(20, 100);
        rock.angle = random.between(0, 360);
        rock.values.set(Property::Spin, i < count ? random.within(60) : 0);
        level.bodies.push_back(rock);
    }
    project.levels.emplace_back(std::move(level));
    return project;
}

RockPairs::RockPairs(int count)
{
    Random random;
    for (int i = 0; i < kindsOfRock; ++i)
        hulls.emplace_back(randomRock(random, Outline::Concave12));
    const auto pose = [&] {
        Pose made{&hulls[random.integer(0, kindsOfRock - 1)]};
        made.size = random.between(12, 48);
        made.angle = random.between(0, 360);
        return made;
    };
    for (int i = 0; i < count; ++i) {
        const Pose a = pose();
        Pose b = pose();
        b.position = direction(random.between(0, 360));
        b.position *= random.between(0.5, 1) * (a.radius() + b.radius());
        pairs.emplace_back(a, b);
    }
}

} // namespace sw
