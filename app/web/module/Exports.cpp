// What the page calls. app/web/page/module.mjs declares the same functions. An argument that is no number is on the
// stack of Values.h, and an answer that is no number is a text.
#include "app/web/module/Imports.h"
#include "app/web/module/Values.h"
#include "app/web/module/WebHost.h"
#include "engine/content/ProblemText.h"
#include "engine/json/Divergence.h"
#include "engine/json/ProjectReader.h"
#include "engine/json/ReplayJson.h"
#include "engine/json/StateJson.h"
#include "engine/player/asteroids/Screens.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constinit const PageTextPlatform pageText;
std::optional<WebHost> host;

const char *refusal(const std::string &reason)
{
    return reply(JsonNode::object({{"error", reason}}).toBytes());
}

const char *refusal(const Problems &problems)
{
    return refusal(describe(*std::ranges::find_if(problems, &Problem::isError)));
}

/// `across` and `down` run from 0 to 1 over the canvas.
Vec pointOf(double across, double down)
{
    const Room room = host->player().stage().room();
    return (room.canvas.min + Vec(across, down) * room.canvas.size()) * room.unit;
}

bool pressOrRelease(const Switch &source, bool down, std::string_view letter = {})
{
    if (down)
        return host->player().press(source, letter);
    host->player().release(source);
    return false;
}

/// Calls a template with the type that describes a replay's game, as far as this module has it.
template <class Function>
auto withGameOf(const JsonNode &replay, Function function)
{
    return hasDangerous && gameOfReplay(replay) == GameId::Dangerous ? function(DangerousGame())
                                                                     : function(AsteroidsGame());
}

/// Returns the reason if it is refused.
std::optional<Label> openReplayTree(const JsonNode &root, bool waits)
{
    if (!hasDangerous && gameOfReplay(root) == GameId::Dangerous)
        return Label::tr("That is a replay of another game, or of another version of this one.");
    return withGameOf(root, [&]<class Game>(Game) -> std::optional<Label> {
        Problems problems;
        auto replay = readReplay<Game>(JsonCursor(root, {}, problems), problems);
        if (!replay)
            return Label::tr("That is not a replay, or it is damaged.");
        return host->openReplay(std::move(*replay), waits);
    });
}

/// From a list of its left, top, right and bottom.
Box boxOf(const JsonNode &edges)
{
    const auto edge = [&edges](std::size_t index) { return edges[index].asNumber().value_or(0); };
    return {{edge(0), edge(1)}, {edge(2), edge(3)}};
}

} // namespace

extern "C" {

/// Takes the project, and a replay to show or null. Gives JSON: the game's `title`, or an `error`.
const char *start(bool dangerous, double seed)
{
    installTextPlatform(pageText);
    const JsonNode replayTree = popValue();
    const JsonNode projectTree = popValue();
    Problems problems;
    auto project = std::make_shared<const Project>(readProject(JsonCursor(projectTree, {}, problems), problems));
    if (hasErrors(problems))
        return refusal(problems);
    host.emplace(std::move(project), dangerous ? GameId::Dangerous : GameId::Asteroids,
                 static_cast<std::uint64_t>(seed));
    if (const std::optional<Label> reason = replayTree.isNull() ? std::nullopt : openReplayTree(replayTree, false))
        return refusal(localised(*reason));

    const Context &context = host->player().context();
    const bool isUntitledVoyage = dangerous && context.project().title.empty();
    const std::string title = isUntitledVoyage ? localised(gameChoices.back().label) : titleOf(context);
    return reply(JsonNode::object({{"title", title}}).toBytes());
}

void advance(double milliseconds)
{
    host->advance(milliseconds);
}

/// Takes a list of boxes: the picture's room, the window, its safe part, and then all that is covered. All is in CSS
/// pixels from the centre of the first.
void setRoom(double finger, double letter)
{
    const JsonNode boxes = popValue();
    Surroundings surroundings{boxOf(boxes[std::size_t{1}]), boxOf(boxes[std::size_t{2}]), finger, letter};
    for (std::size_t i = 3; i < boxes.items().size(); ++i)
        surroundings.covered.push_back(boxOf(boxes[i]));
    host->player().setView(&ViewState::size, glm::max(boxOf(boxes[std::size_t{0}]).size(), 1.0));
    host->player().setSurroundings(std::move(surroundings));
}

void paint(double pixelRatio, double millisecondsSinceLast)
{
    host->paint(pixelRatio, millisecondsSinceLast);
}

/// Interleaved stereo, which lasts until the next call.
const float *renderSound(std::size_t frames, int sampleRate)
{
    static std::vector<float> samples;
    samples.resize(2 * frames);
    host->player().mixer().render(samples, sampleRate);
    return samples.data();
}

void clearSound()
{
    host->player().mixer().clear();
}

/// Takes the replay that `pageFetchReplay` asked for, or null if the browser has not kept it.
void watchReplay()
{
    host->watchStored(popValue());
}

/// Takes a friend's replay, or null for a file that is no JSON. A notice says why if it is refused.
void openReplay()
{
    if (const std::optional<Label> reason = openReplayTree(popValue(), true))
        pageNotice(localised(*reason).c_str());
}

/// Takes the key's name, and the letter that it types. `code` is a `Key`, or what the key in that place types on a US
/// keyboard. Returns whether it means anything to the game.
bool key(int code, bool down, bool repeats)
{
    const std::string letter = popText();
    const std::string name = popText();
    Switch source = Switch::ofUsKey(code);
    if (source.type == Switch::Type::None)
        source = Switch::of(static_cast<Key>(code));
    source.name = name;
    return (!repeats && pressOrRelease(source, down, letter)) || host->player().uses(source);
}

void padButton(std::size_t pad, int button, bool down)
{
    pressOrRelease(Switch::of(static_cast<PadButton>(button), pad), down);
}

void addGamepad(double leftX, double leftY, double rightX, double rightY)
{
    host->addGamepad({{leftX, leftY}, {rightX, rightY}});
}

/// `type`, `code` and `player` are of one of the status's buttons.
void touchButton(int type, int code, std::size_t player, bool down)
{
    const Switch source{static_cast<Switch::Type>(type), code, {}, player};
    if (down)
        host->player().touch(source, pageMilliseconds());
    else
        host->player().release(source);
}

void setThumbs(double leftX, double leftY, double rightX, double rightY)
{
    host->player().setThumbs({{leftX, leftY}, {rightX, rightY}});
}

void setThrottle(double share)
{
    host->player().stage().setThrottle(share);
}

double throttle()
{
    return host->player().stage().throttle();
}

/// `button` is a `MouseButton`.
void mouseButton(int button, bool down, double across, double downwards)
{
    host->player().mouseButton(static_cast<MouseButton>(button), down, pointOf(across, downwards), pageMilliseconds());
}

void pointAt(double across, double down)
{
    host->player().stage().pointAt(pointOf(across, down));
}

void pointerLeft()
{
    host->player().stage().pointerLeft();
}

/// Returns whether the game has a use for it. Otherwise it may scroll the page around this one.
bool wheel(double notches)
{
    return host->player().stage().wheel(notches);
}

void pauseGame()
{
    host->player().stage().setPaused(true);
}

/// The releases of what is held will not come.
void releaseKeys()
{
    host->player().releaseKeysAndMouse();
}

/// The player cannot see the game, or has let go of it.
void playerLeft()
{
    host->player().playerLeft();
}

void setTouch(bool on)
{
    host->player().setView(&ViewState::touch, on);
}

void setPreferences(bool muted, bool mouseAim, bool calm)
{
    Preferences preferences = host->player().preferences();
    preferences.muted = muted;
    preferences.mouseAim = mouseAim;
    preferences.calm = calm;
    host->player().setPreferences(preferences);
}

void setMusicVolume(int percent)
{
    host->player().setPreference(&Preferences::musicVolume, percent);
}

const char *status()
{
    return reply(host->status().toBytes());
}

const char *state()
{
    return reply(host->state().toBytes());
}

const char *marks()
{
    return reply(host->marks().toBytes());
}

double replayScore()
{
    return static_cast<double>(host->replayScore());
}

const char *replayText()
{
    return reply(host->replayText());
}

/// Takes a replay. Gives JSON: its last state, or an `error`.
const char *verify()
{
    const JsonNode root = popValue();
    if (!hasDangerous && gameOfReplay(root) == GameId::Dangerous)
        return refusal(localised(Label::tr("This is a replay of Dangerous, and this page plays only Asteroids.")));
    return withGameOf(root, [&root]<class Game>(Game) {
        Problems problems;
        const auto replay = readReplay<Game>(JsonCursor(root, {}, problems), problems);
        if (!replay)
            return refusal(problems);
        const GameConfig gameConfig(replay->project);
        const auto playback = playBack(*replay, gameConfig);
        return playback.divergence ? refusal(divergenceText(*replay, *playback.divergence))
                                   : reply(stateNode(playback.world, gameConfig).toBytes());
    });
}
}

} // namespace sw
