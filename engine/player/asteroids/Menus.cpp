// Which screen of Asteroids shows, what its menu holds, and what the keys and the mouse do there.
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/asteroids/Gallery.h"
#include "engine/player/asteroids/Screens.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

/// The end screen appears once no control has been touched for this long. That is longer than the gap between two taps,
/// so a player who is still firing does not choose a menu item by accident.
constexpr int restTicks = ticksPerSecond;

} // namespace

Screen AsteroidsStage::screen() const
{
    if (isAsking())
        return Screen::Question;
    if (m_session.isRewound())
        return showsReplayMenu() ? Screen::Replay : Screen::Play;
    if (m_session.isDemo())
        return Screen::Title;
    if (m_session.ticksSinceEnd() > Session::aftermathTicks && !awaitsRest())
        return m_scores.initials ? Screen::Signing : Screen::End;
    return runState() == RunState::Paused ? Screen::Pause : Screen::Play;
}

bool AsteroidsStage::isCovered() const
{
    if (screen() == Screen::Pause && m_context.view.picksBodies && !m_context.view.hidesStudio)
        return false;
    const bool yields = screen() == Screen::Pause || (screen() == Screen::Title && m_introTicks == 0);
    return hasMenu() && !(yields && (m_context.view.wantsRoom() || runState() == RunState::Stepping));
}

bool AsteroidsStage::awaitsRest() const
{
    // Pausing ends the wait, for a player whose key or stick is stuck.
    return m_session.ticksSinceEnd() > Session::aftermathTicks && m_idleTicks < restTicks && !isPaused();
}

bool AsteroidsStage::offersGames() const
{
    return screen() == Screen::Title && isCovered() && !m_context.view.standalone && !m_context.origin.offers.empty();
}

Menu::Item AsteroidsStage::levelItem()
{
    // The demo may have begun before the project had levels, or in one that has been deleted.
    const Project &project = m_context.project();
    const Level *running = project.findLevel(m_session.world().progress.level);
    const Level &level = running ? *running : *project.levels.front();
    const std::vector<LevelId> open = m_scores.openLevels();
    const auto start = [this] { restart(); };
    if (open == std::vector{level.id})
        return {localised(Label::tr("Level: %1 (win it to open the next)"), shownText(level.name)), start};
    const auto turn = [this, open, at = std::ranges::find(open, level.id) - open.begin()](int step) {
        m_chosenLevel = m_context.project().findLevel(open[(at + step + std::ssize(open)) % std::ssize(open)])->name;
        showTitle();
    };
    return {localised(Label::tr("Level: %1"), shownText(level.name)), start, turn};
}

std::vector<Menu::Item> AsteroidsStage::titleItems()
{
    const auto start = [this] { restart(); };
    const std::vector<LevelId> open = m_scores.openLevels();
    Label invitation = m_context.view.touch ? Label::tr("Tap here to start") : Label::tr("Press Enter to start");
    if (open.size() > 1 && open.back() == m_session.world().progress.level)
        invitation = m_context.view.touch ? Label::tr("Tap here to continue") : Label::tr("Press Enter to continue");
    std::vector<Menu::Item> items{{localised(invitation), start}};
    if (offersGames()) {
        items.push_back({localised(Label::tr("Game: %1"), m_context.origin.name), start, [this](int step) {
                             m_context.listener.otherProjectRequested(neighbourOf(m_context.origin, step).source);
                         }});
    }
    if (m_context.project().levels.size() > 1)
        items.push_back(levelItem());
    const auto reseat = [this, now = static_cast<int>(seating())](int step) {
        // A game that is made as a duel does not offer "Players: 1".
        const int first = config().flag("game.versus") && config().integer("game.players") == 2 ? 1 : 0;
        const int count = static_cast<int>(seatingChoices.size()) - first;
        setSeating(static_cast<Seating>(first + (now - first + step + count) % count));
    };
    items.push_back({localised(seatingChoices[static_cast<std::size_t>(seating())].label), start, reseat});
    if (hasRival()) {
        const auto rival = static_cast<std::size_t>(m_rival);
        items.push_back(
            {localised(Label::tr("Rival: %1"), localised(skillTable[rival].label)), start,
             [this, rival](int step) { m_rival = allSkills[(rival + allSkills.size() + step) % allSkills.size()]; }});
    }
    if (!m_context.view.standalone)
        items.push_back(
            {localised(Label::tr("Fly Dangerous, in 3D")), [this] { m_context.choose(GameId::Dangerous); }});
    if (const std::size_t count = m_scores.table().size(); count > 0) {
        m_watchPlace = std::min(m_watchPlace, count - 1);
        const HighScore entry = m_scores.table()[m_watchPlace];
        const auto turn = [this, count](int step) { m_watchPlace = (m_watchPlace + count + step) % count; };
        items.push_back({localised(Label::tr("Replay of place %1: %2, %3"), m_watchPlace + 1,
                                   entry.initials.substr(0, entry.initials.find_last_not_of(' ') + 1), entry.score),
                         [this, entry] { m_context.listener.replayRequested(entry.replay); },
                         count > 1 ? turn : std::function<void(int)>(), true});
    }
    return items;
}

MenuScreen AsteroidsStage::menuScreen(Screen shown)
{
    const LevelId level =
        m_session.world().phase == Phase::Victory ? m_context.project().firstLevel() : m_session.world().progress.level;
    const auto item = [](const Label &label, std::function<void()> accept) {
        return Menu::Item{localised(label), std::move(accept)};
    };
    const auto again = [this, level] { m_race ? restart() : startGame(level); };
    const auto exit = [&](const Label &label, const std::function<void()> &action) {
        return item(label, [this, label, action] { leave(label, action); });
    };
    const auto toTitle = [&] { return exit(Label::tr("Title screen"), [this] { showTitle(); }); };
    switch (shown) {
    case Screen::Play:
        break;
    case Screen::Title:
        return {-145, titleItems()};
    case Screen::Pause:
        return {
            -50,
            {item(Label::tr("Resume"), [this] { setPaused(false); }), exit(Label::tr("Restart"), again), toTitle()}};
    case Screen::Signing:
        if (m_context.view.touch && !m_scores.initials->isAtTheLast())
            return {110, {item(Label::tr("OK"), [this] { m_scores.initials->press(MenuKey::Right); })}};
        return {110, {item(Label::tr("Done"), [this] { m_scores.sign(); })}};
    case Screen::End: {
        const Label retry =
            level == m_context.project().firstLevel() ? Label::tr("Play again") : Label::tr("Try this level again");
        return {-80,
                {item(m_race ? Label::tr("Race again") : retry, again),
                 item(Label::tr("Rewind"), [this] { seek(m_session.history().end() - 2 * rewindTicks); }), toTitle()}};
    }
    case Screen::Replay: {
        MenuScreen screen = replayScreen();
        if (m_race)
            screen.items.insert(screen.items.begin() + (span().isMidway() ? 1 : 0),
                                item(Label::tr("Race your friend"), again));
        return screen;
    }
    case Screen::Question:
        return questionScreen();
    }
    return {};
}

void AsteroidsStage::refreshMenu()
{
    const Screen shown = isCovered() ? screen() : Screen::Play;
    if (shown == Screen::Play)
        return m_menu.show({}, {});
    if (shown == Screen::Title || shown == Screen::End)
        m_scores.loadTable(m_session.world());
    MenuScreen screen = menuScreen(shown);
    addWords(screen, *this, m_scores);
    m_menu.show(std::move(screen), room());
}

void AsteroidsStage::press(MenuKey key)
{
    const Screen shown = screen();
    if (key == MenuKey::Erase && shown != Screen::Signing)
        seek(std::min(m_session.world().tick, m_session.history().end()) - rewindTicks);
    else if (key == MenuKey::Accept && m_session.isRewound() && shown != Screen::Replay)
        resume();
    else if (key == MenuKey::Back && m_session.isRewound())
        leaveThePast();
    else if (shown == Screen::Signing && key != MenuKey::Accept && key != MenuKey::Back)
        m_scores.initials->press(key);
    else if (shown == Screen::Signing)
        m_scores.sign();
    else if (key == MenuKey::Back && shown == Screen::End)
        showTitle();
    else if (key == MenuKey::Back && shown != Screen::Title)
        setPaused(!isPaused());
    else if (isCovered())
        m_menu.press(key);
    else if (key == MenuKey::Accept)
        shown == Screen::Title ? restart() : setPaused(false);
}

bool AsteroidsStage::type(std::string_view letter, std::optional<Action>)
{
    if (screen() == Screen::Signing)
        m_scores.initials->type(letter);
    return screen() == Screen::Signing;
}

void AsteroidsStage::pointAt(Vec point)
{
    m_context.controls[firstPerson()].aim = point;
    m_context.controls[firstPerson()].pointer.putAt(point);
    m_menu.pointAt(point);
    if (isCovered())
        m_context.listener.changed();
}

Action AsteroidsStage::rightButtonAction() const
{
    const bool thrusts = usedControls(firstPerson()).steering == Control::Thrust && mouseRole() == MouseRole::Faces;
    return thrusts ? Action::Thrust : Action::Special;
}

bool AsteroidsStage::mouseButton(MouseButton button, bool down, Vec point)
{
    if (!down)
        return false;
    if (isPaused() && m_context.view.inspecting && !isCovered()) {
        m_context.listener.picked(config().field().offset({0, 0}, m_follower.at(1).toField(point)));
        return false;
    }
    if (const Offer *offer = offersGames() ? offerAt(point, config(), m_context.origin) : nullptr) {
        if (offer->source == m_context.origin.source)
            restart();
        else
            m_context.listener.otherProjectRequested(offer->source);
        return true;
    }
    if (screen() == Screen::Signing) {
        const Room around = room();
        // OK only moves to the next letter. It is not reported as a choice, so that quick taps on it all count.
        const bool hitsALetter = m_scores.initials->click(point / around.unit, m_menu.figureBox(), around);
        const bool hasSigned = !hitsALetter && m_menu.click(point) && !m_scores.initials;
        refresh();
        return hasSigned;
    }
    if (hasMenu())
        return m_menu.click(point);
    if ((aimsWithMouse() || takesTaps()) && (button == MouseButton::Left || button == MouseButton::Right)) {
        pointAt(point);
        m_context.controls[firstPerson()].press(Switch::of(button),
                                                button == MouseButton::Left ? Action::Fire : rightButtonAction());
    }
    return false;
}

} // namespace sw
