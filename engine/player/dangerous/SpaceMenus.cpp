// Which screen of Dangerous shows, what its menu holds, and what the keys do there.
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/render/space/Dashboard.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

std::string continuationOf(const Career &career)
{
    return localised(Label::tr("Continue at %1, with %2"), dataOf(career.system).name, creditsText(career.credits));
}

} // namespace

DangerousStage::Screen DangerousStage::screen() const
{
    if (isAsking())
        return Screen::Question;
    if (m_chart)
        return Screen::Chart;
    if (isRewound())
        return Screen::Flight;
    if (isDemo())
        return Screen::Title;
    if (runState() == RunState::Paused && !m_context.view.inspecting)
        return Screen::Pause;
    return voyage().phase == Voyage::Phase::Docked ? Screen::Station : Screen::Flight;
}

bool DangerousStage::isCovered() const
{
    if (screen() == Screen::Title)
        return !m_context.view.wantsRoom() && runState() != RunState::Stepping;
    return hasMenu() && !(screen() == Screen::Pause && m_context.view.keysElsewhere);
}

void DangerousStage::askToStartAnew()
{
    const auto startAnew = [this] {
        begin(Mode::Saved, newTimeline(Departure::Type::Docked, Career::fresh(settings())));
    };
    m_logbook.load();
    ask({localised(Label::tr("A new voyage takes the place of the saved one")),
         {{localised(Label::tr("Keep the saved voyage")), [] {}},
          {localised(Label::tr("Replace it with a new one")), startAnew}}});
}

void DangerousStage::askWhichVoyageToKeep(const Career &other)
{
    const auto replace = [this] {
        m_logbook.load();
        setPaused(false);
        save();
    };
    ask({localised(Label::tr("The voyage has gone on in another window")),
         {{continuationOf(other), [this] { continueVoyage(); }},
          {localised(Label::tr("Replace it with the one here")), replace}}});
}

std::vector<Menu::Item> DangerousStage::titleItems()
{
    const std::optional<Career> &saved = m_logbook.saved();
    std::vector<Menu::Item> items{
        {saved ? continuationOf(*saved) : localised(Label::tr("Start a voyage")), [this] { continueVoyage(); }}};
    if (saved)
        items.push_back({localised(Label::tr("New voyage")), [this] { askToStartAnew(); }});
    items.push_back({localised(Label::tr("Free flight")), [this] { flyFreely(); }});
    return items;
}

void DangerousStage::refreshMenu()
{
    const auto give = [this](const Order &order) {
        m_orders.push_back(order);
        setPaused(false);
    };
    const auto exit = [this](const Label &label, const std::function<void()> &action) {
        return Menu::Item{localised(label), [this, label, action] { leave(label, action); }};
    };
    std::vector<Menu::Item> items;
    const Screen shown = isCovered() ? screen() : Screen::Flight;
    switch (shown) {
    case Screen::Flight:
        return m_menu.setItems({}, 0, field());
    case Screen::Station:
        return m_menu.setItems(
            m_station.items(voyage(), settings(),
                            {give, [this](StationScreen::Desk desk) { turnTo(desk); }, [this] { openChart(); }}),
            StationScreen::menuTop, field());
    case Screen::Chart:
        return m_menu.setItems(
            m_chart->items([this](SystemId destination, bool jump) { closeChart(destination, jump); }),
            ChartScreen::menuTop, field());
    case Screen::Question:
        return listAnswers();
    case Screen::Title:
        items = titleItems();
        break;
    case Screen::Pause:
        items = {{localised(Label::tr("Resume")), [this] { setPaused(false); }},
                 exit(voyage().isFree ? Label::tr("Restart at Lave") : Label::tr("Back to the saved voyage"),
                      [this] { restart(); }),
                 exit(Label::tr("Title screen"), [this] { showTitle(); })};
        break;
    }
    if (!m_context.view.standalone)
        items.push_back({localised(Label::tr("Play Asteroids")), [this] { m_context.choose(GameId::Asteroids); }});
    m_menu.setItems(std::move(items), shown == Screen::Title ? -170 : -145, field());
}

void DangerousStage::turnTo(StationScreen::Desk desk)
{
    // The hall lists the other desks first, in their order, and the highlight goes back to the one that was left.
    const auto left = static_cast<std::size_t>(std::exchange(m_station.desk, desk));
    m_menu.setCurrent(desk == StationScreen::Desk::Hall && left > 0 ? left - 1 : 0);
}

void DangerousStage::openChart()
{
    if (isDemo())
        continueVoyage();
    m_chart.emplace(voyage());
    releaseSounds();
}

void DangerousStage::closeChart(SystemId destination, bool jump)
{
    m_chart.reset();
    m_pending.destination = destination;
    m_pending.jump = jump;
    if (jump)
        resume();
}

void DangerousStage::press(MenuKey key)
{
    if (key == MenuKey::Back)
        goBack();
    else if (key == MenuKey::Erase && m_chart)
        m_chart->erase();
    else if (key == MenuKey::Erase)
        seek(voyage().tick - rewindTicks);
    else if (isCovered())
        m_menu.press(key);
    else if (key == MenuKey::Accept) // Free flight suits whoever has hidden the title behind F3 or the editor.
        screen() == Screen::Title ? flyFreely() : resume();
}

void DangerousStage::goBack()
{
    if (m_chart)
        closeChart(m_chart->choice(), false);
    else if (isRewound())
        leaveThePast();
    else if (screen() == Screen::Station && m_station.desk != StationScreen::Desk::Hall)
        turnTo(StationScreen::Desk::Hall);
    else if (screen() != Screen::Title)
        setPaused(!isPaused());
}

bool DangerousStage::type(std::string_view letter)
{
    if (m_chart) {
        m_chart->type(letter);
        m_menu.setCurrent(0);
    }
    return m_chart.has_value();
}

} // namespace sw
