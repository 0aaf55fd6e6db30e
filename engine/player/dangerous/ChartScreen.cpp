#include "engine/player/dangerous/ChartScreen.h"

#include "engine/dangerous/Pirates.h"
#include "engine/render/space/Dashboard.h"
#include "engine/render/space/Sights.h"
#include "engine/text/Text.h"
#include "engine/text/TextPlatform.h"

namespace sw {
namespace {

constexpr Box map{{-496, -356}, {170, 156}};
constexpr double tenthsInAUnit = 4; ///< Of a light year, in a unit of the galaxy.
// The page's units in one of the galaxy.
constexpr double wholeScale = 2.5;
constexpr double nearScale = 12;
constexpr std::size_t longestSearch = 12;

Vec positionOf(const SystemData &system)
{
    return {system.x, system.y / 2.0};
}

} // namespace

ChartScreen::ChartScreen(const Voyage &voyage)
    : m_here(voyage.system.data), m_fuel(voyage.career.fuel), m_phase(voyage.phase), m_isFree(voyage.isFree)
{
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
        // A whole name comes before the longer ones that hold it.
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
    // No name has a letter of another alphabet, which also takes more than one byte.
    if (m_search.size() < longestSearch)
        search(m_search + (letter.size() == 1 ? letter.front() : '?'));
}

void ChartScreen::erase()
{
    search(m_search.substr(0, m_search.size() - 1));
}

Vec ChartScreen::placeOf(const SystemData &system) const
{
    if (isWhole())
        return map.centre() + (positionOf(system) - Vec(128, 64)) * wholeScale;
    const bool isFar = fuelBetween(m_here, m_chosen) > fullTank;
    return map.centre() + (positionOf(system) - positionOf(isFar ? m_chosen : m_here)) * nearScale;
}

bool ChartScreen::click(Vec point)
{
    if (!map.contains(point))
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
    items.push_back({localised(Label::tr("Close")), [this, leave] { leave(choice(), false); }});
    return items;
}

void ChartScreen::drawMap(Page &page) const
{
    const Colour line = page.ink().line;
    const std::vector<Vec> circle = ellipse({1, 1});
    page.trace(cornersOf(map), true, thinInk(line, 0.3));
    if (m_chosen.id.galaxy == m_here.id.galaxy) {
        // Distances are rounded down to whole units, so the reach is up to the next one.
        const double reach = (std::floor(m_fuel / tenthsInAUnit) + 1) * (isWhole() ? wholeScale : nearScale);
        for (int angle = 0; angle < 360; angle += 6) {
            const std::array dash{placeOf(m_here) + direction(angle) * reach,
                                  placeOf(m_here) + direction(angle + 4) * reach};
            if (map.contains(dash[0]) && map.contains(dash[1]))
                page.trace(dash, false, thinInk(goodColour, 0.8));
        }
    }

    // As many names as fit, the chosen one first and then the nearest.
    std::vector<Box> taken;
    const auto name = [&](const SystemData &system, Colour colour, double opacity) {
        const Vec size(11.0 * static_cast<double>(system.name.size()), 16);
        const Vec corner = placeOf(system) + Vec(placeOf(system).x + size.x + 13 < map.max.x ? 13 : -13 - size.x, -8);
        const Box box{corner, corner + size};
        if (std::ranges::any_of(taken, [&box](const Box &other) { return other.touches(box); }))
            return;
        taken.push_back(box);
        page.write(system.name, corner + Vec(0, 8), {11, opacity, Align::Left, size.x, colour});
    };
    name(m_chosen, warningColour, 1);
    for (const SystemData &system : m_systems) {
        if (!map.grown(-8).contains(placeOf(system)))
            continue;
        const bool isHere = system.id == m_here.id;
        const double opacity = fuelBetween(m_here, system) <= m_fuel ? 1 : 0.5;
        constexpr std::array<Vec, 4> diamond{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        page.trace(diamond, true, Ink{line, line, false}.faded(opacity), placeOf(system),
                   system.radius / (isWhole() ? 3'000.0 : 1'300.0));
        if (isHere || system.id == m_chosen.id)
            page.trace(circle, true, thinInk(isHere ? goodColour : warningColour), placeOf(system), 9);
        if (isHere || !isWhole())
            name(system, isHere ? goodColour : line, opacity);
    }
}

void ChartScreen::drawFacts(Page &page, const Settings &settings) const
{
    const SystemData &system = m_chosen;
    Vec place(map.max.x + 24, map.min.y + 18);
    const auto write = [&](const std::string &text, double height, std::optional<Colour> colour = {}) {
        page.write(text, place, {height, 0.95, Align::Left, 305, colour});
        place.y += height + 18;
    };
    write(system.name, 28);
    for (const std::string &fact :
         {localised(economies[system.economy]), localised(governments[system.government]),
          localised(Label::tr("Tech level: %1"), system.techLevel + 1),
          localised(Label::tr("Population: %1 billion"), decimalText(system.population / 10.0, 1)),
          localised(Label::tr("Productivity: %1"), system.productivity),
          localised(Label::tr("Radius: %1 km"), system.radius),
          m_isFree ? "" : localised(Label::tr("Pirates: %1"), piratesIn(system, settings)),
          localised(Label::tr("Fuel needed: %1"), lightYears(fuelBetween(m_here, system))),
          localised(Label::tr("Fuel aboard: %1"), lightYears(m_fuel))})
        write(fact, 14);
    write(obstacle() ? localised(*obstacle()) : "", 14, warningColour);
    place.y = map.max.y - 42;
    write(!m_search.empty() && listed().empty() ? localised(Label::tr("No such system in this galaxy")) : "", 14,
          warningColour);
    write(m_search.empty() ? localised(Label::tr("Type a name to search"))
                           : localised(Label::tr("Search: %1_"), m_search),
          14);
    page.write(descriptionOf(system), {0, map.max.y + 28}, {13, 0.85});
}

} // namespace sw
