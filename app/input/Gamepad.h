// Every connected gamepad, as one, through SDL2's game controller API. Pads may come and go at any time.
#pragma once

#include "engine/math/Vec.h"
#include "engine/player/input/Switch.h"

#include <QObject>

#include <bitset>
#include <map>
#include <optional>

struct _SDL_GameController; // NOLINT(readability-identifier-naming)

namespace sw {

class Gamepad : public QObject
{
    Q_OBJECT

public:
    Gamepad() = default;
    ~Gamepad() override;

    /// Notices new pads, and signals what has changed. The first call starts SDL.
    void poll();

    bool isConnected() const { return !m_pads.empty(); }

    /// The left stick, from -1 to 1 outside its dead zone. y grows as it is pulled back.
    Vec stick() const { return m_stick; }

Q_SIGNALS:
    void buttonChanged(PadButton button, bool down);

    /// The stick was pushed over: `Up`, `Down`, `Left` or `Right`.
    void stickFlicked(PadButton direction);

private:
    void followDevices();
    void set(int button, bool down);
    void followAxes();

    bool m_started = false;
    std::map<int, _SDL_GameController *> m_pads; ///< By SDL's instance id.
    std::bitset<32> m_down;
    Vec m_stick{0, 0};
    std::optional<PadButton> m_flick;
};

} // namespace sw
