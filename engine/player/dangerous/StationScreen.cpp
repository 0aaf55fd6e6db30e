#include "engine/player/dangerous/StationScreen.h"

#include "engine/dangerous/Pirates.h"
#include "engine/dangerous/Trade.h"
#include "engine/render/space/Dashboard.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

using Desk = StationDesk;

/// Builds the screen of one desk.
struct Listing {
    const Voyage &voyage;
    const Settings &settings;
    const StationActions &actions;
    bool isByTouch;
    MenuScreen screen;

    Quote quote(const Order &order) const { return quoteFor(order, voyage, settings); }

    Menu::Item &add(std::string text, std::function<void()> accept, std::string note)
    {
        screen.items.push_back({.text = std::move(text), .accept = std::move(accept), .note = {std::move(note)}});
        return screen.items.back();
    }

    /// Adds an item that gives an order. If the order would be refused, the reason is shown instead of `note`.
    Menu::Item &add(std::string text, const Order &order, std::string note)
    {
        Menu::Item &item = add(std::move(text), [give = actions.give, order] { give(order); }, std::move(note));
        if (const std::optional<Label> refusal = quote(order).refusal)
            item.note = {localised(*refusal), warningColour};
        return item;
    }

    void add(Label label, Desk other, Label note)
    {
        add(localised(label), [turnTo = actions.turnTo, other] { turnTo(other); }, localised(note));
    }

    /// On a touch screen, makes the item take two taps, so that the player can read its note before confirming.
    void needSecondTap(Menu::Item &item) const
    {
        item.takesTwoTaps = true;
        if (isByTouch && !item.note.colour)
            item.note.text = joined({item.note.text, localised(Label::tr("Tap again to confirm"))});
    }
};

void listHall(Listing &listing)
{
    using enum Order::Type;
    if (!listing.voyage.isFree) {
        listing.add(Label::tr("Contracts"), Desk::Contracts, Label::tr("Earn a reward for a delivery or a hunt"));
        listing.add(Label::tr("Market"), Desk::Market,
                    Label::tr("Buy what is cheap here, and sell it where it is dear"));
        listing.add(Label::tr("Upgrades"), Desk::Upgrades, Label::tr("Spend your credits on a better ship"));
        if (const Quote fuel = listing.quote({Refuel}); fuel.amount > 0)
            listing.add(localised(Label::tr("Refuel for %1"), creditsText(fuel.cost)), Order{Refuel},
                        localised(Label::tr("Adds %1"), lightYears(fuel.amount)));
        if (const Quote repair = listing.quote({Repair}); repair.amount > 0)
            listing.add(localised(Label::tr("Repair for %1"), creditsText(repair.cost)), Order{Repair},
                        localised(Label::tr("A shield does not mend by itself")));
    }
    listing.add(localised(Label::tr("Chart")), listing.actions.openChart,
                localised(Label::tr("Choose where to go next")));
    listing.add(localised(Label::tr("Launch")), Order{Launch}, {}).note = {};
    // A tap chooses these items at once, so nobody would read their notes. Keep only the warnings.
    for (Menu::Item &item : listing.screen.items) {
        if (listing.isByTouch && !item.note.colour)
            item.note = {};
    }
}

void listContracts(Listing &listing)
{
    const Career &career = listing.voyage.career;
    const SystemData &here = listing.voyage.system.data;
    const auto detailsOf = [&](const Contract &contract) {
        const SystemData there = dataOf(contract.system);
        return joined({localised(economies[there.economy]),
                       localised(Label::tr("Fuel needed: %1"), lightYears(fuelBetween(here, there))),
                       localised(Label::tr("Pirates: %1"), piratesIn(there, listing.settings))});
    };
    const auto textOf = [](const Contract &contract) {
        return localised(Label::tr("%1, for %2"), contractText(contract), creditsText(contract.reward));
    };
    if (career.hasContract) {
        listing.screen.head.push_back({textOf(career.contract), 14, 0.8});
        listing.needSecondTap(listing.add(localised(Label::tr("Give up this contract")), Order{Order::Type::Abandon},
                                          detailsOf(career.contract)));
        return;
    }
    const std::vector<Contract> offers = offersAt(here, career, listing.settings);
    const Label heading =
        offers.empty() ? Label::tr("Nobody has work for you here") : Label::tr("Take one contract at a time");
    listing.screen.head.push_back({localised(heading), 14, 0.8, offers.empty() ? Need::Essential : Need::Extra});
    for (int i = 0; i < std::ssize(offers); ++i) {
        const auto accept = [actions = listing.actions, i] {
            actions.give({Order::Type::Accept, i});
            actions.turnTo(Desk::Hall);
        };
        listing.needSecondTap(listing.add(textOf(offers[i]), accept, detailsOf(offers[i])));
    }
}

/// Says what choosing a good would buy or sell, and the profit. For a purchase, the profit assumes a sale at the
/// destination.
std::string dealText(const Order &order, const Listing &listing)
{
    const Voyage &voyage = listing.voyage;
    const Quote quote = listing.quote(order);
    const std::string price = creditsText(std::abs(quote.cost));
    if (order.type == Order::Type::Sell) {
        const int paid = voyage.career.paid[order.item];
        const int gain = -quote.cost - paid;
        const Label outcome = gain < 0 ? Label::tr("You lose %1") : Label::tr("You gain %1");
        return joined({localised(Label::tr("Sell %1 t for %2"), quote.amount, price),
                       paid > 0 ? localised(outcome, creditsText(std::abs(gain))) : ""});
    }
    std::string deal = localised(Label::tr("Buy %1 t for %2"), quote.amount, price);
    if (!voyage.destination)
        return deal;
    const int gain = quote.amount * priceOf(order.item, *voyage.destination, listing.settings) - quote.cost;
    const Label outcome = gain < 0 ? Label::tr("At %1 you would lose %2") : Label::tr("At %1 you would gain %2");
    return joined({deal, localised(outcome, voyage.destination->name, creditsText(std::abs(gain)))});
}

void listMarket(Listing &listing)
{
    using enum Order::Type;
    const Voyage &voyage = listing.voyage;
    listing.screen.heading = {
        .text = localised(Label::tr("Credits a tonne")),
        .columns = {localised(Label::tr("Here")),
                    voyage.destination ? voyage.destination->name : localised(Label::tr("Usually")),
                    localised(Label::tr("Paid")), localised(Label::tr("Aboard"))}};
    for (int good = 0; good < std::ssize(goodTable); ++good) {
        const int aboard = voyage.career.cargo[good];
        const int paid = voyage.career.paid[good];
        const Order order{aboard > 0 ? Sell : Buy, good};
        Menu::Item &item =
            listing.add(localised(goodTable[good].usualPrice.info().label), order, dealText(order, listing));
        listing.needSecondTap(item);
        item.adjust = [give = listing.actions.give, good](int step) { give({step > 0 ? Buy : Sell, good, 1}); };
        item.clickAccepts = true;
        item.columns = {std::to_string(priceOf(good, voyage.system.data, listing.settings)),
                        std::to_string(voyage.destination ? priceOf(good, *voyage.destination, listing.settings)
                                                          : listing.settings.integer(goodTable[good].usualPrice)),
                        paid > 0 && aboard > 0 ? std::to_string((paid + aboard / 2) / aboard) : "-",
                        localised(Label::tr("%1 t"), aboard)};
    }
    listing.screen.foot.push_back({localised(Label::tr("The arrows trade one tonne")), 13, 0.7, Need::Extra});
}

void listUpgrades(Listing &listing)
{
    const Career &career = listing.voyage.career;
    listing.screen.heading = {
        .text = localised(Label::tr("Tech level: %1"), listing.voyage.system.data.techLevel + 1),
        .columns = {localised(Label::tr("Fitted")), localised(Label::tr("Tech level")), localised(Label::tr("Price"))}};
    for (int upgrade = 0; upgrade < std::ssize(upgradeTable); ++upgrade) {
        const UpgradeInfo &info = upgradeTable[upgrade];
        const Order order{Order::Type::Upgrade, upgrade};
        const bool isBest = career.upgrades[upgrade] == info.levels;
        Menu::Item &item = listing.add(localised(info.price.info().label), order, {});
        item.columns = {localised(Label::tr("%1 of %2"), career.upgrades[upgrade], info.levels),
                        isBest ? "-" : std::to_string(techLevelFor(upgrade, career, listing.settings)),
                        isBest ? "-" : creditsText(listing.quote(order).cost)};
        item.note.text = joined({localised(info.effect), item.note.text}, ". ");
        listing.needSecondTap(item);
    }
}

} // namespace

MenuScreen stationScreen(StationDesk desk, const Voyage &voyage, const Settings &settings,
                         const StationActions &actions, bool isByTouch)
{
    const Career &career = voyage.career;
    const bool isHall = desk == Desk::Hall;
    Listing listing{voyage, settings, actions, isByTouch, {.menuTop = -100}};
    std::vector<Paragraph> &head = listing.screen.head;
    head.push_back(
        {localised(Label::tr("Docked at %1"), voyage.system.data.name), 32, 1, isHall ? Need::Essential : Need::Extra});
    if (isHall)
        head.push_back({descriptionOf(voyage.system.data), 13, 0.9, Need::Extra});
    if (!voyage.isFree)
        head.push_back({joined({creditsText(career.credits),
                                localised(Label::tr("Hold: %1 of %2 t"), career.load(), career.capacity(settings))}),
                        15, 0.9});
    constexpr std::array lists{listHall, listContracts, listMarket, listUpgrades};
    lists[static_cast<std::size_t>(desk)](listing);
    if (!isHall)
        listing.add(Label::tr("Back", "in a menu"), Desk::Hall, {});
    return std::move(listing.screen);
}

} // namespace sw
