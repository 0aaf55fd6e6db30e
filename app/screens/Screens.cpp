#include "app/screens/Screens.h"

#include "editor/document/ConfigOf.h"
#include "engine/formats/ReplayFile.h"
#include "engine/formats/json/ProjectWriter.h"
#include "engine/text/PresetTexts.h"

#include <utility>

namespace sw {
namespace {

/// The end screen waits for the explosion, and for the player to stop pressing keys.
constexpr int endDelayTicks = 3 * ticksPerSecond / 2;

constexpr std::int64_t rewindTicks = std::int64_t{2} * ticksPerSecond;
constexpr double footerHeight = 362; ///< View units below the centre.

QString reasonFor(Session::Taint taint)
{
    switch (taint) {
    case Session::Taint::Edited:
        return Screens::tr("Edited during play: no high score");
    case Session::Taint::Autopilot:
        return Screens::tr("Flown by the autopilot: no high score");
    case Session::Taint::HeadStart:
        return Screens::tr("Started with points: no high score");
    case Session::Taint::Rewound:
        return Screens::tr("Rewound: no high score");
    case Session::Taint::OtherSpeed:
        return Screens::tr("Played at another speed: no high score");
    case Session::Taint::None:
        break;
    }
    return {};
}

} // namespace

Screens::Screens(Document &document, Session &session, const Bindings &bindings)
    : m_document(document), m_session(session), m_bindings(bindings)
{
    connect(&session, &Session::ticked, this, &Screens::follow);
    connect(&session, &Session::pausedChanged, this, [this] { m_stepping = false; });
    for (const auto signal : {&Session::started, &Session::resumed}) {
        connect(&session, signal, this, [this] {
            sign();
            m_place.reset();
            m_finished = false;
            m_scores.reset();
        });
    }
    connect(&document, &Document::changed, this, [this] {
        if (m_session.isDemo())
            m_scores.reset();
    });
}

void Screens::setIdentity(const Identity &identity)
{
    m_identity = identity;
    m_progress = Records(identity.source);
    if (!m_finished)
        m_scores.reset();
    Q_EMIT changed();
}

/// Only when a table is needed, since telling an edited project from others means writing all of it.
void Screens::loadScores()
{
    const bool isDraft = m_document.isModified() || m_identity.source.isEmpty();
    if (!m_scores)
        m_scores.emplace(isDraft ? QString::fromStdString(writeProject(m_document.project())) : m_identity.source);
}

void Screens::follow(const Events &events)
{
    const World &world = m_session.world();
    if (m_session.isDemo() || m_session.isRewound())
        return;
    if (std::ranges::count(events, EventType::LevelWon, &Event::type) > 0 &&
        m_session.taint() != Session::Taint::Autopilot) {
        if (const std::optional<LevelId> next = configOf(m_document).levelAfter(world.progress.level))
            m_progress.reach(QString::fromStdString(m_document.project().findLevel(*next)->name));
    }
    // The score is stored at once, so that quitting before signing it loses nothing.
    if (world.isFinished() && !std::exchange(m_finished, true)) {
        loadScores();
        const std::optional<Replay> replay = m_session.replay();
        m_place = m_session.taint() == Session::Taint::None
                      ? m_scores->enter(world.player.score, replay ? writeReplay(*replay) : std::string())
                      : std::nullopt;
        if (m_place)
            m_initials.emplace(m_scores->scores()[*m_place].initials);
    }
}

void Screens::sign()
{
    if (const std::optional<Initials> initials = std::exchange(m_initials, std::nullopt))
        m_scores->sign(*m_place, initials->text());
}

Screens::Screen Screens::current() const
{
    if (m_session.isRewound())
        return Screen::Play;
    if (m_session.isDemo())
        return Screen::Title;
    if (m_session.ticksSinceEnd() > endDelayTicks)
        return m_initials ? Screen::Signing : Screen::End;
    return m_session.isPaused() && !m_stepping ? Screen::Pause : Screen::Play;
}

bool Screens::covers(bool roomy) const
{
    const Screen screen = current();
    const bool yields = screen == Screen::Pause || screen == Screen::Title;
    return screen != Screen::Play && !(yields && (roomy || m_stepping));
}

std::vector<LevelId> Screens::reachedLevels() const
{
    std::vector<LevelId> ids;
    for (const Shared<Level> &level : m_document.project().levels) {
        if (ids.empty() || m_progress.hasReached(QString::fromStdString(level->name)))
            ids.push_back(level->id);
    }
    return ids;
}

QString Screens::title() const
{
    return m_document.project().title.empty() ? m_identity.name
                                              : QString::fromStdString(shownText(m_document.project().title));
}

std::vector<Menu::Item> Screens::titleItems()
{
    const auto start = [this] { m_session.startGame(m_session.world().progress.level); };
    std::vector<Menu::Item> items{
        {tr("Press Enter to start"), start},
        {tr("Game: %1").arg(m_identity.name), start, [this](int step) { Q_EMIT otherProjectRequested(step); }}};
    const Menu::Item dangerous{tr("Fly Dangerous, in 3D"), [this] { Q_EMIT dangerousRequested(); }};
    if (m_document.project().levels.size() < 2)
        return withReplays({items[0], items[1], dangerous});
    const std::vector<LevelId> levels = reachedLevels();
    const auto turn = [this, levels](int step) {
        const auto index = std::ranges::find(levels, m_session.world().progress.level) - levels.begin();
        m_session.startDemo(levels[static_cast<std::size_t>((index + step + std::ssize(levels)) % std::ssize(levels))]);
    };
    const QString name = QString::fromStdString(shownText(m_session.config().level().name));
    if (levels.size() > 1)
        items.push_back({tr("Level: %1").arg(name), start, turn});
    else
        items.push_back({tr("Level: %1 (win it to open the next)").arg(name), start});
    items.push_back(dangerous);
    return withReplays(items);
}

std::vector<Menu::Item> Screens::withReplays(std::vector<Menu::Item> items)
{
    loadScores();
    const QList<HighScore> &scores = m_scores->scores();
    if (scores.isEmpty())
        return items;
    m_watchPlace = std::min(m_watchPlace, scores.size() - 1);
    const HighScore entry = scores[m_watchPlace];
    const auto turn = [this, count = scores.size()](int step) { m_watchPlace = (m_watchPlace + step + count) % count; };
    items.push_back({tr("Watch number %1: %2, %3").arg(m_watchPlace + 1).arg(entry.initials.trimmed()).arg(entry.score),
                     [this, entry] { Q_EMIT replayRequested(Records::replayPath(entry)); },
                     scores.size() > 1 ? turn : std::function<void(int)>(), true});
    return items;
}

void Screens::refreshMenu()
{
    const Screen screen = current();
    if (std::exchange(m_menuScreen, screen) != screen)
        m_menu.reset();
    const LevelId level = m_session.world().progress.level;
    const bool victory = m_session.world().phase == Phase::Victory;
    const auto again = [this, level, victory] { m_session.startGame(victory ? LevelId::None : level); };
    const Menu::Item leave{tr("Title screen"), [this] { m_session.startDemo(LevelId::None); }};
    if (screen == Screen::Title)
        m_menu.setItems(titleItems());
    else if (screen == Screen::Pause)
        m_menu.setItems({{tr("Resume"), [this] { m_session.setPaused(false); }}, {tr("Restart"), again}, leave});
    else if (screen == Screen::Signing)
        m_menu.setItems({{tr("Done"), [this] { sign(); }}});
    else if (screen == Screen::End)
        m_menu.setItems(
            {{victory || level == m_document.project().firstLevel() ? tr("Play again") : tr("Try this level again"),
              again},
             {tr("Rewind"), [this] { m_session.seek(m_session.history().end() - 2 * rewindTicks); }},
             leave});
}

void Screens::press(MenuKey key)
{
    refreshMenu();
    const Screen screen = current();
    if (key == MenuKey::Erase && screen != Screen::Signing)
        m_session.seek(std::min(m_session.world().tick, m_session.history().end()) - rewindTicks);
    else if (m_session.isRewound())
        pressWhileRewound(key);
    else if (screen == Screen::Signing && key != MenuKey::Accept && key != MenuKey::Back)
        m_initials->press(key);
    else if (screen == Screen::Signing)
        sign();
    else if (key == MenuKey::Back && screen == Screen::End)
        m_session.startDemo(LevelId::None);
    else if (key == MenuKey::Back && screen != Screen::Title)
        m_session.setPaused(!m_session.isPaused());
    else if (key == MenuKey::Accept && screen == Screen::Play)
        m_session.setPaused(false);
    else if (key == MenuKey::Accept || m_menu.isShown())
        m_menu.press(key);
    Q_EMIT changed();
}

void Screens::pressWhileRewound(MenuKey key)
{
    if (key == MenuKey::Accept)
        m_session.resume();
    else if (key == MenuKey::Back && m_session.isWatching())
        m_session.startDemo(LevelId::None);
    else if (key == MenuKey::Back) {
        m_session.seek(m_session.history().end());
        m_session.setPaused(m_session.isFlownByHand());
    }
}

bool Screens::type(const QString &text)
{
    return current() == Screen::Signing && m_initials->type(text);
}

void Screens::pointAt(Vec point)
{
    if (m_menu.pointAt(point))
        Q_EMIT changed();
}

void Screens::click(Vec point)
{
    refreshMenu();
    m_menu.click(point);
    Q_EMIT changed();
}

void Screens::draw(Drawing &drawing, const Circumstances &circumstances)
{
    Page page(drawing, m_session.config());
    if (!covers(circumstances.wantsRoom())) {
        m_menu.reset();
        drawFooter(page, circumstances);
        return;
    }
    refreshMenu();
    if (current() == Screen::Title) {
        drawTitle(page);
    } else if (current() == Screen::Pause) {
        page.write(tr("Paused").toStdString(), {0, -150}, {48});
        m_menu.draw(page, -50);
    } else {
        drawEnd(page);
        return;
    }
    drawControls(page, m_bindings, m_session.config(), circumstances);
    if (m_alone)
        page.write(tr("F11: studio     Ctrl+Q: quit").toStdString(), {0, footerHeight}, {11, 0.55});
}

void Screens::drawTitle(Page &page)
{
    page.write(title().toStdString(), {0, -255}, {72, 1, Align::Centre, 860});
    if (const std::string &author = m_document.project().author; !author.empty())
        page.write(tr("by %1").arg(QString::fromStdString(author)).toStdString(), {0, -190}, {15, 0.75});
    m_menu.draw(page, -145);
    loadScores();
    drawTopTen(page, 68, m_scores->scores(), {});
}

void Screens::drawEnd(Page &page)
{
    const World &world = m_session.world();
    page.write((world.phase == Phase::Victory ? tr("Victory") : tr("Game over")).toStdString(), {0, -240}, {60});
    page.write(tr("Score %1").arg(world.player.score).toStdString(), {0, -168}, {24});
    if (m_initials) {
        page.write(tr("Place %1 in the top ten. Your initials:").arg(*m_place + 1).toStdString(), {0, -80}, {16, 0.85});
        m_initials->draw(page, -10);
        m_menu.draw(page, 90);
        page.write(tr("Type them, or choose them with the arrows").toStdString(), {0, 160}, {13, 0.7});
        return;
    }
    page.write(reasonFor(m_session.taint()).toStdString(), {0, -126}, {13, 0.7});
    m_menu.draw(page, -80);
    loadScores();
    drawTopTen(page, 70, m_scores->scores(), m_place);
}

void Screens::drawFooter(Page &page, const Circumstances &circumstances) const
{
    QStringList notes;
    if (m_session.isPaused())
        notes += tr("Paused at tick %1").arg(m_session.world().tick);
    if (m_session.isRewound()) {
        notes += m_session.isWatching() ? tr("Replay")
                                        : reasonFor(m_session.isDemo() ? Session::Taint::None : m_session.taint());
        if (!circumstances.keysElsewhere)
            notes += m_session.isWatching() ? tr("Enter: take over     Esc: title screen")
                                            : tr("Enter: resume here     Esc: back to the present");
    } else if (m_session.isRepeatingMoves())
        notes << reasonFor(m_session.taint()) << tr("Repeating your moves until you take over");
    else if (m_session.isDemo())
        notes += circumstances.keysElsewhere ? tr("Demo: click here and press Enter to play")
                                             : tr("Demo: press Enter to play");
    else if (m_session.hasAutopilot())
        notes += tr("Autopilot: no high score");
    else if (circumstances.keysElsewhere)
        notes += tr("The keys go to the editor: click here to fly");
    else if (m_session.taint() != Session::Taint::None)
        notes += reasonFor(m_session.taint());
    notes.removeAll({});
    page.write(notes.join("     ").toStdString(), {0, page.corner().y - 22}, {13, 0.8});
}

} // namespace sw
