#include "engine/content/Sharing.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace sw {
namespace {

/// The least that the allocator takes for a short list, such as a face's corners.
constexpr std::size_t smallestBlock = 32;

template <class T>
void shareEqual(std::vector<Shared<T>> &items, const std::vector<Shared<T>> &earlier)
{
    std::map<std::string_view, const Shared<T> *> byName;
    for (const Shared<T> &item : earlier)
        byName.emplace(item->name, &item);
    for (Shared<T> &item : items) {
        if (const auto namesake = byName.find(item->name); namesake != byName.end() && *namesake->second == item)
            item = *namesake->second;
    }
}

std::size_t bytesOf(const Settings &settings)
{
    std::size_t bytes = 0;
    for (const std::optional<Curve> &curve : settings.curves)
        bytes += curve ? curve->points.size() * sizeof(CurvePoint) : 0;
    for (const OwnCurve &own : settings.ownCurves)
        bytes += sizeof(OwnCurve) + own.curve.points.size() * sizeof(CurvePoint);
    for (const auto &role : settings.roles)
        bytes += role ? role->size() * sizeof(ShapeId) : 0;
    for (const SoundDefinition &sound : settings.sounds)
        bytes += sizeof(SoundDefinition) + sound.values.entries().size_bytes();
    return bytes;
}

std::size_t bytesOf(const Shape &shape)
{
    std::size_t bytes = sizeof(Shape) + shape.name.size();
    for (const Path &path : shape.paths)
        bytes += sizeof(Path) + path.points.size() * sizeof(Vec);
    return bytes;
}

std::size_t bytesOf(const Mesh &mesh)
{
    std::size_t bytes =
        sizeof(Mesh) + mesh.name.size() + mesh.vertices.size() * sizeof(Vec3) + mesh.colours.size() * sizeof(Mesh::Run);
    for (const Mesh::Face &face : mesh.faces)
        bytes += sizeof(Mesh::Face) + std::max(face.size() * sizeof(Mesh::Face::value_type), smallestBlock);
    return bytes;
}

std::size_t bytesOf(const std::vector<Effect> &effects)
{
    std::size_t bytes = 0;
    for (const Effect &effect : effects)
        bytes += sizeof(Effect) + effect.values.entries().size_bytes() + bytesOf(effect.parts);
    return bytes;
}

std::size_t bytesOf(const Rules &rules)
{
    std::size_t bytes = 0;
    for (const Rule &rule : rules)
        bytes += sizeof(Rule) + rule.values.entries().size_bytes() + rule.conditions.size() * sizeof(Condition) +
                 bytesOf(rule.effects) + bytesOf(rule.otherwise);
    return bytes;
}

std::size_t bytesOf(const KindDefinition &kind)
{
    return sizeof(KindDefinition) + kind.values.entries().size_bytes() + bytesOf(kind.rules);
}

/// A level's size without its bodies, whose chunks are shared and counted separately.
std::size_t bytesOf(const Level &level)
{
    return sizeof(Level) + level.name.size() + level.hint.size() + bytesOf(level.overrides) + bytesOf(level.rules) +
           level.kinds.size() * sizeof(KindOverride) + level.bodies.chunks().size_bytes();
}

std::size_t bytesOf(const std::vector<PlacedBody> &chunk)
{
    std::size_t bytes = chunk.capacity() * sizeof(PlacedBody);
    for (const PlacedBody &body : chunk)
        bytes += body.values.entries().size_bytes();
    return bytes;
}

/// Visits each part that two revisions of a project can share.
template <class Visit>
void forEachPart(const Project &project, const Visit &visit)
{
    for (const Shared<Shape> &shape : project.shapes)
        visit(*shape);
    for (const Shared<Mesh> &mesh : project.meshes)
        visit(*mesh);
    for (const Shared<KindDefinition> &kind : project.kinds)
        visit(*kind);
    for (const Shared<Level> &level : project.levels) {
        visit(*level);
        for (const PlacedBodies::Chunk &chunk : level->bodies.chunks())
            visit(*chunk.items);
    }
}

} // namespace

void shareUnchanged(Project &project, const Project &earlier)
{
    shareEqual(project.shapes, earlier.shapes);
    shareEqual(project.meshes, earlier.meshes);
    shareEqual(project.kinds, earlier.kinds);
    for (Shared<Level> &level : project.levels) {
        if (const Level *namesake = earlier.findLevel(level->name)) {
            const std::vector<PlacedBody> bodies(level->bodies.begin(), level->bodies.end());
            level.edit().bodies = PlacedBodies(bodies, namesake->bodies);
        }
    }
    shareEqual(project.levels, earlier.levels);
}

std::size_t bytesApart(const Project &old, const Project &next)
{
    std::unordered_set<const void *> counted;
    forEachPart(next, [&counted](const auto &part) { counted.insert(&part); });
    std::size_t bytes =
        sizeof(Project) + old.title.size() + old.author.size() + bytesOf(old.settings) + bytesOf(old.rules) +
        old.counters.size() * sizeof(Counter) + old.tunes.size() * sizeof(Tune) +
        (old.shapes.size() + old.meshes.size() + old.kinds.size() + old.levels.size()) * sizeof(Shared<Shape>);
    forEachPart(old, [&](const auto &part) { bytes += counted.insert(&part).second ? bytesOf(part) : 0; });
    return bytes;
}

} // namespace sw
