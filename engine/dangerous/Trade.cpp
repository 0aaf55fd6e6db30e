#include "engine/dangerous/Trade.h"

#include "engine/dangerous/Pirates.h"

namespace sw {
namespace {

constexpr Label tooPoor = Label::tr("You have too few credits");

int rounded(double credits)
{
    return static_cast<int>(std::floor(credits + 0.5));
}

/// Fuel and repairs: as much of what is `missing` as the pilot can pay for. The price falls as the tech level rises.
Quote quoteService(int missing, double usualPrice, const Voyage &voyage, Label nothingMissing)
{
    const double price = usualPrice * (1.5 - voyage.system.data.techLevel / 14.0);
    const int cost = rounded(missing * price);
    const int credits = voyage.career.credits;
    if (missing == 0)
        return {.refusal = nothingMissing};
    if (cost <= credits)
        return {missing, cost};
    const auto amount = static_cast<int>(credits / price);
    return amount > 0 ? Quote{amount, rounded(amount * price)} : Quote{missing, cost, tooPoor};
}

Quote quoteFuel(const Voyage &voyage, const Settings &settings)
{
    const Career &career = voyage.career;
    const int missing = fullTank - career.fuel;
    const Quote quote =
        quoteService(missing, settings.number("dangerous.fuelPrice") / 10, voyage, Label::tr("The tank is full"));
    // A pilot with nothing left to sell gets a full tank for whatever credits there are, and so is never stranded.
    const bool fallsShort = missing > 0 && (quote.refusal || quote.amount < missing);
    return fallsShort && career.load() == 0 ? Quote{missing, career.credits} : quote;
}

Quote quoteGoods(const Order &order, const Voyage &voyage, const Settings &settings)
{
    const Career &career = voyage.career;
    const int price = priceOf(order.item, voyage.system.data, settings);
    if (order.type == Order::Type::Sell) {
        const int tonnes = std::min(order.tonnes, career.cargo[order.item]);
        return tonnes > 0 ? Quote{tonnes, -tonnes * price} : Quote{.refusal = Label::tr("You have none to sell")};
    }
    const int room = career.capacity(settings) - career.load();
    const int tonnes = std::min({order.tonnes, room, career.credits / price});
    return tonnes > 0 ? Quote{tonnes, tonnes * price}
                      : Quote{0, price, room > 0 ? tooPoor : Label::tr("The hold is full")};
}

Quote quoteUpgrade(std::size_t upgrade, const Voyage &voyage, const Settings &settings)
{
    const Career &career = voyage.career;
    const UpgradeInfo &info = upgradeTable[upgrade];
    if (career.upgrades[upgrade] == info.levels)
        return {.refusal = Label::tr("You have the best there is")};
    const int cost = settings.integer(info.price) * (career.upgrades[upgrade] + 1);
    if (voyage.system.data.techLevel + 1 < techLevelFor(upgrade, career, settings))
        return {1, cost, Label::tr("This system's tech level is too low")};
    return {1, cost, cost > career.credits ? std::optional(tooPoor) : std::nullopt};
}

} // namespace

int priceOf(std::size_t good, const SystemData &system, const Settings &settings)
{
    const double farming = system.economy / 3.5 - 1;
    const double lean = goodTable[good].isGrown ? -farming : farming;
    // A small variation makes prices differ between two systems with the same economy.
    const double local = Random(seedOf(system.id.galaxy, system.id.index, good)).within(0.2);
    return std::max(rounded(settings.number(goodTable[good].usualPrice) *
                            (1 + (lean + local) * settings.number("dangerous.priceSpread") / 100)),
                    1);
}

int techLevelFor(std::size_t upgrade, const Career &career, const Settings &settings)
{
    return settings.integer(upgradeTable[upgrade].techLevel) + 4 * career.upgrades[upgrade];
}

std::vector<Contract> offersAt(const SystemData &system, const Career &career, const Settings &settings)
{
    Random random(seedOf(system.id.galaxy, system.id.index, career.contractsDone));
    std::vector<Contract> offers;
    const auto offer = [&](const SystemData &target, bool isHunt) {
        const int pirates = piratesIn(target, settings);
        const double effort = 1 + fuelBetween(system, target) / 200.0 + pirates * (isHunt ? 0.4 : 0.15);
        offers.push_back({target.id, isHunt ? pirates : 0, rounded(settings.number("dangerous.reward") * effort)});
    };
    const auto anyOf = [&random](const std::vector<SystemData> &systems) {
        return systems[random.integer(0, static_cast<int>(systems.size()) - 1)];
    };
    std::vector<SystemData> near = systemsWithin(system, fullTank);
    if (!near.empty())
        offer(anyOf(near), false);
    std::erase_if(near, [&](const SystemData &other) { return piratesIn(other, settings) == 0; });
    if (piratesIn(system, settings) > 0)
        offer(system, true);
    else if (!near.empty())
        offer(anyOf(near), true);
    return offers;
}

Quote quoteFor(const Order &order, const Voyage &voyage, const Settings &settings)
{
    const Career &career = voyage.career;
    const Quote unknown{.refusal = Label::tr("This station has no such thing")};
    const auto item = static_cast<std::size_t>(order.item);
    if (voyage.isFree)
        return unknown;
    switch (order.type) {
    case Order::Type::Buy:
    case Order::Type::Sell:
        return item < goodTable.size() ? quoteGoods(order, voyage, settings) : unknown;
    case Order::Type::Refuel:
        return quoteFuel(voyage, settings);
    case Order::Type::Repair:
        return quoteService(Career::fullShield - career.shield,
                            settings.number("dangerous.repairPrice") / Career::fullShield, voyage,
                            Label::tr("The shield is whole"));
    case Order::Type::Upgrade:
        return item < upgradeTable.size() ? quoteUpgrade(item, voyage, settings) : unknown;
    case Order::Type::Accept:
        if (career.hasContract)
            return {.refusal = Label::tr("You already have a contract")};
        return item < offersAt(voyage.system.data, career, settings).size() ? Quote() : unknown;
    case Order::Type::Abandon:
        return career.hasContract ? Quote() : unknown;
    case Order::Type::Launch:
        break;
    }
    return {};
}

void carryOut(const Order &order, Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    const Quote quote = quoteFor(order, voyage, settings);
    events.push_back({quote.refusal ? SpaceEvent::Type::Refused : SpaceEvent::Type::Traded});
    if (quote.refusal)
        return;
    Career &career = voyage.career;
    career.earn(-quote.cost);
    switch (order.type) {
    case Order::Type::Buy:
        // An older save does not record what its cargo cost. That cost stays unknown until all of the good is sold.
        if (int &paid = career.paid[order.item]; paid > 0 || career.cargo[order.item] == 0)
            paid = std::min(paid + quote.cost, Career::mostCredits);
        career.cargo[order.item] += quote.amount;
        break;
    case Order::Type::Sell:
        career.paid[order.item] -=
            static_cast<int>(std::int64_t{career.paid[order.item]} * quote.amount / career.cargo[order.item]);
        career.cargo[order.item] -= quote.amount;
        break;
    case Order::Type::Refuel:
        career.fuel += quote.amount;
        break;
    case Order::Type::Repair:
        career.shield += quote.amount;
        break;
    case Order::Type::Upgrade:
        ++career.upgrades[order.item];
        break;
    case Order::Type::Accept:
        career.contract = offersAt(voyage.system.data, career, settings)[order.item];
        career.hasContract = true;
        setDestination(voyage, career.contract.system);
        break;
    case Order::Type::Abandon:
        career.hasContract = false;
        break;
    case Order::Type::Launch:
        break;
    }
}

} // namespace sw
