#include "app/input/Gamepad.h"

#include "engine/math/Vec.h"

#include <SDL.h>

#include <utility>

namespace sw {
namespace {

// As shares of an axis's travel.
constexpr double deadZone = 0.18;
constexpr double pressed = 0.5;
constexpr double released = 0.35;

static_assert(static_cast<int>(PadButton::Start) == SDL_CONTROLLER_BUTTON_START);
static_assert(static_cast<int>(PadButton::Up) == SDL_CONTROLLER_BUTTON_DPAD_UP);
static_assert(static_cast<int>(PadButton::LeftTrigger) >= SDL_CONTROLLER_BUTTON_MAX);

} // namespace

Gamepad::~Gamepad()
{
    for (const auto &[id, pad] : m_pads)
        SDL_GameControllerClose(pad);
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::poll()
{
    if (!std::exchange(m_started, true)) {
        // SDL would otherwise turn Ctrl+C and SIGTERM into events that nobody reads.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    // Events, rather than states, so that a tap between two polls is not lost.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP)
            set(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        else if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED)
            followDevices();
    }
    followAxes();
}

void Gamepad::followDevices()
{
    for (auto pad = m_pads.begin(); pad != m_pads.end();) {
        if (SDL_GameControllerGetAttached(pad->second) != SDL_FALSE) {
            ++pad;
            continue;
        }
        SDL_GameControllerClose(pad->second);
        pad = m_pads.erase(pad);
        for (int button = 0; button < static_cast<int>(m_down.size()); ++button)
            set(button, false);
    }
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        if (SDL_GameController *pad = m_pads.contains(id) || SDL_IsGameController(index) == SDL_FALSE
                                          ? nullptr
                                          : SDL_GameControllerOpen(index))
            m_pads[id] = pad;
    }
}

void Gamepad::set(int button, bool down)
{
    if (m_down[static_cast<std::size_t>(button)] == down)
        return;
    m_down[static_cast<std::size_t>(button)] = down;
    Q_EMIT buttonChanged(static_cast<PadButton>(button), down);
}

void Gamepad::followAxes()
{
    const auto strongest = [this](SDL_GameControllerAxis axis) {
        double value = 0;
        for (const auto &[id, pad] : m_pads) {
            if (const double own = SDL_GameControllerGetAxis(pad, axis) / double{SDL_JOYSTICK_AXIS_MAX};
                std::abs(own) > std::abs(value))
                value = std::max(own, -1.0);
        }
        return value;
    };
    for (const auto &[button, axis] : {std::pair(PadButton::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                                       std::pair(PadButton::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)})
        set(static_cast<int>(button),
            strongest(axis) > (m_down[static_cast<std::size_t>(button)] ? released : pressed));

    const Vec stick(strongest(SDL_CONTROLLER_AXIS_LEFTX), strongest(SDL_CONTROLLER_AXIS_LEFTY));
    for (int axis = 0; axis < 2; ++axis)
        m_stick[axis] = std::copysign(std::max(std::abs(stick[axis]) - deadZone, 0.0) / (1 - deadZone), stick[axis]);
    if (length(stick) < released) {
        m_flick.reset();
    } else if (!m_flick && length(stick) > pressed) {
        m_flick = std::abs(stick.x) > std::abs(stick.y) ? (stick.x < 0 ? PadButton::Left : PadButton::Right)
                                                        : (stick.y < 0 ? PadButton::Up : PadButton::Down);
        Q_EMIT stickFlicked(*m_flick);
    }
}

} // namespace sw
