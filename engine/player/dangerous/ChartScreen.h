#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/player/Menu.h"

namespace sw {

/// The galaxy's map, on which a destination is chosen. The voyage stands still while it is open.
class ChartScreen
{
public:
    static constexpr double menuTop = 225;

    /// Closes the chart with a destination, and perhaps jumps there.
    using Leave = std::function<void(SystemId destination, bool jump)>;

    explicit ChartScreen(const Voyage &voyage);

    /// The system that was last chosen by a click or in the menu. A search alone does not change it.
    SystemId choice() const { return m_beforeSearch; }
    /// In the page's units.
    Vec placeOf(const SystemData &system) const;

    /// The items point to this chart, so it must not move while they are in use.
    std::vector<Menu::Item> items(const Leave &leave);
    void type(std::string_view letter);
    void erase();
    /// Chooses the nearest system and, of several in one place, the next. Returns whether the point was on the map.
    bool click(Vec point);
    void showWhole(bool whole) { m_showsWhole = whole; }

    void drawMap(Page &page) const;
    void drawFacts(Page &page, const Settings &settings) const;

private:
    void showGalaxy(int galaxy);
    void choose(const SystemData &system);
    void search(std::string text);
    /// Those that the search finds, nearest first.
    std::vector<SystemData> listed() const;
    std::optional<Label> obstacle() const;
    bool isWhole() const { return m_showsWhole || m_chosen.id.galaxy != m_here.id.galaxy; }

    SystemData m_here;
    int m_fuel;
    Voyage::Phase m_phase;
    bool m_isFree;
    std::vector<SystemData> m_systems; ///< Of the galaxy that is showing, nearest first.
    SystemData m_chosen;
    SystemId m_beforeSearch;
    std::string m_search; ///< In capitals.
    bool m_showsWhole = false;
};

} // namespace sw
