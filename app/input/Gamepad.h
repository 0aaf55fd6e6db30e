// The connected gamepads, through SDL2's game controller API. Pads may come and go at any time.
#pragma once

#include "engine/player/input/Stick.h"

#include <QObject>

#include <bitset>

struct _SDL_GameController; // NOLINT(readability-identifier-naming)

namespace sw {

class Gamepad : public QObject
{
    Q_OBJECT

public:
    ~Gamepad() override;

    /// Notices new pads, signals what has changed, and returns whether a button or a stick is in use. The first call
    /// starts SDL.
    bool poll();

    bool isConnected() const { return !m_pads.empty(); }

    /// Of each pad, in the order in which they came.
    std::vector<Sticks> sticks() const;

Q_SIGNALS:
    void buttonChanged(PadButton button, bool down, std::size_t pad);

private:
    struct Pad {
        int id; ///< SDL's instance id.
        _SDL_GameController *device;
        std::bitset<32> down;
    };

    void followDevices();
    void set(std::size_t pad, int button, bool down);
    void followTriggers(std::size_t pad);

    bool m_started = false;
    std::vector<Pad> m_pads;
};

} // namespace sw
