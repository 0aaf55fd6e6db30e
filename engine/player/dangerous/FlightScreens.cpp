#include "engine/player/dangerous/FlightScreens.h"

#include "engine/render/space/Dashboard.h"
#include "engine/render/space/Sights.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr int messageTicks = 9 * ticksPerSecond / 2;
constexpr int hitMarkTicks = 3 * ticksPerSecond / 2;

/// What an event has to tell the player; empty for most.
std::string messageOf(const SpaceEvent &event, const Voyage &voyage, const Settings &settings)
{
    using enum SpaceEvent::Type;
    switch (event.type) {
    case Wrecked:
        return localised(Label::tr("Your shield is gone, and so is your ship"));
    case Docked:
        return voyage.isFree ? localised(Label::tr("Refuelled and repaired")) : "";
    case Rescued:
        return voyage.isFree ? localised(Label::tr("You were picked up, and given a new ship"))
                             : localised(Label::tr("Cargo and contract are lost. The new ship cost %1"),
                                         creditsText(event.credits));
    case JumpBegan:
        return localised(Label::tr("Hyperspace to %1"), voyage.destination->name);
    case Arrived:
        return localised(Label::tr("Welcome to %1"), voyage.system.data.name);
    case Bounty:
        return localised(Label::tr("Bounty: %1"), creditsText(event.credits));
    case Promoted:
        return localised(Label::tr("Your rank is now %1"), localised(rankOf(voyage.career.kills, settings)));
    case ContractDone:
        return localised(Label::tr("Contract done: %1"), creditsText(event.credits));
    case Overheated:
        return localised(Label::tr("The laser has overheated"));
    case BadApproach:
        return localised(Label::tr("Fly straight in, with your wings along the slot"));
    case TooFast:
        return localised(Label::tr("Too fast to dock"));
    case NoComputer:
        return localised(Label::tr("You have no docking computer"));
    case StationTooFar:
        return localised(Label::tr("The station is too far for the docking computer"));
    case NoDestination:
        return localised(Label::tr("Choose a destination first"));
    case OutOfRange:
        return localised(Label::tr("Too little fuel. The station has more"));
    case LaunchFirst:
        return localised(Label::tr("Launch before you jump"));
    default:
        return {};
    }
}

/// A hint about what to do next, for a pilot who has completed fewer than three contracts.
std::string hintOf(const Voyage &voyage, const Context &context)
{
    const Career &career = voyage.career;
    const auto hint = [&](const Label &byTouch, const Label &byKey, Action action, const std::string &place = {}) {
        const bool hasPad = context.view.gamepads > 0;
        const std::string key = context.bindings.describe(Layout::Dangerous, action, hasPad);
        const Label &label = context.view.touch && !hasPad ? byTouch : byKey;
        return place.empty() ? localised(label, key) : localised(label, place, key);
    };
    if (voyage.isFree || career.contractsDone > 2 || voyage.phase != Voyage::Phase::Flying || voyage.docksItself)
        return {};
    if (voyage.isHunting())
        return hint(Label::tr("Turn towards the red marker, and hold Laser"),
                    Label::tr("Turn towards the red marker, and fire with %1"), Action::Laser);
    if (voyage.destination && fuelBetween(voyage.system.data, *voyage.destination) <= career.fuel)
        return hint(Label::tr("Tap Jump to go to %1"), Label::tr("Jump to %1 with %2"), Action::Jump,
                    voyage.destination->name);
    if (!career.hasContract)
        return hint(Label::tr("Follow the compass to the station, or tap Chart"),
                    Label::tr("Follow the compass to the station, or choose another system with %1"), Action::Chart);
    return localised(Label::tr("Follow the compass and the green frames into the station"));
}

} // namespace

std::vector<std::string> flightHelpLines(const Stage &stage)
{
    using enum Action;
    const Bindings &bindings = stage.context().bindings;
    const bool pad = stage.context().view.gamepads > 0;
    if (stage.context().view.touch && !pad)
        return {localised(Label::tr("Stick: roll and pitch"))};
    return {pad ? localised(Label::tr("Stick: roll and pitch"))
                : bindings.helpLine(Layout::Dangerous, {RollLeft, RollRight, Climb, Dive}, false),
            bindings.helpLine(Layout::Dangerous, {Faster, Slower, Laser, Cruise, NextView, Pause}, pad),
            bindings.helpLine(Layout::Dangerous, {Chart, NextDestination, Jump, Compass, Dock}, pad),
            localised(stage.aimsWithMouse()
                          ? Label::tr("Mouse: point to steer, click to fire, wheel for speed")
                          : Label::tr("Mouse: hold the right button to steer, click to fire, wheel for speed"))};
}

void FlightScreens::follow(const Voyage &voyage, const Settings &settings, const SpaceEvents &events)
{
    m_flashStrength = std::max(m_flashStrength - 0.025, 0.0);
    // The help disappears a few seconds after the player first steers, and within a second of any shot.
    if (voyage.craft.rollRate != 0 || voyage.craft.climbRate != 0 || (voyage.isFree && voyage.craft.speed != 0))
        m_helpLeft = std::min(m_helpLeft, (voyage.isFree ? 2 : 4) * ticksPerSecond);
    m_helpLeft = std::max(m_helpLeft - (voyage.phase == Voyage::Phase::Docked ? 0 : 1), 0);
    for (const SpaceEvent &event : events) {
        using enum SpaceEvent::Type;
        if (const std::string message = messageOf(event, voyage, settings); !message.empty()) {
            if (std::exchange(m_messageEnd, voyage.tick + messageTicks) != voyage.tick + messageTicks)
                m_messages.clear();
            m_messages.push_back(message);
        }
        if (event.type == PirateFired || event.type == Fired)
            m_helpLeft = std::min(m_helpLeft, ticksPerSecond);
        if (event.type == Hit)
            m_hit = {event.position, voyage.tick};
        if (event.type == Crashed || event.type == Wrecked || event.type == Hit) {
            m_flash = 0xffff4020;
            m_flashStrength = event.type == Hit ? 0.15 : 0.3;
        } else if (event.type == Arrived) {
            m_flash = 0xffc8dcff;
            m_flashStrength = 0.8;
            m_messages.push_back(descriptionOf(voyage.system.data));
        } else if (event.type == Launched || (event.type == Docked && !voyage.isFree)) {
            m_messages.clear();
        }
    }
}

std::span<const std::string> FlightScreens::messages(const Voyage &voyage) const
{
    return std::span(m_messages).first(voyage.tick < m_messageEnd ? m_messages.size() : 0);
}

void FlightScreens::drawInFlight(Page &page, const Voyage &voyage, const Stage &stage, bool teaches) const
{
    if (m_hit && voyage.tick < m_hit->tick + hitMarkTicks && voyage.phase == Voyage::Phase::Flying)
        drawHitMark(page, voyage, m_hit->source, std::min(toSeconds(m_hit->tick + hitMarkTicks - voyage.tick), 1.0));
    page.setBacking(plate);
    for (std::size_t i = 0; i < messages(voyage).size(); ++i)
        page.writeNear(m_messages[i], -215 + 32 * static_cast<double>(i),
                       {i == 0 ? 20.0 : 16.0, toSeconds(m_messageEnd - voyage.tick) * 2});
    if (teaches)
        page.writeNear(hintOf(voyage, stage.context()), -page.corner().y + 126, {.height = 14, .colour = goodColour});
    if (teaches && m_helpLeft > 0)
        page.writeNear(joined(flightHelpLines(stage), "\n"), page.corner().y - 240,
                       {13, std::min(toSeconds(m_helpLeft), 0.9)});
    page.setBacking(0);
}

} // namespace sw
