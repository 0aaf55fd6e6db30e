// Which screen of Dangerous shows, what its menu holds, and what the keys do there.
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/render/space/Dashboard.h"
#include "engine/render/space/Sights.h"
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
        return showsReplayMenu() ? Screen::Replay : Screen::Flight;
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

bool DangerousStage::keepsDashboard() const
{
    const Room around = room();
    return (screen() == Screen::Pause || screen() == Screen::Station) && around.finger == 0 && !around.isCramped();
}

MenuScreen DangerousStage::titleScreen()
{
    MenuScreen title{.menuTop = -170, .head = {{localised(gameChoices.back().label), 64}}};
    const std::optional<Career> &saved = m_logbook.saved();
    title.items.push_back(
        {saved ? continuationOf(*saved) : localised(Label::tr("Start a voyage")), [this] { continueVoyage(); }});
    if (saved)
        title.items.push_back({localised(Label::tr("New voyage")), [this] { askToStartAnew(); }});
    title.items.push_back({localised(Label::tr("Free flight")), [this] { flyFreely(); }});
    if (m_logbook.isDamaged()) {
        const Label warning =
            m_context.view.standalone
                ? Label::tr("The saved voyage is damaged, or from a newer version of the game")
                : Label::tr(
                      "The saved voyage is damaged, or from a newer Starwright. It is kept in the settings, as %1");
        title.head.push_back({.text = localised(warning, Logbook::damagedKey), .colour = warningColour});
    }
    return title;
}

MenuScreen DangerousStage::pauseScreen()
{
    const auto exit = [this](const Label &label, const std::function<void()> &action) {
        return Menu::Item{localised(label), [this, label, action] { leave(label, action); }};
    };
    MenuScreen pause{.menuTop = -145, .head = {{localised(Label::tr("Paused")), 48}}};
    pause.items = {{localised(Label::tr("Resume")), [this] { setPaused(false); }},
                   exit(voyage().isFree ? Label::tr("Restart at Lave") : Label::tr("Back to the saved voyage"),
                        [this] { restart(); }),
                   exit(Label::tr("Title screen"), [this] { showTitle(); })};
    for (std::string &line : flightHelpLines(*this))
        pause.help.push_back({std::move(line), 13, 0.9, Need::Useful});
    return pause;
}

MenuScreen DangerousStage::dockedScreen()
{
    const auto give = [this](const Order &order) {
        m_orders.push_back(order);
        setPaused(false);
    };
    const bool isByTouch = m_context.view.touch;
    MenuScreen docked =
        stationScreen(m_desk, voyage(), settings(),
                      {give, [this](StationDesk desk) { turnTo(desk); }, [this] { openChart(); }}, isByTouch);
    // Only a touch screen needs this item. With a keyboard, Esc opens the pause menu, which has it.
    if (const Label label = Label::tr("Title screen"); isByTouch && m_desk == StationDesk::Hall)
        docked.items.push_back({localised(label), [this, label] { leave(label, [this] { showTitle(); }); }});
    for (const std::string &message : m_screens.messages(voyage()))
        docked.help.push_back({message, 16, 1, Need::Useful, goodColour});
    return docked;
}

void DangerousStage::refreshMenu()
{
    const Screen shown = isCovered() ? screen() : Screen::Flight;
    const Room around = room();
    MenuScreen menu;
    switch (shown) {
    case Screen::Flight:
        break;
    case Screen::Title:
        menu = titleScreen();
        break;
    case Screen::Pause:
        menu = pauseScreen();
        break;
    case Screen::Station:
        menu = dockedScreen();
        break;
    case Screen::Chart:
        menu = m_chart->layOut(around, settings(), [this](std::optional<SystemId> destination, bool jump) {
            closeChart(destination, jump);
        });
        break;
    case Screen::Replay:
        menu = replayScreen();
        break;
    case Screen::Question:
        menu = questionScreen();
        break;
    }
    if (!m_context.view.standalone && (shown == Screen::Title || shown == Screen::Pause))
        menu.items.push_back({localised(Label::tr("Play Asteroids")), [this] { m_context.choose(GameId::Asteroids); }});
    if (keepsDashboard()) {
        menu.area = around.clearArea();
        menu.area.min.y = around.safe.min.y + captionsHeight;
        menu.area.max.y = around.safe.max.y - dashboardHeight;
    }
    m_menu.show(std::move(menu), around);
}

void DangerousStage::turnTo(StationDesk desk)
{
    // On a return to the hall, highlight the desk that was just left. The hall's first items are the desks, in order.
    const auto left = static_cast<std::size_t>(std::exchange(m_desk, desk));
    m_menu.setCurrent(desk == StationDesk::Hall && left > 0 ? left - 1 : 0);
}

void DangerousStage::openChart()
{
    if (isDemo())
        continueVoyage();
    m_chart.emplace(voyage());
    releaseSounds();
}

void DangerousStage::closeChart(std::optional<SystemId> destination, bool jump)
{
    m_chart.reset();
    if (destination)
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
    else if (key == MenuKey::Accept) // If F3 or the editor hides the title screen, Enter starts free flight.
        screen() == Screen::Title ? flyFreely() : resume();
}

void DangerousStage::goBack()
{
    if (m_chart)
        closeChart({}, false);
    else if (isRewound())
        leaveThePast();
    else if (screen() == Screen::Station && m_desk != StationDesk::Hall)
        turnTo(StationDesk::Hall);
    else if (screen() != Screen::Title)
        setPaused(!isPaused());
}

bool DangerousStage::type(std::string_view letter, std::optional<Action> action)
{
    // The key that opened the chart closes it, unless it is a letter within a search.
    if (!m_chart || (action == Action::Chart && !m_chart->isSearching()))
        return false;
    m_chart->type(letter);
    m_menu.setCurrent(0);
    return true;
}

} // namespace sw
