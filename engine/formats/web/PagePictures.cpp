#include "engine/formats/web/PagePictures.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"
#include "engine/dangerous/SpacePilot.h"
#include "engine/qt/QtPainting.h"
#include "engine/recording/DangerousGame.h"
#include "engine/render/Page.h"
#include "engine/render/WorldDrawing.h"
#include "engine/render/space/SpaceView.h"

#include <QPainter>

namespace sw {
namespace {

constexpr int iconSide = 48;
constexpr QSize coverSize(630, 500);
constexpr int coverTick = 3 * ticksPerSecond / 2;

QImage sceneOfAsteroids(const Project &project)
{
    const GameConfig gameConfig(project);
    World world = startGame(gameConfig, project.firstLevel(), 1);
    Workspace workspace;
    for (Budget budget(100'000); world.tick < coverTick && budget.spend(std::ssize(world.bodies));)
        step(world, gameConfig, {}, workspace);
    for (PlayerState &player : world.players)
        player.godTicks = 0; // An invulnerable ship would be drawn faintly.

    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    Follower follower;
    follower.jump(world, config);
    const Moment moment{.calm = true, .viewpoint = follower.at(1)};
    Drawing drawing;
    drawing.setViewpoint(moment.viewpoint.centre, moment.viewpoint.zoom);
    drawWorld(drawing, world, config, moment);
    // The cover shows the middle of the view, cropped to the cover's proportions.
    const Vec size(coverSize.width(), coverSize.height());
    const Vec scales = config.view().extent / size;
    QImage image(coverSize, QImage::Format_RGB32);
    image.fill(config.colour("colours.background") | 0xff000000);
    Display().paint(pixelsOf(image), drawing, config, {.over = Field{size * std::min(scales.x, scales.y)}});
    return image;
}

QImage sceneOfDangerous(const Project &project)
{
    const GameConfig gameConfig(project);
    VoyageTimeline timeline(gameConfig, Departure{Departure::Type::Arriving, Career::fresh(project.settings), 1});
    timeline.step(gameConfig, {.view = ViewDirection::Chase}, true);
    for (SpacePilot pilot(1); timeline.world().tick < coverTick;) {
        SpaceInput input = pilot.decide(timeline.world(), project.settings);
        input.view.reset();
        timeline.step(gameConfig, input, true);
    }
    QImage image(coverSize, QImage::Format_RGB32);
    SpaceView space;
    space.draw(timeline.world(), project, {}, {{image.width(), image.height()}});
    space.paint(pixelsOf(image));
    return image;
}

} // namespace

QImage iconOf(const Project &project)
{
    const GameConfig gameConfig(project);
    const World world = startGame(gameConfig, project.firstLevel(), 1);
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    const Body &body = world.players.front().start;
    const Figure &figure = config.figureOf(body);
    Drawing drawing;
    drawing.addPaths(figure.picture, Transform::of({0, 0}, 0.46 * iconSide / std::max(figure.reach, 0.01), 0),
                     inkOf(body, config));
    QImage image(iconSide, iconSide, QImage::Format_RGB32);
    image.fill(config.colour("colours.background") | 0xff000000);
    Settings look;
    look.set("look.lineWidth", 3);
    Display().paint(pixelsOf(image), drawing, look, {.plain = true, .over = Field{Vec(iconSide)}, .unit = 1});
    return image;
}

QImage coverOf(const Project &project, GameId game, const std::string &title)
{
    QImage image = game == GameId::Asteroids ? sceneOfAsteroids(project) : sceneOfDangerous(project);
    const Field view{{image.width(), image.height()}};
    Drawing drawing;
    Page page(drawing, project.settings, Room::of(view));
    page.writeNear(title, -270, {.height = 84, .widest = 900});
    Display().paint(pixelsOf(image), drawing, project.settings, {.over = view});
    QPainter painter(&image);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    paintCaptions(painter, drawing);
    painter.end();
    return image;
}

} // namespace sw
