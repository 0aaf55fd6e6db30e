#include "app/timeline/Ghosts.h"

#include "engine/render/Page.h"
#include "engine/render/TrailDrawing.h"

#include <QLocale>

namespace sw {

void Ghosts::follow(const Session &session, const GameConfig &current)
{
    const World &world = session.world();
    const History &history = session.history();
    // A replay that is being watched is not given away.
    if (world.tick >= history.end() || world.isFinished() || (session.isWatching() && !session.isPaused())) {
        forget();
        return;
    }
    // While the history plays, a trail lasts for a while and is drawn from further on.
    const std::int64_t age = world.tick - m_tick;
    const bool moved = !m_recorded || age < 0 || age > (session.isPaused() ? 0 : trailTicks(world) / 10) ||
                       (!session.isPaused() && m_revision != current.projectPointer());
    if (moved) {
        m_tick = world.tick;
        m_recorded = recordedTrail(world, history);
    }
    if (std::exchange(m_revision, current.projectPointer()) == m_revision && !moved)
        return;
    const auto wasCurrentAt = [&](std::int64_t tick) { return *history.entryAt(tick).project == current.project(); };
    const bool same =
        wasCurrentAt(world.tick) && wasCurrentAt(std::min(world.tick + trailTicks(world), history.end() - 1));
    m_edited =
        same ? std::nullopt : std::optional(predictedTrail(world, history, current, m_recorded->death.has_value()));
}

void Ghosts::draw(Drawing &drawing, const Session &session) const
{
    if (!m_recorded)
        return;
    const LevelConfig &config = session.config();
    const auto from = static_cast<std::size_t>(session.world().tick - m_tick);
    Page page(drawing, config);
    page.setBacking(config.colour("colours.background") & 0xd0ffffff);
    const auto show = [&](const Trail &trail, const QString &caption, double line, bool isOld) {
        const Colour colour = isOld ? 0xffa8b2c4 : (trail.death ? 0xffff9a4a : 0xff58f0b0);
        drawTrail(drawing, trail, config.field(), from, {.line = colour, .glows = !isOld}, isOld);
        const QString seconds =
            QLocale().toString(std::max(toSeconds(std::ssize(trail.places) - 1 - static_cast<int>(from)), 0.1), 'f', 1);
        const QString fate =
            session.world().player.state == ShipState::Lost
                ? (trail.death ? tr("the next ship is lost too, in %1 s")
                               : tr("this ship is lost, and the next lasts these %1 s"))
                      .arg(seconds)
                : (trail.death ? tr("the ship is lost in %1 s") : tr("the ship survives these %1 s")).arg(seconds);
        page.write(caption.arg(fate).toStdString(), {0, -page.corner().y + 32 + 27 * line},
                   {.height = 14, .widest = 640, .colour = colour});
    };
    show(*m_recorded, tr("As it was: %1"), 0, m_edited.has_value());
    if (m_edited)
        show(*m_edited, tr("With your edits: %1"), 1, false);
}

} // namespace sw
