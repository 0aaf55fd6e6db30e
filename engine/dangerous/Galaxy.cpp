#include "engine/dangerous/Galaxy.h"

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

} // namespace sw
