// The kinds that the New menu offers. For each one, resources/templates.json has a level with its bodies and its goal.
#include "editor/document/Edits.h"
#include "editor/kinds/Templates.h"
#include "editor/kinds/Transfer.h"
#include "editor/levels/Placing.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/ShapePainting.h"
#include "engine/formats/Files.h"
#include "engine/qt/QtText.h"

#include <QRegularExpression>

namespace sw {
namespace {

enum class Positions { Anywhere, AsStated };

struct KindInfo {
    Label title; ///< The untranslated title is also the name of the template's level in the file.
    Label help;
    Positions positions = Positions::Anywhere;
};

struct PlayerInfo {
    Label title;
    Label help;
    Label fire; ///< This and the next two label the player's keys. An empty label leaves the usual one.
    Label stickX;
    Label stickY;
    Label pointer;
};

constexpr std::array playerTable{
    PlayerInfo{.title = Label::tr("Paddle"),
               .help = Label::tr("It slides left and right. Add a ball and a wall of bricks."),
               .fire = Label::tr("Serve"),
               .stickX = Label::tr("Move")},
    PlayerInfo{.title = Label::tr("Crosshair"),
               .help = Label::tr("It follows the mouse or a finger, and a click hits what is under it."),
               .fire = Label::tr("Shoot"),
               .pointer = Label::tr("Aim")},
    PlayerInfo{.title = Label::tr("Car"),
               .help = Label::tr("It drives forwards and backwards, and steers while it rolls. Walls only stop it."),
               .stickX = Label::tr("Steer"),
               .stickY = Label::tr("Drive")},
    PlayerInfo{.title = Label::tr("Flapper"),
               .help = Label::tr("It falls, and one key throws it upwards. Add pipes."),
               .fire = Label::tr("Flap")},
    PlayerInfo{.title = Label::tr("Walker"),
               .help = Label::tr("It walks on walls, bricks and platforms, and jumps."),
               .fire = Label::tr("Jump", "a walker's key"),
               .stickX = Label::tr("Walk")},
    PlayerInfo{.title = Label::tr("Mover in Cells"),
               .help = Label::tr("It steps from cell to cell, but not into a closed wall or a brick."),
               .stickX = Label::tr("Take a step"),
               .stickY = Label::tr("Take a step")},
    PlayerInfo{.title = Label::tr("Blank Player"), .help = Label::tr("It does nothing until you give it rules.")},
};

constexpr std::array kindTable{
    KindInfo{Label::tr("Coin"), Label::tr("A ship that touches it scores.")},
    KindInfo{Label::tr("Power-up"), Label::tr("A ship that touches it fires big shots for a while.")},
    KindInfo{Label::tr("Falling Power-up"), Label::tr("It falls, and a player who catches it grows for a while.")},
    KindInfo{Label::tr("Ball"), Label::tr("The player serves it, and it breaks what it hits. A miss costs a life."),
             Positions::AsStated},
    KindInfo{Label::tr("Brick"), Label::tr("It is solid, and one hit breaks it.")},
    KindInfo{Label::tr("Wall of Bricks"), Label::tr("Rows of bricks. Breaking them all wins the level."),
             Positions::AsStated},
    KindInfo{Label::tr("Bumper"), Label::tr("It is solid, and throws back whatever runs into it.")},
    KindInfo{Label::tr("Pipes"), Label::tr("They come from the right, and each gap that is passed scores."),
             Positions::AsStated},
    KindInfo{Label::tr("Moving Platform"), Label::tr("It goes to and fro on a rail, and carries what stands on it."),
             Positions::AsStated},
    KindInfo{Label::tr("Homing Mine"), Label::tr("It chases a ship that comes near.")},
    KindInfo{Label::tr("Turret"), Label::tr("It turns towards a ship in its range, and fires.")},
    KindInfo{Label::tr("Patrol"), Label::tr("An enemy that goes round a track, which you can reshape."),
             Positions::AsStated},
    KindInfo{Label::tr("Marching Formation"),
             Label::tr("It marches from side to side, steps down at each edge, and drops bombs."), Positions::AsStated},
    KindInfo{Label::tr("Boss"), Label::tr("It takes many hits, and fires rings. Destroying it wins the level.")},
    KindInfo{Label::tr("Spawner"), Label::tr("It sends out homing mines until it is destroyed.")},
    KindInfo{Label::tr("Sun"), Label::tr("It pulls everything in, and burns what touches it.")},
    KindInfo{Label::tr("Key and Door"),
             Label::tr("The door opens for a ship that has a key. Its rule is among the ship's.")},
    KindInfo{Label::tr("Exit"), Label::tr("A ship that touches it wins the level.")},
    KindInfo{Label::tr("Landing Pad"),
             Label::tr("Touch down slowly and upright to win. Its rule is among the ship's.")},
    KindInfo{Label::tr("Sign"), Label::tr("Words on the field. A formula in braces shows its value.")},
    KindInfo{Label::tr("Blank Kind"), Label::tr("A harmless body with no rules.")},
};

/// The names and texts in templates.json, repeated here because lupdate does not read that file. None of them may also
/// be a value of the file format. A name that is used in a formula must be translated as one word.
// clang-format off
constexpr std::array fileTexts{
    Label::tr("coin"), Label::tr("power-up"), Label::tr("mine"), Label::tr("turret"), Label::tr("boss"),
    Label::tr("sun"), Label::tr("bumper"), Label::tr("key"), Label::tr("door"), Label::tr("exit"), Label::tr("pad"),
    Label::tr("hive"), Label::tr("hero"), Label::tr("thing"), Label::tr("brick"), Label::tr("paddle"), Label::tr("crosshair"),
    Label::tr("flash"), Label::tr("car"), Label::tr("flapper"), Label::tr("walker"), Label::tr("floor"),
    Label::tr("stepper"), Label::tr("ball"), Label::tr("capsule"), Label::tr("pipe"), Label::tr("marcher"),
    Label::tr("bomb"), Label::tr("guard"), Label::tr("track"), Label::tr("platform"), Label::tr("rail"),
    Label::tr("barrier"), Label::tr("ground"), Label::tr("signpost"),
    Label::tr("keys", "of doors"), Label::tr("throttle"), Label::tr("drift"), Label::tr("fall"), Label::tr("course"),
    Label::tr("ready"), Label::tr("flying"), Label::tr("resting"), Label::tr("stepping"), Label::tr("held"),
    Label::tr("loose"), Label::tr("patrolling"),
    Label::tr("chime"), Label::tr("boing"), Label::tr("Big shots"), Label::tr("Your words"), Label::tr("Bigger")};
// clang-format on

/// A project in which each level holds the bodies of one template, in the user's language.
ProjectPointer readTemplates()
{
    Problems problems;
    QString text = loadBytes(":/templates.json", problems).value_or(QByteArray());
    for (const Label &name : fileTexts) {
        // Replace whole words, including those in formulas, but not a JSON key such as the one in `"key": "fire"`.
        if (translated(name) != name.source)
            text.replace(QRegularExpression(QString(R"(\b%1\b(?!": "))").arg(name.source)), translated(name));
    }
    return std::make_shared<const Project>(readProject(text.toUtf8()).project);
}

/// Every menu of kinds offers the templates, so they are read only once for each language.
ProjectPointer templateProject()
{
    static std::map<QString, ProjectPointer> byLanguage;
    ProjectPointer &project = byLanguage[translated(kindTable.front().help)];
    if (!project)
        project = readTemplates();
    return project;
}

/// The shape that a blank kind has until the user draws or chooses one.
std::vector<Path> placeholderPaths()
{
    const ProjectPointer from = templateProject();
    return from->shapeOf(*from->findKind(from->findLevel("Blank Kind")->bodies[0].kind)).paths;
}

Template templateOf(const ProjectPointer &from, const KindInfo &info)
{
    const Level &level = *from->findLevel(info.title.source);
    const auto make = [from, &level, isLaidOut = info.positions == Positions::AsStated](Project &project) {
        std::vector<PlacedBody> brought =
            transfer(project, *from, level.bodies, Namesake::IsAnother, flownKindOf(project));
        for (const KindOverride &builtIn : level.kinds)
            editKind(project, builtIn.id).values.overrideWith(builtIn.values);
        return Template::Made{brought.front().kind, std::move(brought), isLaidOut, level.goal};
    };
    const auto picture = [from, kind = from->findKind(level.bodies[0].kind)](int side, double pixelRatio) {
        return thumbnailOf(from->shapeOf(*kind).paths, static_cast<Colour>(kind->values.number(Property::Colour)), side,
                           pixelRatio);
    };
    const Properties &first = from->findKind(level.bodies[0].kind)->values;
    const bool isAnEnemy = first.choice<Side>(Property::Side) == Side::Enemy && !first.flag(Property::Solid);
    const bool needsALevel = info.positions == Positions::AsStated && level.bodies.size() > 1;
    const bool isBlank = from->shapeOf(*from->findKind(level.bodies[0].kind)).paths == placeholderPaths();
    return {translated(info.title), translated(info.help), make, picture, isAnEnemy, needsALevel, isBlank};
}

void nameControls(Project &project, const PlayerInfo &info)
{
    using enum GameControl;
    for (const auto &[control, words] : {std::pair(Fire, info.fire), std::pair(StickX, info.stickX),
                                         std::pair(StickY, info.stickY), std::pair(Pointer, info.pointer)})
        project.controls[static_cast<std::size_t>(control)] = *words.source ? translated(words).toStdString() : "";
}

} // namespace

Kind flownKindOf(const Project &project)
{
    return project.levels.empty() ? usualKind::player : flownKindIn(project, project.firstLevel());
}

void dropUnusedPlaceholder(Project &project, ShapeId id)
{
    if (isOwnShape(project, id) && (*project.findShape(id))->paths == placeholderPaths() &&
        !usedShapes(project).contains(id))
        deleteShape(project, id);
}

std::vector<Template> playerTemplates()
{
    const ProjectPointer from = templateProject();
    std::vector<Template> templates;
    for (const PlayerInfo &info : playerTable) {
        Template &player = templates.emplace_back(templateOf(from, {info.title, info.help, Positions::AsStated}));
        player.make = [make = player.make, &info](Project &project) {
            nameControls(project, info);
            return make(project);
        };
    }
    return templates;
}

std::vector<Template> kindTemplates()
{
    const ProjectPointer from = templateProject();
    std::vector<Template> templates;
    templates.reserve(kindTable.size());
    for (const KindInfo &info : kindTable)
        templates.push_back(templateOf(from, info));
    return templates;
}

} // namespace sw
