#pragma once

#include "app/screens/Boards.h"
#include "app/screens/Menu.h"
#include "engine/dangerous/Voyage.h"

#include <QCoreApplication>

namespace sw {

/// What is written over Dangerous: messages, help, and the pause and docking screens.
class FlightScreens
{
    Q_DECLARE_TR_FUNCTIONS(sw::FlightScreens)

public:
    explicit FlightScreens(const Bindings &bindings) : m_bindings(bindings) {}

    /// Call it after each tick.
    void follow(const Voyage &voyage, const SpaceEvents &events);
    void forget();

    /// Dims the view for a menu, or flashes it for a collision or a jump.
    void veil(Page &page, bool showsMenu, bool calm) const;
    void draw(Page &page, const Voyage &voyage, const Circumstances &circumstances, bool paused, bool showsMenu);

    Menu menu;

private:
    static constexpr int helpTicks = 20 * ticksPerSecond;

    void drawHelp(Page &page, const Circumstances &circumstances, double opacity) const;

    const Bindings &m_bindings;
    std::string m_message;
    std::int64_t m_messageEnd = 0; ///< A tick.
    std::int64_t m_helpEnd = helpTicks;
    Colour m_flash = 0;
    double m_flashStrength = 0;
};

} // namespace sw
