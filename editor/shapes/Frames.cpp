#include "editor/shapes/Frames.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Topics.h"
#include "editor/shapes/Library.h"

namespace sw {
namespace {

/// Whether the kind uses `shape` and no other shape, and has no frames or text.
bool wearsOnly(const Project &project, Kind id, ShapeId shape)
{
    const KindDefinition *kind = project.findKind(id);
    if (kind && (kind->values.has(Property::FrameShapes) || kind->values.has(Property::BodyText)))
        return false;
    if (kind && (!isBuiltIn(id) || kind->shape != ShapeId::None))
        return project.shapeOf(*kind).id == shape;
    // Walls have shapes of their own.
    return id != Kind::Wall && project.shapesOf(infoOf(id).role) == std::vector{shape};
}

void startAnimation(Project &project, const Shape &first, const std::string &second)
{
    const Properties frames{
        {Property::FrameShapes, NameList{first.name, second}}, {Property::FrameSeconds, 0.5}, {Property::Blend, 1.0}};
    std::vector<Kind> wearers = project.allKinds();
    std::erase_if(wearers, [&](Kind kind) { return !wearsOnly(project, kind, first.id); });
    for (const Kind kind : wearers)
        editKind(project, kind).values.overrideWith(frames);
    if (!wearers.empty())
        return;
    const std::string name = uniqueName(
        first.name, [&project](const std::string &wanted) { return !whyNotNamed(project, Kind(), wanted).isEmpty(); });
    project.kinds.emplace_back(
        KindDefinition{.id = project.unusedKindId(), .name = name, .shape = first.id, .values = frames});
}

} // namespace

const KindDefinition *kindAnimatedBy(const Project &project, ShapeId shape)
{
    const Shared<Shape> *found = project.findShape(shape);
    for (const Shared<KindDefinition> &kind : project.kinds) {
        if (found && std::ranges::count(kind->values.names(Property::FrameShapes), (*found)->name) > 0)
            return &*kind;
    }
    return nullptr;
}

std::vector<ShapeId> framesOf(const KindDefinition &kind, const Project &project)
{
    std::vector<ShapeId> frames;
    for (const std::string &name : kind.values.names(Property::FrameShapes))
        frames.push_back((*project.findShape(name))->id);
    return frames;
}

ShapeId frameBefore(const Project &project, ShapeId shape)
{
    const KindDefinition *kind = kindAnimatedBy(project, shape);
    if (!kind)
        return ShapeId::None;
    const std::vector<ShapeId> frames = framesOf(*kind, project);
    const auto own = std::ranges::find(frames, shape);
    return own == frames.begin() ? frames.back() : *(own - 1);
}

ShapeId addNextFrame(Project &project, ShapeId shape)
{
    const Shape original = **project.findShape(shape);
    const KindDefinition *animated = kindAnimatedBy(project, shape);
    const bool isAFrame = animated != nullptr;
    Shape copy = original;
    if (isAFrame)
        copy.name = animated->values.names(Property::FrameShapes).front();
    const ShapeId id = addShape(project, copy);
    const std::string name = (*project.findShape(id))->name;
    if (!isAFrame) {
        startAnimation(project, original, name);
        return id;
    }
    for (Shared<KindDefinition> &kind : project.kinds) {
        const std::span<const std::string> before = kind->values.names(Property::FrameShapes);
        NameList frames(before.begin(), before.end());
        if (const auto own = std::ranges::find(frames, original.name);
            own != frames.end() && frames.size() < limits::frames) {
            frames.insert(own + 1, name);
            kind.edit().values.set(Property::FrameShapes, frames);
        }
    }
    return id;
}

} // namespace sw
