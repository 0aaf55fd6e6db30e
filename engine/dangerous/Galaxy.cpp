#include "engine/dangerous/Galaxy.h"

#include "engine/text/Text.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace sw {
namespace {

constexpr std::array<std::string_view, 32> syllables{"",   "le", "xe", "ge", "za", "ce", "bi", "so", "us", "es", "ar",
                                                     "ma", "in", "di", "re", "a",  "er", "at", "en", "be", "ra", "la",
                                                     "ve", "ti", "ed", "or", "qu", "an", "te", "is", "ri", "on"};

int bits(int word, int first, int count)
{
    return word >> first & ((1 << count) - 1);
}

/// The last three of a run of 16-bit words, each the sum of the three before it.
struct Words {
    explicit Words(int galaxy)
    {
        const auto turned = [galaxy](int byte) { return std::rotl(static_cast<std::uint8_t>(byte), galaxy); };
        for (int *word : {&a, &b, &c})
            *word = turned(*word >> 8) << 8 | turned(*word);
    }

    void advance()
    {
        const int sum = bits(a + b + c, 0, 16);
        a = b;
        b = c;
        c = sum;
    }

    int a = 0x5a4a;
    int b = 0x0248;
    int c = 0xb753;
};

SystemData takeSystem(Words &words, SystemId id)
{
    SystemData system{.id = id, .x = bits(words.b, 8, 8), .y = bits(words.a, 8, 8), .government = bits(words.b, 3, 3)};
    system.economy = bits(words.a, 8, 3) | (system.government < 2 ? 2 : 0);
    system.techLevel = 7 - system.economy + system.x % 4 + (system.government + 1) / 2;
    system.population = 4 * system.techLevel + system.economy + system.government + 1;
    system.productivity = 8 * (10 - system.economy) * (system.government + 4) * system.population;
    system.radius = 256 * (11 + bits(words.c, 8, 4)) + system.x;

    const int syllableCount = 3 + bits(words.a, 6, 1);
    for (int i = 0; i < 4; ++i) {
        if (i < syllableCount)
            system.name += syllables[bits(words.c, 8, 5)];
        words.advance();
    }
    if (!system.name.empty())
        system.name[0] = static_cast<char>(system.name[0] - 'a' + 'A');
    return system;
}

} // namespace

SystemData dataOf(SystemId id)
{
    Words words(id.galaxy);
    for (int i = 0; i < 4 * id.index; ++i)
        words.advance();
    return takeSystem(words, id);
}

std::vector<SystemData> systemsOf(int galaxy)
{
    Words words(galaxy);
    std::vector<SystemData> systems;
    for (int index = 0; index < systemsInAGalaxy; ++index)
        systems.push_back(takeSystem(words, {galaxy, index}));
    return systems;
}

int fuelBetween(const SystemData &from, const SystemData &to)
{
    const int across = to.x - from.x;
    const int down = (to.y - from.y) / 2;
    return from.id.galaxy == to.id.galaxy ? 4 * static_cast<int>(std::sqrt(across * across + down * down)) : fullTank;
}

std::vector<SystemData> systemsByDistance(const SystemData &from, int galaxy)
{
    std::vector<SystemData> systems = systemsOf(galaxy);
    std::ranges::sort(systems, {}, [&from](const SystemData &to) {
        return std::pair(to.id == from.id ? -1 : fuelBetween(from, to), to.id.index);
    });
    return systems;
}

std::vector<SystemData> systemsWithin(const SystemData &from, int fuel)
{
    std::vector<SystemData> near = systemsByDistance(from, from.id.galaxy);
    std::erase_if(near,
                  [&](const SystemData &other) { return other.id == from.id || fuelBetween(from, other) > fuel; });
    return near;
}

std::string descriptionOf(const SystemData &system)
{
    constexpr std::array work{Label::tr("Foundries light its night side."), Label::tr("Shipyards and ore barges."),
                              Label::tr("Tired mines and cheap metal."),    Label::tr("Workshops among the fields."),
                              Label::tr("Farms, and a few mills."),         Label::tr("Deep seas and tea gardens."),
                              Label::tr("Kelp farms from pole to pole."),   Label::tr("Thin soil and cheap harvests.")};
    constexpr std::array tools{Label::tr("Old tools."), Label::tr("Sound tools."), Label::tr("The latest tools.")};
    constexpr std::array order{Label::tr("No law at all."),
                               Label::tr("Pirates pay the barons."),
                               Label::tr("Its rulers only quarrel."),
                               Label::tr("The patrols take bribes."),
                               Label::tr("The patrols stay near home."),
                               Label::tr("Pirates are rare."),
                               Label::tr("The lanes are mostly safe."),
                               Label::tr("No pirate dares come here.")};
    static_assert(work.size() == economies.size() && order.size() == governments.size());
    return joined(
        {localised(work[system.economy]), localised(tools[system.techTier()]), localised(order[system.government])},
        " ");
}

} // namespace sw
