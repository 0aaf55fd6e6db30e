#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/player/Menu.h"

namespace sw {

/// The galaxy's map, on which a destination is chosen. The voyage stands still while it is open.
class ChartScreen
{
public:
    /// Closes the chart. It may set a destination, and jump there.
    using Leave = std::function<void(std::optional<SystemId> destination, bool jump)>;

    explicit ChartScreen(const Voyage &voyage);

    /// The system that was last chosen by a click or in the menu. A search alone does not change it.
    SystemId choice() const { return m_beforeSearch; }
    /// In the page's units.
    Vec placeOf(const SystemData &system) const;

    /// Divides the room between the map and a screen with the facts and the menu, and returns that screen. Its items
    /// point to this chart, so the chart must not move while they are in use.
    MenuScreen layOut(const Room &room, const Settings &settings, const Leave &leave);
    bool isSearching() const { return !m_search.empty(); }
    void type(std::string_view letter);
    void erase();
    /// Chooses the system nearest to the point. If several share that place, repeated clicks cycle through them.
    /// Returns whether the point was on the map.
    bool click(Vec point);
    void showWhole(bool whole) { m_showsWhole = whole; }

    void drawMap(Page &page) const;

private:
    std::vector<Menu::Item> items(const Leave &leave);
    void addFacts(MenuScreen &screen, const Settings &settings, bool hasKeys) const;
    /// Page units in one unit of the galaxy.
    double scale() const;
    void showGalaxy(int galaxy);
    void choose(const SystemData &system);
    void search(std::string text);
    /// The systems that match the search, nearest first. An exact match comes before all the others.
    std::vector<SystemData> listed() const;
    std::optional<Label> obstacle() const;
    bool isWhole() const { return m_showsWhole || m_chosen.id.galaxy != m_here.id.galaxy; }

    Box m_map{{-496, -356}, {170, 156}};
    SystemData m_here;
    std::optional<SystemId> m_contractSystem;
    int m_fuel;
    Voyage::Phase m_phase;
    bool m_isFree;
    std::vector<SystemData> m_systems; ///< The systems of the galaxy that is showing, nearest first.
    SystemData m_chosen;
    SystemId m_beforeSearch;
    std::string m_search; ///< In capitals.
    bool m_showsWhole = false;
};

} // namespace sw
