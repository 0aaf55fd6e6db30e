#include "app/input/Gamepad.h"

#include "engine/math/Vec.h"

#include <SDL.h>

namespace sw {
namespace {

static_assert(static_cast<int>(PadButton::Start) == SDL_CONTROLLER_BUTTON_START);
static_assert(static_cast<int>(PadButton::Up) == SDL_CONTROLLER_BUTTON_DPAD_UP);
static_assert(static_cast<int>(PadButton::LeftTrigger) >= SDL_CONTROLLER_BUTTON_MAX);

double axisOf(SDL_GameController *device, SDL_GameControllerAxis axis)
{
    return std::max(SDL_GameControllerGetAxis(device, axis) / double{SDL_JOYSTICK_AXIS_MAX}, -1.0);
}

} // namespace

Gamepad::~Gamepad()
{
    for (const Pad &pad : m_pads)
        SDL_GameControllerClose(pad.device);
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool Gamepad::poll()
{
    if (!std::exchange(m_started, true)) {
        // SDL would otherwise turn Ctrl+C and SIGTERM into events that nobody reads.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_APP_NAME, "Starwright"); // For the desktop's volume and screen saver settings.
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    bool inUse = false;
    // Events, rather than states, so that a tap between two polls is not lost.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED) {
            followDevices();
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            inUse = true;
            if (const auto pad = std::ranges::find(m_pads, event.cbutton.which, &Pad::id); pad != m_pads.end())
                set(pad - m_pads.begin(), event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        }
    }
    for (std::size_t pad = 0; pad < m_pads.size(); ++pad)
        followTriggers(pad);
    const auto isTilted = [](const Sticks &pair) {
        return withoutDeadZone(pair.left) != Vec(0, 0) || withoutDeadZone(pair.right) != Vec(0, 0);
    };
    return inUse || std::ranges::any_of(m_pads, [](const Pad &pad) { return pad.down.any(); }) ||
           std::ranges::any_of(sticks(), isTilted);
}

void Gamepad::followDevices()
{
    for (std::size_t gone = m_pads.size(); gone-- > 0;) {
        if (SDL_GameControllerGetAttached(m_pads[gone].device) != SDL_FALSE)
            continue;
        // The later pads get new numbers, under which their buttons' releases would go astray.
        for (std::size_t pad = gone; pad < m_pads.size(); ++pad) {
            for (int button = 0; button < static_cast<int>(m_pads[pad].down.size()); ++button)
                set(pad, button, false);
        }
        SDL_GameControllerClose(m_pads[gone].device);
        m_pads.erase(m_pads.begin() + static_cast<std::ptrdiff_t>(gone));
    }
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        if (std::ranges::count(m_pads, id, &Pad::id) > 0 || SDL_IsGameController(index) == SDL_FALSE)
            continue;
        if (SDL_GameController *device = SDL_GameControllerOpen(index))
            m_pads.push_back({id, device});
    }
}

void Gamepad::set(std::size_t pad, int button, bool down)
{
    if (m_pads[pad].down[static_cast<std::size_t>(button)] == down)
        return;
    m_pads[pad].down[static_cast<std::size_t>(button)] = down;
    Q_EMIT buttonChanged(static_cast<PadButton>(button), down, pad);
}

void Gamepad::followTriggers(std::size_t pad)
{
    SDL_GameController *device = m_pads[pad].device;
    for (const auto &[button, axis] : {std::pair(PadButton::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                                       std::pair(PadButton::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)})
        set(pad, static_cast<int>(button),
            axisOf(device, axis) >
                (m_pads[pad].down[static_cast<std::size_t>(button)] ? releasedTravel : pressedTravel));
}

std::vector<Sticks> Gamepad::sticks() const
{
    std::vector<Sticks> all;
    for (const Pad &pad : m_pads) {
        all.push_back(
            {{axisOf(pad.device, SDL_CONTROLLER_AXIS_LEFTX), axisOf(pad.device, SDL_CONTROLLER_AXIS_LEFTY)},
             {axisOf(pad.device, SDL_CONTROLLER_AXIS_RIGHTX), axisOf(pad.device, SDL_CONTROLLER_AXIS_RIGHTY)}});
    }
    return all;
}

} // namespace sw
