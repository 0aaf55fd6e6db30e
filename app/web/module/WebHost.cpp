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

constexpr double mostTickingMilliseconds = 40; ///< In one frame.
constexpr double lastFrameMilliseconds = 1500; ///< For which the end of a replay shows.
constexpr double mostPixels = 3840 * 2160; ///< The browser enlarges the picture for a screen with more.

/// From 0xAARRGGBB to a canvas's order of bytes. The count must be a multiple of four.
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
                             {"isLeft", button.isLeft}});
}

} // namespace

WebHost::WebHost(ProjectPointer project, GameId game, std::uint64_t seed)
    : m_project(std::move(project)),
      m_storage(seed),
      m_player(m_project, m_storage, *this, seed, hasDangerous ? makeDangerousStage : nullptr)
{
    m_player.setView(&ViewState::standalone, true);
    // The page gives each game a storage of its own, so one name serves them all, and every version of each.
    m_player.setOrigin({.source = "page"});
    m_player.choose(game);
}

void WebHost::advance(double milliseconds)
{
    m_player.setGamepads(std::exchange(m_gamepads, {}));
    const double deadline = pageMilliseconds() + mostTickingMilliseconds;
    m_player.advance(std::llround(milliseconds * 1e6), [deadline] { return pageMilliseconds() > deadline; });
    leaveFinishedReplay(milliseconds);
}

void WebHost::paint(Vec room, double pixelRatio, double millisecondsSinceLast)
{
    m_player.setView(&ViewState::size, room);
    const Vec extent = m_player.stage().field().extent;
    const double scale =
        std::min({room.x / extent.x, room.y / extent.y, std::sqrt(mostPixels / (extent.x * extent.y))});
    const auto width = static_cast<int>(std::max(std::round(extent.x * scale), 1.0));
    const auto height = static_cast<int>(std::max(std::round(extent.y * scale), 1.0));
    if (!std::exchange(m_isStale, false) && m_player.stage().isPaused())
        return;

    m_pixels.resize(static_cast<std::size_t>(width * height + 3) / 4 * 4);
    m_frame.pixels = {m_pixels.data(), width, height, width};
    m_frame.pixelRatio = pixelRatio;
    m_frame.millisecondsSinceLast = millisecondsSinceLast;
    m_player.paint(m_frame);
    swapRedAndBlue(m_pixels);
    pageShowPixels(m_pixels.data(), width, height);
    for (const Drawing::Caption &caption : m_frame.drawing.captions()) {
        const Vec foot = Vec(caption.box.min.x, caption.box.max.y) * scale + Vec(width, height) / 2.0;
        pageShowCaption(caption.text.c_str(), foot.x, foot.y, caption.box.size().y * scale, caption.colour);
    }
}

template <class Game>
void WebHost::watch(BasicReplay<Game> replay)
{
    m_player.open(replay.project);
    const GameConfig &config = *m_player.context().gameConfig;
    BasicHistory<Game> history = replay.emptyHistory(config);
    playBack(replay, config, [&](const auto &inputs, const auto &events, const auto &world) {
        history.record(inputs, replay.project, events, world);
        return true;
    });
    if constexpr (Game::id == GameId::Asteroids)
        m_player.asteroids().watch({std::move(replay), std::move(history)});
    else
        m_player.dangerous().watch({std::move(replay), std::move(history)});
}

template void WebHost::watch(Replay);
template void WebHost::watch(VoyageReplay);

void WebHost::replayRequested(const std::string &name)
{
    pageFetchReplay(name.c_str());
}

void WebHost::watchStored(const JsonNode &root)
{
    // The player may have started a game while it was being unpacked.
    if (!m_player.asteroids().session().isDemo())
        return;
    Problems problems;
    if (std::optional<Replay> replay = readReplay(JsonCursor(root, {}, problems), problems))
        watch(std::move(*replay));
    else
        pageNotice(localised(Label::tr("The browser has not kept that replay.")).c_str());
}

/// A stored replay may be of an earlier export of the game, under which no new game must start.
void WebHost::leaveFinishedReplay(double milliseconds)
{
    const TimeSpan span = m_player.stage().span();
    m_millisecondsAtReplaysEnd = span.isRewound && span.now == span.end ? m_millisecondsAtReplaysEnd + milliseconds : 0;
    if (playsDangerous()) {
        // Its only replay is the page's own, of the same project.
        if (m_millisecondsAtReplaysEnd >= lastFrameMilliseconds)
            m_player.stage().showTitle();
        return;
    }
    AsteroidsStage &stage = m_player.asteroids();
    const Session &session = stage.session();
    const bool goesOn = session.isWatching() ? m_millisecondsAtReplaysEnd < lastFrameMilliseconds
                                             : session.disqualification() == Disqualification::Rewound;
    if (m_player.context().gameConfig->projectPointer() == m_project || goesOn)
        return;
    const bool isANewGame = session.mode() == Session::Mode::Game;
    const Level *played = m_player.context().project().findLevel(session.world().progress.level);
    const Level *level = played ? m_project->findLevel(played->name) : nullptr;
    m_player.open(m_project);
    if (isANewGame)
        stage.startGame(level ? level->id : LevelId::None);
}

JsonNode WebHost::status()
{
    const Stage &stage = m_player.stage();
    const bool isDemo = playsDangerous() ? m_player.dangerous().isDemo() : m_player.asteroids().session().isDemo();
    return JsonNode::object({{"flying", !stage.hasMenu() && !stage.isPaused()},
                             {"hasReplay", !isDemo},
                             {"aimsWithMouse", stage.aimsWithMouse()},
                             {"mouseAim", m_player.preferences().mouseAim},
                             {"muted", m_player.preferences().muted},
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

std::string WebHost::replayText()
{
    const auto textOf = [](const auto &replay) { return replay ? writeReplay(*replay) : std::string(); };
    return playsDangerous() ? textOf(m_player.dangerous().timeline().wholeReplay())
                            : textOf(m_player.asteroids().session().replay());
}

} // namespace sw
