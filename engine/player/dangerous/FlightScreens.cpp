#include "engine/player/dangerous/FlightScreens.h"

#include "engine/render/space/Dashboard.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr int messageTicks = 7 * ticksPerSecond / 2;

void drawHelp(Page &page, const Stage &stage, double opacity)
{
    using enum Action;
    const Bindings &bindings = stage.context().bindings;
    const bool pad = stage.context().view.gamepads > 0;
    if (stage.context().view.touch && !pad) {
        page.write(localised(Label::tr("Stick: roll and pitch")), {0, page.corner().y - 218},
                   {18, std::min(opacity, 0.9)});
        return;
    }
    std::vector navigation{NextDestination, Jump, Compass, Pause};
    if (stage.context().view.hasChart)
        navigation.insert(navigation.begin(), Chart);
    const std::array lines{
        pad ? localised(Label::tr("Stick: roll and pitch"))
            : bindings.helpLine(Layout::Dangerous, {RollLeft, RollRight, Climb, Dive}, false),
        bindings.helpLine(Layout::Dangerous, {Faster, Slower, Laser, Cruise, NextView}, pad),
        bindings.helpLine(Layout::Dangerous, navigation, pad),
        localised(stage.aimsWithMouse()
                      ? Label::tr("Mouse: point to steer, click to fire, wheel for speed")
                      : Label::tr("Mouse: hold the right button to steer, click to fire, wheel for speed"))};
    for (std::size_t i = 0; i < lines.size(); ++i)
        page.write(lines[i], {0, page.corner().y - 268 + 25.0 * static_cast<double>(i)}, {13, std::min(opacity, 0.9)});
}

std::string launchHelp(const Context &context)
{
    const auto control = [&context](Action action) {
        return context.view.touch ? localised(infoOf(action).label)
                                  : context.bindings.describe(Layout::Dangerous, action, context.view.gamepads > 0);
    };
    return context.view.hasChart
               ? localised(Label::tr("%1: launch     %2: chart"), control(Action::Faster), control(Action::Chart))
               : localised(Label::tr("%1: launch"), control(Action::Faster));
}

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

void FlightScreens::veil(Page &page, bool showsMenu, bool calm) const
{
    const Vec corner = page.corner() + 10.0;
    const Colour colour = showsMenu ? 0xa0000000 : Ink{m_flash}.faded(calm ? 0 : m_flashStrength).line;
    if (colour >> 24 != 0)
        page.trace(std::array{-corner, Vec(corner.x, -corner.y), corner, Vec(-corner.x, corner.y)}, true,
                   {0, colour, false});
}

void FlightScreens::draw(Page &page, const Voyage &voyage, const Stage &stage, const Menu *menu) const
{
    if (menu) {
        page.write(localised(Label::tr("Paused")), {0, -220}, {48});
        menu->draw(page);
        drawHelp(page, stage, 1);
        return;
    }
    const ViewState &view = stage.context().view;
    page.setBacking(plate);
    if (voyage.tick < m_messageEnd)
        page.write(m_message, {0, -205}, {20, toSeconds(m_messageEnd - voyage.tick) * 2});
    if (voyage.phase == Voyage::Phase::Docked) {
        page.write(localised(Label::tr("Docked at %1"), voyage.system.data.name), {0, -250}, {36});
        page.write(launchHelp(stage.context()), {0, page.corner().y - 200}, {18});
    } else if (const double left = toSeconds(m_helpEnd - voyage.tick);
               left > 0 && !view.wantsRoom() && !stage.isPaused()) {
        drawHelp(page, stage, left);
    }
    page.write(joined({stage.isPaused() ? localised(Label::tr("Paused at tick %1"), voyage.tick) : "",
                       view.keysElsewhere ? localised(Label::tr("The keys go to the editor: click here to fly")) : ""}),
               {0, -page.corner().y + 92}, {13, 0.8});
}

} // namespace sw
