#include "engine/player/dangerous/StationScreen.h"

#include "engine/dangerous/Pirates.h"
#include "engine/dangerous/Trade.h"
#include "engine/render/space/Dashboard.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

using Desk = StationScreen::Desk;

/// A desk's menu, as it is put together.
struct Listing {
    const Voyage &voyage;
    const Settings &settings;
    const StationScreen::Actions &actions;
    Menu::Item heading;
    std::vector<Menu::Item> items;
    std::vector<Notice> notes;

    Quote quote(const Order &order) const { return quoteFor(order, voyage, settings); }

    void add(std::string text, std::function<void()> accept, std::string note)
    {
        items.push_back({std::move(text), std::move(accept)});
        notes.push_back({std::move(note)});
    }

    /// The reason for a refusal takes the note's place.
    Menu::Item &add(std::string text, const Order &order, std::string note)
    {
        add(std::move(text), [give = actions.give, order] { give(order); }, std::move(note));
        if (const std::optional<Label> refusal = quote(order).refusal)
            notes.back() = {localised(*refusal), warningColour};
        return items.back();
    }

    void add(Label label, Desk other, Label note)
    {
        add(localised(label), [turnTo = actions.turnTo, other] { turnTo(other); }, localised(note));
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
        const auto addService = [&listing](const Order &order, Label offer, Label needless, const std::string &note) {
            const Quote quote = listing.quote(order);
            listing.add(localised(quote.amount > 0 ? offer : needless, creditsText(quote.cost)), order, note);
            if (quote.amount == 0)
                listing.notes.back() = {};
        };
        addService({Refuel}, Label::tr("Refuel for %1"), Label::tr("The tank is full"),
                   localised(Label::tr("Adds %1"), lightYears(listing.quote({Refuel}).amount)));
        addService({Repair}, Label::tr("Repair for %1"), Label::tr("The shield is whole"),
                   localised(Label::tr("A shield does not mend by itself")));
    }
    listing.add(localised(Label::tr("Chart")), listing.actions.openChart,
                localised(Label::tr("Choose where to go next")));
    listing.add(localised(Label::tr("Launch")), Order{Launch}, {});
    listing.notes.back() = {};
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
        listing.heading.text = textOf(career.contract);
        listing.add(localised(Label::tr("Give up this contract")), Order{Order::Type::Abandon},
                    detailsOf(career.contract));
        return;
    }
    const std::vector<Contract> offers = offersAt(here, career, listing.settings);
    listing.heading.text = localised(offers.empty() ? Label::tr("Nobody has work for you here")
                                                    : Label::tr("Take one contract at a time"));
    for (int i = 0; i < std::ssize(offers); ++i) {
        const auto accept = [actions = listing.actions, i] {
            actions.give({Order::Type::Accept, i});
            actions.turnTo(Desk::Hall);
        };
        listing.add(textOf(offers[i]), accept, detailsOf(offers[i]));
    }
}

void listMarket(Listing &listing)
{
    using enum Order::Type;
    const Voyage &voyage = listing.voyage;
    listing.heading = {.text = localised(Label::tr("A tonne of")),
                       .columns = {localised(Label::tr("Here")),
                                   voyage.destination ? voyage.destination->name : localised(Label::tr("Usually")),
                                   localised(Label::tr("Aboard"))}};
    for (int good = 0; good < std::ssize(goodTable); ++good) {
        const int aboard = voyage.career.cargo[good];
        const Order order{aboard > 0 ? Sell : Buy, good};
        const Quote quote = listing.quote(order);
        const Label note = aboard > 0 ? Label::tr("Choose it to sell %1 t for %2. The arrows trade one tonne")
                                      : Label::tr("Choose it to buy %1 t for %2. The arrows trade one tonne");
        Menu::Item &item = listing.add(localised(goodTable[good].usualPrice.info().label), order,
                                       localised(note, quote.amount, creditsText(std::abs(quote.cost))));
        item.adjust = [give = listing.actions.give, good](int step) { give({step > 0 ? Buy : Sell, good, 1}); };
        item.clickAccepts = true;
        item.columns = {creditsText(priceOf(good, voyage.system.data, listing.settings)),
                        creditsText(voyage.destination ? priceOf(good, *voyage.destination, listing.settings)
                                                       : listing.settings.integer(goodTable[good].usualPrice)),
                        localised(Label::tr("%1 t"), aboard)};
    }
}

void listUpgrades(Listing &listing)
{
    const Career &career = listing.voyage.career;
    listing.heading = {
        .text = localised(Label::tr("Tech level: %1"), listing.voyage.system.data.techLevel + 1),
        .columns = {localised(Label::tr("Fitted")), localised(Label::tr("Tech level")), localised(Label::tr("Price"))}};
    for (int upgrade = 0; upgrade < std::ssize(upgradeTable); ++upgrade) {
        const UpgradeInfo &info = upgradeTable[upgrade];
        const Order order{Order::Type::Upgrade, upgrade};
        const bool isBest = career.upgrades[upgrade] == info.levels;
        listing.add(localised(info.price.info().label), order, {}).columns = {
            localised(Label::tr("%1 of %2"), career.upgrades[upgrade], info.levels),
            isBest ? "-" : std::to_string(techLevelFor(upgrade, career, listing.settings)),
            isBest ? "-" : creditsText(listing.quote(order).cost)};
        listing.notes.back().text = joined({localised(info.effect), listing.notes.back().text}, ". ");
    }
}

} // namespace

std::vector<Menu::Item> StationScreen::items(const Voyage &voyage, const Settings &settings, const Actions &actions)
{
    Listing listing{voyage, settings, actions};
    constexpr std::array lists{listHall, listContracts, listMarket, listUpgrades};
    lists[static_cast<std::size_t>(desk)](listing);
    if (desk != Desk::Hall)
        listing.add(Label::tr("Back", "in a menu"), Desk::Hall, {});
    m_heading = std::move(listing.heading);
    m_notes = std::move(listing.notes);
    return std::move(listing.items);
}

void StationScreen::draw(Page &page, const Voyage &voyage, const Settings &settings, std::size_t current) const
{
    const Career &career = voyage.career;
    page.write(localised(Label::tr("Docked at %1"), voyage.system.data.name), {0, -255}, {32});
    page.write(desk == Desk::Hall
                   ? descriptionOf(voyage.system.data)
                   : joined({creditsText(career.credits),
                             localised(Label::tr("Hold: %1 of %2 t"), career.load(), career.capacity(settings))}),
               {0, -212}, {desk == Desk::Hall ? 13.0 : 17.0, 0.9});
    if (m_heading.columns.empty())
        page.write(m_heading.text, {0, menuTop - 42}, {14, 0.8});
    else
        Menu::drawRow(page, m_heading, menuTop - 42, {14, 0.8});
    if (current < m_notes.size())
        page.write(m_notes[current].text, {0, 142}, {14, 1, Align::Centre, 940, m_notes[current].colour});
}

} // namespace sw
