// Puts a frame of Asteroids together: the world, the HUD, a screen or the notices, and F3's overlay.
#include "engine/arcade/Placement.h"
#include "engine/arcade/native/Ship.h"
#include "engine/player/Frame.h"
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/asteroids/Gallery.h"
#include "engine/player/asteroids/Screens.h"
#include "engine/render/CosmeticDrawing.h"
#include "engine/render/Hud.h"
#include "engine/render/Scrolling.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

/// A web page has no F3 and no gallery, and is smaller without their code.
#ifdef __wasm__
constexpr bool hasStudio = false;
#else
constexpr bool hasStudio = true;
#endif

constexpr double backdropOpacity = 0.35; ///< How much of the game shows through a screen with a menu.
constexpr double afterglowHalfLife = 45; ///< Milliseconds.
constexpr int limitNoticeTicks = 2 * ticksPerSecond;

World withEditsFollowed(World world, const LevelConfig &config)
{
    for (Body &body : world.bodies) {
        if (!config.kindOf(body).exists)
            continue;
        followEdit(body, config);
        followPlayer(body, {config, world.players[body.owner]});
    }
    return world;
}

/// Draws a cross for each pointer that keys or a stick move in both axes. If a pointer moves along only one axis, the
/// game must show it itself.
void drawPointers(Page &page, const AsteroidsStage &stage)
{
    constexpr double armLength = 9; // View units.
    const Colour usual = page.ink().line;
    for (std::size_t player = 0; player < stage.session().world().players.size(); ++player) {
        const Pointer &pointer = stage.context().controls[player].pointer;
        if (!pointer.wasPushed() || stage.usedControls(player).pointerAxes != Vec(1, 1))
            continue;
        const Vec centre = pointer.place().value_or(Vec(0, 0)) / viewUnit(stage.field());
        page.setColour(player == 0 ? usual : stage.config().colour("colours.secondShip"));
        for (const Vec arm : {Vec(armLength, 0), Vec(0, armLength)})
            page.rule(centre - arm, centre + arm, 1);
    }
    page.setColour(usual);
}

/// Where a body shows in the picture, in view units.
Box boxInPicture(const Body &body, const LevelConfig &config, const Moment &moment)
{
    const double scale = 1 / (viewUnit(config.view()) * moment.viewpoint.zoom);
    const Vec centre = offsetInView(moment.viewpoint.centre, body.positionAt(moment.time), config) * scale;
    // Use the outline's box where possible, because a circle fits a wide body such as a paddle badly.
    const Box &outline = config.figureOf(body).hull.box();
    if (body.angle == 0 && body.spin == 0 && !outline.isEmpty())
        return {centre + outline.min * body.size * scale, centre + outline.max * body.size * scale};
    return Box{centre, centre}.grown(config.reachOf(body) * scale);
}

/// Tells a page which bodies its texts must not hide: the players' own, and small fixed ones such as a landing pad.
void keepBodiesInSight(Page &page, const World &world, const LevelConfig &config, const Moment &moment)
{
    // View units.
    constexpr double clearance = 10;
    constexpr double headroom = 90;
    constexpr std::size_t mostFixedBodies = 200;
    const Room &room = page.room();
    // An upright phone has room for words above and below the picture.
    if (room.isCramped())
        page.avoid(room.picture);
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        if (const Body *ship = world.ship(player))
            page.fadeOver(boxInPicture(*ship, config, moment).grown(clearance));
        // Avoid the place where the body starts, so that the texts stay still while it moves. Avoid the whole row,
        // because a paddle moves along all of it.
        const Box start = scrolls(config)
                              ? Box{Vec(-30), Vec(30)}
                              : boxInPicture(world.players[player].start, config, {.viewpoint = moment.viewpoint});
        page.avoid(Box{{room.picture.min.x, start.min.y}, {room.picture.max.x, start.max.y}}.grown(headroom));
    }
    std::size_t count = 0;
    for (const Body &body : world.bodies) {
        if (!body.has(Property::Fixed) || ++count > mostFixedBodies)
            continue;
        const Box box = boxInPicture(body, config, moment);
        if (box.size().y > room.picture.size().y / 6)
            continue;
        if (scrolls(config))
            page.fadeOver(box);
        else
            page.avoid(box.grown(clearance));
    }
}

/// As a level starts, writes "You" under the ship of a person who shares the field with a computer pilot.
void pointOutOwnShip(Page &page, const Session &session, const LevelConfig &config, const Moment &moment)
{
    constexpr int shownTicks = 4 * ticksPerSecond;
    const std::optional<std::size_t> person = session.lonePerson();
    const Body *ship = person ? session.world().ship(*person) : nullptr;
    if (!ship || session.world().progress.ticks > shownTicks)
        return;
    const Box box = boxInPicture(*ship, config, moment);
    page.writeIfClear(localised(Label::tr("You")), {box.centre().x, box.max.y + page.room().pitchOf(14)},
                      {.height = 14, .colour = inkOf(*ship, config).line});
}

} // namespace

Moment AsteroidsStage::moment(double time) const
{
    const bool calm = isPaused() || m_context.preferences.calm;
    if (calm || (m_session.isDemo() && isCovered()))
        return {time, {0, 0}, calm, m_follower.at(time)};
    // The demo beside the editor shakes only when a rule asks for it, because the designer wants to see that effect.
    return {time, m_session.isDemo() ? shakeOf(m_session.world(), config()) : m_effects.shake(), calm,
            m_follower.at(time)};
}

void AsteroidsStage::drawScene(Frame &frame, const PixelView &picture, const World &world, double time,
                               Notices &notices) const
{
    const LevelConfig &level = config();
    const bool covered = isCovered();
    const bool asBuffer = hasStudio && m_context.view.inspecting && m_overlay.wholeField;
    const Moment now = moment(asBuffer ? 1 : time);
    Drawing &drawing = frame.drawing;
    drawing.setOpacity(covered ? backdropOpacity : 1);
    drawing.setViewpoint(now.viewpoint.centre, now.viewpoint.zoom);
    if (asBuffer) {
        paintFieldAsBuffer(picture, world, level, now.viewpoint, m_overlay.colours);
    } else {
        drawWorld(drawing, world, level, now, &notices);
        m_effects.draw(drawing, level, now);
    }
    if (m_race && !isWatching())
        m_race->drawGhosts(drawing, world, level, now);
    drawing.setOpacity(1);
    m_ghosts.draw(drawing, world, level, now.viewpoint, notices, !m_context.view.standalone);
    drawing.setViewpoint({0, 0}, 1);
    if (hasStudio && m_context.view.inspecting)
        drawBroadPhase(drawing, world, level, now, m_session.timeline().lastTick(), m_overlay);
    if (!covered)
        drawArrows(drawing, world, level, now);
    if (hasStudio && offersGames())
        drawGallery(drawing, level, m_context.origin);
}

void AsteroidsStage::drawOverPlay(Page &page, const World &world, double time, Notices notices) const
{
    const LevelConfig &level = config();
    keepBodiesInSight(page, world, level, moment(time));
    if (!m_session.isDemo() && !(m_session.isRewound() && isPaused())) {
        drawBanner(page, world, level, m_session.lonePerson());
        if (world.isWon()) {
            page.setBacking(Page::backingFor(level));
            page.writeNear(joined(levelResultLines(*this, m_scores), "\n"), -80, {18});
            page.setBacking(0);
        }
    }
    for (std::size_t i = 0; i < limitTable.size(); ++i) {
        if (m_limitsMet[i] >= world.tick - limitNoticeTicks)
            notices.push_back({localised(limitTable[i].notice), warningColour});
    }
    if (needsPlayer())
        drawPointers(page, *this);
    remindOfControls(notices, *this);
    notices.push_back({statusLine(*this)});
    drawNotices(page, notices, level);
    pointOutOwnShip(page, m_session, level, moment(time));
}

void AsteroidsStage::paint(Frame &frame, double time) const
{
    const LevelConfig &level = config();
    // Bodies take up an edit in the next tick. A paused game runs no tick, so apply the edit to a copy of the world.
    const bool awaitsEdit = isPaused() && m_session.world().followed != m_context.gameConfig->projectPointer();
    const std::optional<World> edited =
        awaitsEdit ? std::optional(withEditsFollowed(m_session.world(), level)) : std::nullopt;
    const World &world = edited ? *edited : m_session.world();
    const Preferences &preferences = m_context.preferences;
    const Room around = room();
    const PixelView picture = frame.surroundPicture(around, level.colour("colours.background") | 0xff000000);
    Drawing &drawing = frame.drawing;
    const auto paintPicture = [&] {
        const double fading = std::exp2(-frame.millisecondsSinceLast / afterglowHalfLife);
        const bool isOverTheBuffer = m_context.view.inspecting && m_overlay.wholeField;
        frame.display.paint(picture, drawing, level,
                            {preferences.plainLines, preferences.afterglow && !isPaused() ? fading : 0,
                             isOverTheBuffer ? std::optional(level.view()) : std::nullopt},
                            frame.parallelFor);
    };

    Notices notices;
    frame.sample.reset();
    drawing.clear();
    drawScene(frame, picture, world, time, notices);
    Page page(drawing, level, around);
    // On a small screen, texts may extend beyond the picture but bodies may not. So they are painted in two passes.
    if (around.isCramped()) {
        paintPicture();
        const std::vector captions(drawing.captions().begin(), drawing.captions().end());
        drawing.clear();
        drawing.setViewpoint(around.canvas.centre() * around.unit, 1);
        for (const Drawing::Caption &caption : captions)
            drawing.addCaption(caption);
        if (!isCovered())
            page.trace(cornersOf(around.picture), true, Ink{.line = page.ink().line, .glows = false}.faded(0.2));
    }

    if (isCovered())
        m_menu.draw(page);
    if (!isCovered() || (!m_session.isDemo() && !around.isCramped())) {
        const bool isRacing = m_race && !isWatching();
        drawHud(page, world, level, {isRacing ? localised(Label::tr("Friend %1"), m_race->score()) : "", Race::colour});
    }
    if (!isCovered())
        drawOverPlay(page, world, time, std::move(notices));
    frame.marks = page.marks();
    if (around.isCramped())
        frame.paintOverCanvas(around, level, preferences.plainLines);
    else
        paintPicture();
}

} // namespace sw
