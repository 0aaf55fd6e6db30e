// Puts a frame of Asteroids together: the world, the HUD, a screen or the notices, and F3's overlay.
#include "engine/arcade/Placement.h"
#include "engine/arcade/native/Ship.h"
#include "engine/player/Frame.h"
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/asteroids/Gallery.h"
#include "engine/player/asteroids/Screens.h"
#include "engine/render/Scrolling.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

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

/// Draws a cross for each pointer that keys or a stick move freely. One that moves along a line is the game's to show.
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

} // namespace

Moment AsteroidsStage::moment(double time) const
{
    const bool calm = isPaused() || m_context.preferences.calm;
    return {time, calm || m_session.isDemo() ? Vec(0, 0) : m_effects.shake(), calm, m_follower.at(time)};
}

void AsteroidsStage::paint(Frame &frame, double time) const
{
    const LevelConfig &level = config();
    // Bodies take up an edit at the next tick, and a paused game has none.
    const bool awaitsEdit = isPaused() && m_session.world().followed != m_context.gameConfig->projectPointer();
    const std::optional<World> edited =
        awaitsEdit ? std::optional(withEditsFollowed(m_session.world(), level)) : std::nullopt;
    const World &world = edited ? *edited : m_session.world();
    const bool covered = isCovered();
    const bool asBuffer = m_context.view.inspecting && m_overlay.wholeField;
    const Moment now = moment(asBuffer ? 1 : time);
    Drawing &drawing = frame.drawing;
    Notices notices;
    frame.sample.reset();
    drawing.clear();

    drawing.setOpacity(covered ? backdropOpacity : 1);
    drawing.setViewpoint(now.viewpoint.centre, now.viewpoint.zoom);
    if (asBuffer) {
        paintFieldAsBuffer(frame.pixels, world, level, now.viewpoint, m_overlay.colours);
    } else {
        drawWorld(drawing, world, level, now, &notices);
        m_effects.draw(drawing, level, now);
    }
    drawing.setOpacity(1);
    m_ghosts.draw(drawing, world, level, now.viewpoint, notices);
    drawing.setViewpoint({0, 0}, 1);
    if (m_context.view.inspecting)
        drawBroadPhase(drawing, world, level, now, m_session.timeline().lastTick(), m_overlay);
    if (!covered)
        drawArrows(drawing, world, level, now);
    if (!m_session.isDemo() || !covered)
        drawHud(drawing, world, level);
    if (!m_session.isDemo() && !covered && !(m_session.isRewound() && isPaused()))
        drawBanner(drawing, world, level);

    if (offersGames())
        drawGallery(drawing, level, m_context.origin);

    Page page(drawing, level);
    if (covered) {
        if (isAsking())
            drawQuestion(page);
        else
            drawScreen(page, *this, m_scores);
        m_menu.draw(page);
    } else {
        if (world.isWon() && !m_session.isDemo() && !(m_session.isRewound() && isPaused()))
            drawLevelResult(page, *this, m_scores, -95);
        for (std::size_t i = 0; i < limitTable.size(); ++i) {
            if (m_limitsMet[i] >= world.tick - limitNoticeTicks)
                notices.push_back({localised(limitTable[i].notice), warningColour});
        }
        if (needsPlayer())
            drawPointers(page, *this);
        remindOfControls(page, notices, *this);
        notices.push_back({statusLine(*this)});
        drawNotices(drawing, notices, level);
    }

    const Preferences &preferences = m_context.preferences;
    const double fading = std::exp2(-frame.millisecondsSinceLast / afterglowHalfLife);
    frame.display.paint(frame.pixels, drawing, level,
                        {preferences.plainLines, preferences.afterglow && !isPaused() ? fading : 0,
                         asBuffer ? std::optional(level.view()) : std::nullopt},
                        frame.parallelFor);
}

} // namespace sw
