#include "engine/dangerous/SpacePilot.h"

#include "engine/dangerous/Pirates.h"
#include "engine/dangerous/Steering.h"
#include "engine/dangerous/Trade.h"

namespace sw {
namespace {

constexpr double fightingRange = 2'200; ///< Metres.
constexpr int leastShieldToFight = Career::fullShield / 3;
constexpr int tradingReserve = 100; ///< Credits that it does not spend on upgrades.

/// The good that earns the most at another system, of as much as the pilot can buy. None if all would lose.
std::optional<Order> bestPurchase(const Voyage &voyage, const SystemData &market, const Settings &settings)
{
    std::optional<Order> best;
    int mostProfit = 0;
    for (int good = 0; good < std::ssize(goodTable); ++good) {
        const Order order{Order::Type::Buy, good};
        const Quote quote = quoteFor(order, voyage, settings);
        if (const int profit = quote.amount * priceOf(good, market, settings) - quote.cost; profit > mostProfit) {
            mostProfit = profit;
            best = order;
        }
    }
    return best;
}

/// To 64 steps each way, which keeps a replay short.
double coarse(double stick)
{
    return std::floor(stick * 64 + 0.5) / 64;
}

} // namespace

SpaceInput SpacePilot::decide(const Voyage &voyage, const Settings &settings)
{
    if (voyage.phase == Voyage::Phase::Docked)
        return (voyage.phaseTicks + 1) % toTicks(4 - 3.5 * m_skill) == 0 ? doErrand(voyage, settings) : SpaceInput();
    m_hasSold = false;
    if (voyage.phase != Voyage::Phase::Flying)
        return {};
    SpaceInput input = fly(voyage, settings);
    const double boldest = 0.6 + 0.4 * m_skill;
    input.roll = coarse(std::clamp(input.roll, -boldest, boldest));
    input.climb = coarse(std::clamp(input.climb, -boldest, boldest));
    input.throttle = coarse(input.throttle);
    return input;
}

SpaceInput SpacePilot::doErrand(const Voyage &voyage, const Settings &settings)
{
    using enum Order::Type;
    const Career &career = voyage.career;
    std::vector<Order> wishes;
    m_hasSold = m_hasSold || career.load() == 0;
    for (int good = 0; good < std::ssize(goodTable) && !m_hasSold; ++good)
        wishes.push_back({Sell, good});
    wishes.insert(wishes.end(), {{Refuel}, {Repair}});
    for (int upgrade = 0; upgrade < std::ssize(upgradeTable); ++upgrade) {
        if (quoteFor({Upgrade, upgrade}, voyage, settings).cost + tradingReserve <= career.credits)
            wishes.push_back({Upgrade, upgrade});
    }
    // It is here again with its contract undone, so that one was too much for it.
    if (career.hasContract && !voyage.isHunting() && !voyage.destination)
        wishes.push_back({Abandon});
    // Every third contract is a hunt, if there is one.
    wishes.insert(wishes.end(), {{Accept, career.contractsDone % 3 == 1 ? 1 : 0}, {Accept, 0}});
    if (const auto purchase = voyage.destination ? bestPurchase(voyage, *voyage.destination, settings) : std::nullopt)
        wishes.push_back(*purchase);
    const auto granted =
        std::ranges::find_if(wishes, [&](const Order &order) { return !quoteFor(order, voyage, settings).refusal; });
    return {.order = granted == wishes.end() ? Order{Launch} : *granted};
}

SpaceInput SpacePilot::fly(const Voyage &voyage, const Settings &settings) const
{
    const Craft &craft = voyage.craft;
    if (voyage.destination && fuelBetween(voyage.system.data, *voyage.destination) <= voyage.career.fuel)
        return {.throttle = 1, .jump = voyage.phaseTicks > 2 * ticksPerSecond};
    const SpaceBody *target = targetOf(voyage);
    const Vec3 seen = target ? craft.pose.seen(target->pose.position) : Vec3(0, 0, 0);
    const bool isThreatened =
        length(seen) < fightingRange && length(craft.pose.position - voyage.station().pose.position) > safeZone;
    if (!target || voyage.career.shield < leastShieldToFight || !(isThreatened || voyage.isHunting()))
        return steerToDock(voyage, settings);

    const double speed =
        settings.number("dangerous.topSpeed") * (length(seen) > fightingRange && unit(seen).z > 0.9 ? 1 : 0.25);
    SpaceInput input = steerTowards(craft, wayRound(voyage, craft, target->pose.position), speed, settings);
    input.fire = seen.z > 0 && seen.z < fightingRange && length(Vec(seen.x, seen.y)) < (3 - m_skill) * target->size;
    return input;
}

} // namespace sw
