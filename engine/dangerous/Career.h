// What a pilot owns and has done. It is all that a saved voyage holds, and it is all whole numbers.
#pragma once

#include "engine/content/Settings.h"
#include "engine/dangerous/Galaxy.h"

namespace sw {

struct GoodInfo {
    std::string_view key;
    SettingKey usualPrice; ///< Its label names the good.
    /// A grown good is cheap on farm worlds and expensive on industrial ones. Other goods are the reverse.
    bool isGrown;
};

inline constexpr std::array goodTable{
    GoodInfo{"kelp", "dangerous.kelpPrice", true},    GoodInfo{"tea", "dangerous.teaPrice", true},
    GoodInfo{"silk", "dangerous.silkPrice", true},    GoodInfo{"plate", "dangerous.platePrice", false},
    GoodInfo{"glass", "dangerous.glassPrice", false},
};

enum class Upgrade { Hold, Laser, Shield, DockingComputer };

struct UpgradeInfo {
    std::string_view key;
    SettingKey price; ///< Its label names the upgrade.
    SettingKey techLevel; ///< The tech level that a system needs to sell it, counted from 1 as players see it.
    int levels;
    Label effect;
};

inline constexpr std::array upgradeTable{
    UpgradeInfo{"hold", "dangerous.holdPrice", "dangerous.holdTech", 2,
                Label::tr("Carries twice as much, and then three times")},
    UpgradeInfo{"laser", "dangerous.laserPrice", "dangerous.laserTech", 2,
                Label::tr("Hits twice as hard, and then three times")},
    UpgradeInfo{"shield", "dangerous.shieldPrice", "dangerous.shieldTech", 2,
                Label::tr("Lasts twice as long, and then three times")},
    UpgradeInfo{"dockingComputer", "dangerous.computerPrice", "dangerous.computerTech", 1,
                Label::tr("Flies you into the station by itself")},
};
static_assert(follows<Upgrade, upgradeTable>());

struct Contract {
    SystemId system;
    int pirates = 0; ///< Pirates still to be destroyed there. 0 means a delivery to that system's station.
    int reward = 0;

    bool isHunt() const { return pirates > 0; }
    bool operator==(const Contract &) const = default;
};

struct Career {
    static constexpr int fullShield = 1'000;
    static constexpr int mostCredits = 1'000'000'000;

    /// At Lave, with a new ship.
    static Career fresh(const Settings &settings) { return {.credits = settings.integer("dangerous.credits")}; }

    int levelOf(Upgrade upgrade) const { return upgrades[static_cast<std::size_t>(upgrade)]; }
    /// The factor by which an upgrade improves the hold, the laser or the shield.
    int factorOf(Upgrade upgrade) const { return 1 + levelOf(upgrade); }
    int capacity(const Settings &settings) const
    {
        return settings.integer("dangerous.hold") * factorOf(Upgrade::Hold);
    }
    int load() const;
    void earn(std::int64_t amount);
    /// Pays the contract's reward, and returns it.
    int fulfilContract();
    bool operator==(const Career &) const = default;

    SystemId system;
    int credits = 0;
    int fuel = fullTank;
    int shield = fullShield;
    int kills = 0;
    int contractsDone = 0;
    std::array<int, goodTable.size()> cargo{}; ///< Tonnes.
    std::array<int, upgradeTable.size()> upgrades{};
    bool hasContract = false;
    Contract contract;
    /// The total paid for each good aboard, or 0 if that is not known. It is only shown to the player, so it is part of
    /// a save but not of a replay or the state hash.
    std::array<int, goodTable.size()> paid{};
};

const Label &rankOf(int kills, const Settings &settings);

/// One number of a career. Saves, replays and the state hash all use the list that `fieldsOf` returns.
struct CareerField {
    std::string_view key;
    int value;
    int most; ///< The least is 0.
};

std::vector<CareerField> fieldsOf(const Career &career);
/// The fields are those of `fieldsOf`, with any values in their ranges.
Career careerOf(std::span<const CareerField> fields);

/// One line, which ends in a checksum.
std::string writeCareer(const Career &career);
/// None for a text that `writeCareer` did not write.
std::optional<Career> readCareer(std::string_view text);

} // namespace sw
