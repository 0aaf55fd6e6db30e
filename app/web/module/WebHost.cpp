#include "app/web/module/WebHost.h"

#include "app/web/module/Imports.h"
#include "app/web/module/Values.h"
#include "engine/json/ReplayJson.h"
#include "engine/json/StateJson.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/render/Lanes.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr double mostPixels = 3840 * 2160; ///< On a screen with more pixels, the browser scales the picture up.

/// Converts pixels from 0xAARRGGBB to a canvas's byte order. The number of pixels must be a multiple of four.
void swapRedAndBlue(std::span<Colour> pixels)
{
    using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
    for (std::size_t i = 0; i < pixels.size(); i += 4) {
        const auto bytes = load<Bytes>(&pixels[i]);
        store(&pixels[i], __builtin_shufflevector(bytes, bytes, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15));
    }
}

JsonNode nodeOf(const TouchButton &button)
{
    return JsonNode::object({{"type", static_cast<int>(button.source.type)},
                             {"code", button.source.code},
                             {"player", button.source.pad},
                             {"label", button.label},
                             {"isStick", button.isStick},
                             {"isThrottle", button.isThrottle},
                             {"isLeft", button.isLeft}});
}

/// Plays a replay through. Returns nothing if the game diverges from the recording.
template <class Game>
std::optional<BasicHistory<Game>> historyOf(const BasicReplay<Game> &replay, const GameConfig &config)
{
    BasicHistory<Game> history = replay.emptyHistory(config);
    const auto playback = playBack(replay, config, [&](const auto &inputs, const auto &events, const auto &world) {
        history.record(inputs, replay.project, events, world);
        return true;
    });
    return playback.divergence ? std::nullopt : std::optional(std::move(history));
}

} // namespace

WebHost::WebHost(ProjectPointer project, GameId game, std::uint64_t seed)
    : m_project(std::move(project)),
      m_storage(seed),
      m_player(m_project, m_storage, *this, seed, hasDangerous ? makeDangerousStage : nullptr)
{
    m_player.setView(&ViewState::standalone, true);
    // The page already gives each game its own storage, so every game and every version of it can use the same name.
    m_player.setOrigin({.source = "page"});
    m_player.choose(game);
}

void WebHost::advance(double milliseconds)
{
    m_player.setGamepads(std::exchange(m_gamepads, {}));
    const double deadline = pageMilliseconds() + Clock::mostTickingMilliseconds;
    m_player.advance(std::llround(milliseconds * 1e6), [deadline] { return pageMilliseconds() > deadline; });
    returnToOwnProject();
}

double WebHost::scaleOf(const Room &room) const
{
    const Vec scales = m_player.context().view.size / room.picture.size();
    return std::min(scales.x, scales.y);
}

void WebHost::paint(double pixelRatio, double millisecondsSinceLast)
{
    if (!std::exchange(m_isStale, false) && m_player.stage().isPaused())
        return;
    const Room room = m_player.stage().room();
    const Box place{room.canvas.min * scaleOf(room), room.canvas.max * scaleOf(room)};
    const double density = std::min(pixelRatio, std::sqrt(mostPixels / (place.size().x * place.size().y)));
    const Vec size = glm::max(glm::round(place.size() * density), 1.0);
    const auto width = static_cast<int>(size.x);
    const auto height = static_cast<int>(size.y);

    m_pixels.resize(static_cast<std::size_t>(width * height + 3) / 4 * 4);
    m_frame.pixels = {m_pixels.data(), width, height, width};
    m_frame.pixelRatio = pixelRatio;
    m_frame.millisecondsSinceLast = millisecondsSinceLast;
    m_player.paint(m_frame);
    swapRedAndBlue(m_pixels);
    pageShowPixels(m_pixels.data(), width, height, place.min.x, place.min.y, 1 / density);
    const double scale = scaleOf(room) * density / room.unit;
    for (const Drawing::Caption &caption : m_frame.drawing.captions()) {
        const Vec foot = Vec(caption.box.min.x, caption.box.max.y) * scale + size / 2.0;
        pageShowCaption(caption.text.c_str(), foot.x, foot.y, caption.box.size().y * scale, caption.colour);
    }
}

template <class Game>
std::optional<Label> WebHost::openReplay(BasicReplay<Game> replay, bool waits)
{
    // A replay writes its project with the defaults spelled out. So the two projects are compared by writing the replay
    // once with each.
    const std::string theirs = writeReplay(replay);
    const ProjectPointer theirProject = std::exchange(replay.project, m_project);
    if constexpr (Game::id == GameId::Asteroids) {
        const Level *played = theirProject->findLevel(replay.level);
        const Level *level = played ? m_project->findLevel(played->name) : nullptr;
        replay.level = level ? level->id : m_project->firstLevel();
    }
    if (Game::id != m_player.current() || writeReplay(replay) != theirs)
        return Label::tr("That is a replay of another game, or of another version of this one.");
    std::optional<BasicHistory<Game>> history = historyOf(replay, GameConfig(m_project));
    if (!history)
        return Label::tr("That replay has been altered or damaged, so its score does not count.");

    const auto show = [this, replay, history = std::move(*history), waits] {
        m_player.openVersion(m_project);
        if constexpr (Game::id == GameId::Asteroids)
            m_player.asteroids().watchFriend({replay, history});
        else
            m_player.dangerous().watch({replay, history});
        m_player.stage().setPaused(waits);
    };
    m_player.stage().leave(Label::tr("Open the replay"), show);
    return {};
}

template std::optional<Label> WebHost::openReplay(Replay, bool);
template std::optional<Label> WebHost::openReplay(VoyageReplay, bool);

void WebHost::replayRequested(const std::string &name)
{
    pageFetchReplay(name.c_str());
}

void WebHost::watchStored(const JsonNode &root)
{
    // The player may have started a game while the replay was being unpacked.
    if (!m_player.asteroids().session().isDemo())
        return;
    Problems problems;
    std::optional<Replay> replay = readReplay(JsonCursor(root, {}, problems), problems);
    std::optional<History> history = replay ? historyOf(*replay, GameConfig(replay->project)) : std::nullopt;
    if (!history)
        return pageNotice(localised(Label::tr("The browser has not kept that replay.")).c_str());
    m_player.openVersion(replay->project);
    m_player.asteroids().watch({std::move(*replay), std::move(*history)});
}

/// Switches back to the page's own project once a stored replay is over. The replay may hold an earlier export of the
/// game, and a new game must not be played with that.
void WebHost::returnToOwnProject()
{
    AsteroidsStage &stage = m_player.asteroids();
    const Session &session = stage.session();
    const bool goesOn = session.isWatching() || session.disqualification() == Disqualification::Rewound;
    if (m_player.context().gameConfig->projectPointer() == m_project || goesOn)
        return;
    const bool isANewGame = session.mode() == Session::Mode::Game;
    const Level *played = m_player.context().project().findLevel(session.world().progress.level);
    const Level *level = played ? m_project->findLevel(played->name) : nullptr;
    m_player.openVersion(m_project);
    if (isANewGame)
        stage.startGame(level ? level->id : LevelId::None);
}

JsonNode WebHost::status()
{
    const Stage &stage = m_player.stage();
    const bool isDemo = playsDangerous() ? m_player.dangerous().isDemo() : m_player.asteroids().session().isDemo();
    const bool hasMusic = !playsDangerous() && !m_player.context().project().tunes.empty();
    return JsonNode::object({{"flying", !stage.hasMenu() && !stage.isPaused()},
                             {"hasReplay", !isDemo},
                             {"offersRace", isDemo && !playsDangerous()},
                             {"aimsWithMouse", stage.aimsWithMouse()},
                             {"mouseAim", m_player.preferences().mouseAim},
                             {"muted", m_player.preferences().muted},
                             {"musicVolume", hasMusic ? JsonNode(m_player.preferences().musicVolume) : JsonNode()},
                             {"takesTaps", stage.takesTaps()},
                             {"stick", stage.touchStick()},
                             {"buttons", JsonNode::arrayOf(stage.touchButtons(), nodeOf)}});
}

JsonNode WebHost::state()
{
    const GameConfig &config = *m_player.context().gameConfig;
    return playsDangerous() ? stateNode(m_player.dangerous().voyage(), config)
                            : stateNode(m_player.asteroids().session().world(), config);
}

JsonNode WebHost::marks()
{
    const double scale = scaleOf(m_player.stage().room());
    return JsonNode::arrayOf(m_frame.marks, [scale](const Mark &mark) {
        constexpr std::array types{"text", "instrument", "target"};
        return JsonNode::object({{"type", types[static_cast<std::size_t>(mark.type)]},
                                 {"text", mark.text},
                                 {"letter", mark.height * scale},
                                 {"x", mark.box.min.x * scale},
                                 {"y", mark.box.min.y * scale},
                                 {"width", mark.box.size().x * scale},
                                 {"height", mark.box.size().y * scale}});
    });
}

std::int64_t WebHost::replayScore()
{
    if (playsDangerous())
        return m_player.dangerous().voyage().career.credits;
    const History &history = m_player.asteroids().session().history();
    return history.worldAt(history.end()).score();
}

std::string WebHost::replayText()
{
    const auto textOf = [](const auto &replay) { return replay ? writeReplay(*replay) : std::string(); };
    return playsDangerous() ? textOf(m_player.dangerous().timeline().wholeReplay())
                            : textOf(m_player.asteroids().session().replay());
}

} // namespace sw
