#include "app/screens/FlightScreens.h"

#include "engine/render/space/Dashboard.h"

namespace sw {
namespace {

constexpr int messageTicks = 7 * ticksPerSecond / 2;

} // namespace

void FlightScreens::follow(const Voyage &voyage, const SpaceEvents &events)
{
    m_flashStrength = std::max(m_flashStrength - 0.025, 0.0);
    // The help goes soon after the player has found the controls.
    if (voyage.craft.speed != 0 || voyage.view != ViewDirection::Front || voyage.phase != Voyage::Phase::Flying)
        m_helpEnd = std::min(m_helpEnd, voyage.tick + std::int64_t{2} * ticksPerSecond);
    for (const SpaceEvent &event : events) {
        if (const std::string message = messageOf(event, voyage); !message.empty()) {
            m_message = message;
            m_messageEnd = voyage.tick + messageTicks;
        }
        if (event.type == SpaceEvent::Type::Crashed || event.type == SpaceEvent::Type::Wrecked) {
            m_flash = 0xffff4020;
            m_flashStrength = 0.3;
        } else if (event.type == SpaceEvent::Type::Arrived) {
            m_flash = 0xffc8dcff;
            m_flashStrength = 0.8;
        }
    }
}

void FlightScreens::forget()
{
    m_messageEnd = 0;
    m_helpEnd = helpTicks;
    m_flashStrength = 0;
}

void FlightScreens::veil(Page &page, bool showsMenu, bool calm) const
{
    const Vec corner = page.corner() + 10.0;
    const Colour colour = showsMenu ? 0xa0000000 : Ink{m_flash}.faded(calm ? 0 : m_flashStrength).line;
    if (colour >> 24 != 0)
        page.trace(std::array{-corner, Vec(corner.x, -corner.y), corner, Vec(-corner.x, corner.y)}, true,
                   {0, colour, false});
}

void FlightScreens::draw(Page &page, const Voyage &voyage, const Circumstances &circumstances, bool paused,
                         bool showsMenu)
{
    if (showsMenu) {
        page.write(tr("Paused").toStdString(), {0, -220}, {48});
        menu.draw(page, -125);
        drawHelp(page, circumstances, 1);
        return;
    }
    page.setBacking(plate);
    if (voyage.tick < m_messageEnd)
        page.write(m_message, {0, -215}, {20, toSeconds(m_messageEnd - voyage.tick) * 2});
    if (voyage.phase == Voyage::Phase::Docked) {
        page.write(tr("Docked at %1").arg(QString::fromStdString(voyage.system.data.name)).toStdString(), {0, -275},
                   {36});
        page.write(tr("%1: launch     %2: chart")
                       .arg(m_bindings.describe(Action::Faster, circumstances.gamepad),
                            m_bindings.describe(Action::Chart, circumstances.gamepad))
                       .toStdString(),
                   {0, page.corner().y - 200}, {18});
    } else if (const double left = toSeconds(m_helpEnd - voyage.tick);
               left > 0 && !circumstances.wantsRoom() && !paused) {
        drawHelp(page, circumstances, left);
    }

    QStringList notes;
    if (paused)
        notes += tr("Paused at tick %1").arg(voyage.tick);
    if (circumstances.keysElsewhere)
        notes += tr("The keys go to the editor: click here to fly");
    page.write(notes.join("     ").toStdString(), {0, -page.corner().y + 92}, {13, 0.8});
}

void FlightScreens::drawHelp(Page &page, const Circumstances &circumstances, double opacity) const
{
    using enum Action;
    const bool pad = circumstances.gamepad;
    const QStringList lines{
        pad ? tr("Stick: roll and pitch") : helpLine(m_bindings, {RollLeft, RollRight, Climb, Dive}, false),
        helpLine(m_bindings, {Faster, Slower, Laser, Cruise, NextView}, pad),
        helpLine(m_bindings, {Chart, NextDestination, Jump, Compass, Pause}, pad),
        circumstances.mouseAim ? tr("Mouse: point to steer, click to fire, wheel for speed")
                               : tr("Mouse: hold the right button to steer, click to fire, wheel for speed")};
    const double top = page.corner().y - 268;

    for (qsizetype i = 0; i < lines.size(); ++i)
        page.write(lines[i].toStdString(), {0, top + 25.0 * static_cast<double>(i)}, {13, std::min(opacity, 0.9)});
}

} // namespace sw
