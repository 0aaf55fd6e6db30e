#include "engine/player/dangerous/ChartScreen.h"

#include "engine/dangerous/Pirates.h"
#include "engine/render/space/Dashboard.h"
#include "engine/render/space/Sights.h"
#include "engine/text/Text.h"
#include "engine/text/TextPlatform.h"

namespace sw {
namespace {

constexpr double tenthsInAUnit = 4; ///< Tenths of a light year in one unit of the galaxy.
// The smallest area that the map shows when zoomed out and when zoomed in, in units of the galaxy.
constexpr Vec wholeExtent(266, 138);
constexpr Vec nearExtent(42, 42);
constexpr Colour contractColour = 0xffd8a0ff;
constexpr std::size_t longestSearch = 12;

Vec positionOf(const SystemData &system)
{
    return {system.x, system.y / 2.0};
}

} // namespace

ChartScreen::ChartScreen(const Voyage &voyage)
    : m_here(voyage.system.data), m_fuel(voyage.career.fuel), m_phase(voyage.phase), m_isFree(voyage.isFree)
{
    if (voyage.career.hasContract)
        m_contractSystem = voyage.career.contract.system;
    const SystemData destination = voyage.destination.value_or(m_here);
    showGalaxy(destination.id.galaxy);
    choose(destination);
}

void ChartScreen::showGalaxy(int galaxy)
{
    m_systems = systemsByDistance(m_here, galaxy);
    m_chosen = m_systems.front();
    m_beforeSearch = m_chosen.id;
    search(m_search);
}

void ChartScreen::choose(const SystemData &system)
{
    m_chosen = system;
    m_beforeSearch = system.id;
}

std::vector<SystemData> ChartScreen::listed() const
{
    std::vector<SystemData> found;
    for (const SystemData &system : m_systems) {
        // An exact match comes before the longer names that contain the search text.
        if (const std::string name = TextPlatform().capitals(system.name); name.find(m_search) != std::string::npos)
            found.insert(name == m_search ? found.begin() : found.end(), system);
    }
    return found;
}

void ChartScreen::search(std::string text)
{
    m_search = std::move(text);
    const std::vector<SystemData> found = listed();
    m_chosen = m_search.empty() || found.empty() ? dataOf(m_beforeSearch) : found.front();
}

void ChartScreen::type(std::string_view letter)
{
    // System names are ASCII. Any other letter becomes '?', so that `erase` can remove one byte at a time.
    if (m_search.size() < longestSearch)
        search(m_search + (letter.size() == 1 ? letter.front() : '?'));
}

void ChartScreen::erase()
{
    search(m_search.substr(0, m_search.size() - 1));
}

double ChartScreen::scale() const
{
    const Vec scales = m_map.size() / (isWhole() ? wholeExtent : nearExtent);
    return std::min(scales.x, scales.y);
}

Vec ChartScreen::placeOf(const SystemData &system) const
{
    if (isWhole())
        return m_map.centre() + (positionOf(system) - Vec(128, 64)) * scale();
    const bool isFar = fuelBetween(m_here, m_chosen) > fullTank;
    return m_map.centre() + (positionOf(system) - positionOf(isFar ? m_chosen : m_here)) * scale();
}

bool ChartScreen::click(Vec point)
{
    if (!m_map.contains(point))
        return false;
    const auto rank = [&](const SystemData &system) {
        return std::pair(length(placeOf(system) - point),
                         (system.id.index - m_chosen.id.index - 1 + systemsInAGalaxy) % systemsInAGalaxy);
    };
    choose(*std::ranges::min_element(m_systems, {}, rank));
    m_search.clear();
    return true;
}

std::optional<Label> ChartScreen::obstacle() const
{
    if (m_chosen.id == m_here.id)
        return Label::tr("You are here");
    if (fuelBetween(m_here, m_chosen) > m_fuel)
        return m_chosen.id.galaxy == m_here.id.galaxy ? Label::tr("Out of range")
                                                      : Label::tr("Another galaxy takes a full tank");
    if (m_phase == Voyage::Phase::Docked)
        return Label::tr("Launch before you jump");
    return m_phase == Voyage::Phase::Flying ? std::nullopt : std::optional(Label::tr("You cannot change course now"));
}

std::vector<Menu::Item> ChartScreen::items(const Leave &leave)
{
    const auto go = [this, leave] {
        if (!listed().empty())
            leave(m_chosen.id, !obstacle());
    };
    const auto next = [this](int step) {
        const std::vector<SystemData> found = listed();
        const auto at = std::ranges::find(found, m_chosen.id, &SystemData::id) - found.begin();
        if (!found.empty())
            choose(found[(at + step + std::ssize(found)) % std::ssize(found)]);
    };
    const auto turnGalaxy = [this](int step) { showGalaxy((m_chosen.id.galaxy + step + galaxyCount) % galaxyCount); };
    const auto zoom = [this] { m_showsWhole = !m_showsWhole; };
    const Label verb = m_chosen.id == m_here.id
                           ? Label::tr("Stay at %1")
                           : (obstacle() ? Label::tr("Set course for %1") : Label::tr("Jump to %1"));
    std::vector<Menu::Item> items{
        {localised(verb, m_chosen.name), go, next, true},
        {localised(Label::tr("Galaxy %1"), m_chosen.id.galaxy + 1), [turnGalaxy] { turnGalaxy(1); }, turnGalaxy}};
    if (m_chosen.id.galaxy == m_here.id.galaxy)
        items.push_back({localised(m_showsWhole ? Label::tr("Zoom in") : Label::tr("Whole galaxy")), zoom});
    items.push_back({localised(Label::tr("Close")), [leave] { leave({}, false); }});
    return items;
}

MenuScreen ChartScreen::layOut(const Room &room, const Settings &settings, const Leave &leave)
{
    // The menu keeps to the bottom, so that it stays still while the facts above it change.
    MenuScreen screen{.menuTop = room.safe.max.y, .items = items(leave), .area = room.clearArea()};
    addFacts(screen, settings, room.finger == 0);
    Box &area = screen.area;
    m_map = area;
    if (area.size().x > area.size().y) {
        const double width = std::max(0.42 * area.size().x, 19 * room.letter);
        area.min.x = area.max.x - width;
        m_map.max.x = area.min.x - room.margin();
    } else {
        const double height = std::max(0.5 * area.size().y, 4 * room.finger + 7 * room.letter);
        area.min.y = area.max.y - height;
        m_map.max.y = area.min.y - room.margin();
    }
    return screen;
}

void ChartScreen::drawMap(Page &page) const
{
    const Colour line = page.ink().line;
    const std::vector<Vec> circle = ellipse({1, 1});
    page.trace(cornersOf(m_map), true, thinInk(line, 0.3));
    if (m_chosen.id.galaxy == m_here.id.galaxy) {
        // Distances are rounded down to whole units, so the fuel reaches up to the next whole unit.
        const double reach = (std::floor(m_fuel / tenthsInAUnit) + 1) * scale();
        for (int angle = 0; angle < 360; angle += 6) {
            const std::array dash{placeOf(m_here) + direction(angle) * reach,
                                  placeOf(m_here) + direction(angle + 4) * reach};
            if (m_map.contains(dash[0]) && m_map.contains(dash[1]))
                page.trace(dash, false, thinInk(goodColour, 0.8));
        }
    }

    // Write as many names as fit, in this order: the chosen system, the contract's system, and then the nearest ones.
    const double zoom = page.room().zoom();
    const auto name = [&](const SystemData &system, Colour colour, double opacity) {
        const double reach = 13 * zoom + page.sizeOf(system.name, {11}).x;
        const bool isLeft = placeOf(system).x + reach > m_map.max.x;
        const Vec place = placeOf(system) + Vec(isLeft ? -13 : 13, 0) * zoom;
        if (m_map.grown(-8 * zoom).contains(place) && (!isLeft || placeOf(system).x - reach > m_map.min.x))
            page.writeIfClear(system.name, place, {11, opacity, isLeft ? Align::Right : Align::Left, 940, colour});
    };
    name(m_chosen, warningColour, 1);
    if (m_contractSystem && m_contractSystem->galaxy == m_chosen.id.galaxy)
        name(dataOf(*m_contractSystem), contractColour, 1);
    for (const SystemData &system : m_systems) {
        if (!m_map.grown(-8).contains(placeOf(system)))
            continue;
        const bool isHere = system.id == m_here.id;
        const double opacity = fuelBetween(m_here, system) <= m_fuel ? 1 : 0.5;
        constexpr std::array<Vec, 4> diamond{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        page.trace(diamond, true, Ink{line, line, false}.faded(opacity), placeOf(system),
                   std::sqrt(zoom) * system.radius / (isWhole() ? 3'000.0 : 1'300.0));
        if (isHere || system.id == m_chosen.id)
            page.trace(circle, true, thinInk(isHere ? goodColour : warningColour), placeOf(system),
                       9 * std::sqrt(zoom));
        if (system.id == m_contractSystem)
            page.trace(unitSquare, true, thinInk(contractColour), placeOf(system), 11 * std::sqrt(zoom));
        if (isHere || !isWhole())
            name(system, isHere ? goodColour : line, opacity);
    }
}

void ChartScreen::addFacts(MenuScreen &screen, const Settings &settings, bool hasKeys) const
{
    const SystemData &system = m_chosen;
    const auto add = [&screen](std::string text, Need need, std::optional<Colour> colour = {}) {
        screen.head.push_back({std::move(text), 13, 0.95, need, colour});
    };
    screen.head.push_back({system.name, 28, 1, Need::Useful});
    add(localised(economies[system.economy]), Need::Useful);
    add(m_isFree ? "" : localised(Label::tr("Pirates: %1"), piratesIn(system, settings)), Need::Useful);
    add(localised(Label::tr("Fuel needed: %1"), lightYears(fuelBetween(m_here, system))), Need::Essential);
    add(localised(Label::tr("Fuel aboard: %1"), lightYears(m_fuel)), Need::Useful);
    for (const std::string &fact :
         {localised(governments[system.government]), localised(Label::tr("Tech level: %1"), system.techLevel + 1),
          localised(Label::tr("Population: %1 billion"), decimalText(system.population / 10.0, 1)),
          localised(Label::tr("Productivity: %1"), system.productivity),
          localised(Label::tr("Radius: %1 km"), system.radius), descriptionOf(system)})
        add(fact, Need::Extra);
    if (system.id == m_contractSystem)
        add(localised(Label::tr("Your contract is here")), Need::Useful, contractColour);
    if (const std::optional<Label> reason = obstacle())
        add(localised(*reason), Need::Essential, warningColour);
    if (isSearching() && listed().empty())
        add(localised(Label::tr("No such system in this galaxy")), Need::Essential, warningColour);
    if (isSearching())
        add(localised(Label::tr("Search: %1_"), m_search), Need::Essential);
    else if (hasKeys)
        add(localised(Label::tr("Type a name to search")), Need::Useful);
}

} // namespace sw
