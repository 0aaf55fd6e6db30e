#include "editor/shapes/Library.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "engine/content/BuiltInShapes.h"
#include "engine/formats/Files.h"
#include "engine/qt/QtText.h"
#include "engine/text/PresetTexts.h"

namespace sw {
namespace {

bool uses(const Level &level, ShapeId id)
{
    return std::ranges::any_of(level.overrides.roles,
                               [id](const auto &ids) { return ids && std::ranges::count(*ids, id) > 0; }) ||
           std::ranges::count(level.kinds, id, &KindOverride::shape) > 0 ||
           std::ranges::find(level.bodies, id, &PlacedBody::shape) != level.bodies.end();
}

/// Whether the shape is a rock that came with the program and has not been redrawn.
bool isAStockRock(const Project &project, ShapeId id)
{
    static const std::vector<Project> stock = [] {
        std::vector<Project> projects(1);
        for (const QString &preset : presets())
            projects.push_back(loadProject(preset).project);
        return projects;
    }();
    return std::ranges::any_of(stock, [&paths = (*project.findShape(id))->paths](const Project &other) {
        return std::ranges::any_of(other.shapesOf(Role::Asteroid),
                                   [&](ShapeId rock) { return (*other.findShape(rock))->paths == paths; });
    });
}

void redirect(Project &project, ShapeId from, ShapeId to)
{
    mapShapeReferences(project, [from, to](ShapeId id) { return id == from ? to : id; });
}

void noteShapes(std::set<ShapeId> &found, std::span<const std::string> names, const Project &project)
{
    for (const std::string &name : names) {
        if (const Shared<Shape> *shape = project.findShape(name))
            found.insert((*shape)->id);
    }
}

std::set<ShapeId> shapesSetByRules(const Project &project)
{
    std::set<ShapeId> found;
    forEachRule(project, [&](const Rule &rule) {
        forEachEffect(rule, [&](const Effect &effect) {
            const std::string_view variable = effect.values.text(Property::Set);
            if (variable.ends_with(infoOf(Quantity::Shape).key) ||
                variable.ends_with(infoOf(Property::FrameShapes).key))
                noteShapes(found, effect.values.names(Property::To), project);
        });
    });
    return found;
}

std::set<ShapeId> framesIn(const Project &project)
{
    std::set<ShapeId> found;
    forEachProperties(
        project, [&](const Properties &values) { noteShapes(found, values.names(Property::FrameShapes), project); });
    return found;
}

/// Frames are drawn in place of a body's shape, so a kind that kept them would hide the role's new shapes.
void endAnimationsThatHide(Project &project, Role role)
{
    for (Shared<KindDefinition> &kind : project.kinds) {
        if (!isBuiltIn(kind->id) || kind->shape != ShapeId::None || infoOf(kind->id).role != role)
            continue;
        std::set<ShapeId> frames;
        noteShapes(frames, kind->values.names(Property::FrameShapes), project);
        const auto isAFrame = [&frames](ShapeId id) { return frames.contains(id); };
        if (frames.empty() || std::ranges::all_of(project.shapesOf(role), isAFrame))
            continue;
        for (const Property property : {Property::FrameShapes, Property::FrameSeconds, Property::Blend})
            kind.edit().values.erase(property);
    }
}

std::string freeShapeName(const Project &project, const std::string &wanted)
{
    return uniqueName(wanted, [&project](const std::string &name) { return project.findShape(name) != nullptr; });
}

} // namespace

std::vector<Shared<Shape>> libraryOf(const Project &project)
{
    std::vector<Shared<Shape>> shapes = project.shapes;
    for (const Shared<Shape> &builtIn : builtInShapes()) {
        if (!isOwnShape(project, builtIn->id) && !usesOf(project, builtIn->id).isEmpty())
            shapes.push_back(builtIn);
    }
    return shapes;
}

std::vector<Shared<Shape>> shapesOnOffer(const Project &project)
{
    std::vector<Shared<Shape>> shapes = libraryOf(project);
    for (const std::string_view name : {"box", "circle"}) {
        if (std::ranges::count(shapes, name, &Shape::name) == 0)
            shapes.push_back(*project.findShape(name));
    }
    return shapes;
}

bool isOwnShape(const Project &project, ShapeId id)
{
    return std::ranges::find(project.shapes, id, &Shape::id) != project.shapes.end();
}

ShapeId addShape(Project &project, Shape shape)
{
    shape.id = project.unusedShapeId();
    shape.name = freeShapeName(project, shape.name);
    keepingRoles(project, [&] { project.shapes.emplace_back(shape); });
    return shape.id;
}

ShapeId renameShape(Project &project, ShapeId id, const std::string &name)
{
    if ((*project.findShape(id))->name == name)
        return id;
    renameMentions(project, NameSpace::Shapes, (*project.findShape(id))->name, name);
    const Shared<Shape> *namesake = project.findShape(name);
    const ShapeId hidden = namesake ? (*namesake)->id : ShapeId::None;
    // A built-in shape's id is tied to its name, so the renamed shape needs a new id.
    const ShapeId newId = id <= builtInShapes().back()->id ? project.unusedShapeId() : id;
    Shape &shape = editShape(project, id);
    keepingRoles(project, [&] { shape.name = name; });
    shape.id = newId;
    redirect(project, id, newId);
    // Files refer to shapes by name, so this shape now replaces the built-in shape whose name it took.
    redirect(project, hidden, newId);
    return newId;
}

void deleteShape(Project &project, ShapeId id)
{
    keepingRoles(project,
                 [&] { std::erase_if(project.shapes, [id](const Shared<Shape> &shape) { return shape->id == id; }); });
    redirect(project, id, ShapeId::None);
    dropInvalid(project);
}

bool isTheCover(const Project &project, ShapeId id)
{
    const Shared<Shape> *cover = project.findShape(coverName);
    return cover && (*cover)->id == id;
}

ShapeId setCover(Project &project, ShapeId id, bool isCover)
{
    if (const Shared<Shape> *earlier = project.findShape(coverName))
        renameShape(project, (*earlier)->id, freeShapeName(project, Text::tr("picture").toStdString()));
    if (!isCover)
        return id;
    // A shape that the game uses is copied, so that adding to the picture changes no body.
    const ShapeId cover = usedShapes(project).contains(id) ? addShape(project, **project.findShape(id)) : id;
    return renameShape(project, cover, std::string(coverName));
}

bool playsRole(const Project &project, ShapeId id, Role role)
{
    return std::ranges::count(project.shapesOf(role), id) > 0;
}

void setRole(Project &project, ShapeId id, Role role, bool plays)
{
    if (playsRole(project, id, role) == plays)
        return;
    std::vector<ShapeId> ids = role == Role::Asteroid ? project.shapesOf(role) : std::vector<ShapeId>();
    std::erase(ids, id);
    if (plays && role == Role::Asteroid && wouldReplaceStockRocks(project, id))
        ids.clear();
    if (plays)
        ids.push_back(id);
    if (ids.empty() && !mayBeEmpty(role))
        return;
    // The small saucer uses the large saucer's shape by default, so state its present shape before that changes.
    if (role == Role::Saucer)
        project.settings.role(Role::SmallSaucer) = project.shapesOf(Role::SmallSaucer);
    project.settings.role(role) = ids;
    endAnimationsThatHide(project, role);
}

bool wouldReplaceStockRocks(const Project &project, ShapeId id)
{
    const auto isStock = [&project](ShapeId rock) { return isAStockRock(project, rock); };
    return (id == ShapeId::None || !isStock(id)) && std::ranges::all_of(project.shapesOf(Role::Asteroid), isStock);
}

std::set<ShapeId> usedShapes(const Project &project)
{
    std::set<ShapeId> used = shapesSetByRules(project);
    used.merge(framesIn(project));
    if (const Shared<Shape> *cover = project.findShape(coverName))
        used.insert((*cover)->id);
    const auto note = [&used](const std::vector<ShapeId> &ids) { used.insert(ids.begin(), ids.end()); };
    for (std::size_t i = 0; i < roleTable.size(); ++i)
        note(project.shapesOf(static_cast<Role>(i)));
    for (const Shared<KindDefinition> &kind : project.kinds)
        used.insert(isBuiltIn(kind->id) ? kind->shape : project.shapeOf(*kind).id);
    for (const Shared<Level> &level : project.levels) {
        for (const auto &ids : level->overrides.roles)
            note(ids.value_or(std::vector<ShapeId>()));
        for (const KindOverride &kind : level->kinds)
            used.insert(kind.shape);
        for (const PlacedBody &body : level->bodies)
            used.insert(body.shape);
    }
    return used;
}

QStringList usesOf(const Project &project, ShapeId id)
{
    QStringList found;
    for (std::size_t i = 0; i < roleTable.size(); ++i) {
        if (playsRole(project, id, static_cast<Role>(i)))
            found += translated(roleTable[i].label);
    }
    for (const Shared<KindDefinition> &kind : project.kinds) {
        if (isBuiltIn(kind->id) ? kind->shape == id : project.shapeOf(*kind).id == id)
            found += Text::tr("Kind \"%1\"").arg(QString::fromStdString(kind->name));
    }
    for (const Shared<Level> &level : project.levels) {
        if (uses(*level, id))
            found += Text::tr("Level \"%1\"").arg(QString::fromStdString(shownText(level->name)));
    }
    if (isTheCover(project, id))
        found += Text::tr("The game's picture");
    if (shapesSetByRules(project).contains(id))
        found += Text::tr("A rule");
    if (framesIn(project).contains(id))
        found += Text::tr("An animation");
    return found;
}

} // namespace sw
