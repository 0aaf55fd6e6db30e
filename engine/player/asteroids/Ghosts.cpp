#include "engine/player/asteroids/Ghosts.h"

#include "engine/arcade/Tick.h"
#include "engine/render/TrailDrawing.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

/// The text that says how a trail ends, with %1 for its length in seconds. For a body that rules steer, the text speaks
/// of lives: that body need not be a ship, and a rule may take a life without destroying it.
Label fateOf(const Trail &trail, bool isAShip, bool isLost)
{
    if (!isAShip)
        return trail.death ? Label::tr("a life is lost in %1 s") : Label::tr("your path for the next %1 s");
    if (isLost)
        return trail.death ? Label::tr("the next ship is lost too, in %1 s")
                           : Label::tr("the next ship survives these %1 s");
    return trail.death ? Label::tr("the ship is lost in %1 s") : Label::tr("the ship survives these %1 s");
}

} // namespace

void Ghosts::follow(const Session &session, const GameConfig &current, bool paused, std::size_t player)
{
    const World &world = session.world();
    const History &history = session.history();
    // Show no trail while a replay is playing, because it would give away what happens next.
    if (world.tick >= history.end() || world.isFinished() || (session.isWatching() && !paused)) {
        forget();
        return;
    }
    // While the history plays, the trail is reused for some ticks, and `draw` skips the part that has passed.
    const std::int64_t age = world.tick - m_tick;
    const bool moved = !m_recorded || age < 0 || age > (paused ? 0 : trailTicks(world) / 10) ||
                       (!paused && m_project != current.projectPointer());
    if (moved) {
        m_tick = world.tick;
        m_recorded = recordedTrail(world, history, player);
        m_player = player;
    }
    if (std::exchange(m_project, current.projectPointer()) == m_project && !moved)
        return;
    const auto wasCurrentAt = [&](std::int64_t tick) { return *history.entryAt(tick).project == current.project(); };
    const bool same =
        wasCurrentAt(world.tick) && wasCurrentAt(std::min(world.tick + trailTicks(world), history.end() - 1));
    m_edited = same ? std::nullopt
                    : std::optional(predictedTrail(world, history, current, m_recorded->death.has_value(), player));
}

void Ghosts::draw(Drawing &drawing, const World &world, const LevelConfig &config, const Viewpoint &viewpoint,
                  Notices &notices, bool isInTheStudio) const
{
    if (!m_recorded)
        return;
    const auto from = static_cast<std::size_t>(world.tick - m_tick);
    const PlayerState &player = world.players[m_player];
    const bool isAShip = PlayerSettings{config, player}.controlOf(player.start) != Control::Rules;
    const auto show = [&](const Trail &trail, const Label &caption, bool isOld) {
        const Colour colour = isOld ? 0xffa8b2c4 : (trail.death ? 0xffff9a4a : 0xff58f0b0);
        drawTrail(drawing, trail, config, viewpoint, from, {.line = colour, .glows = !isOld}, isOld);
        const Label fate = fateOf(trail, isAShip, player.state == ShipState::Lost);
        const double seconds = std::max(toSeconds(std::ssize(trail.places) - 1 - static_cast<int>(from)), 0.1);
        notices.push_back({localised(caption, localised(fate, decimalText(seconds, 1))), colour});
    };
    show(*m_recorded, isInTheStudio ? Label::tr("As it was: %1") : Label::tr("With the same moves, %1"),
         m_edited.has_value());
    if (m_edited)
        show(*m_edited, Label::tr("With your edits: %1"), false);
}

} // namespace sw
