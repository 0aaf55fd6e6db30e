// The functions that the page calls. app/web/page/module.mjs declares the same ones. An argument that is not a number
// is passed on the stack in Values.h, and a result that is not a number is returned as a C string.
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

/// Calls `function` with the type that describes the replay's game. A module built without Dangerous always passes
/// Asteroids.
template <class Function>
auto withGameOf(const JsonNode &replay, Function function)
{
    return hasDangerous && gameOfReplay(replay) == GameId::Dangerous ? function(DangerousGame())
                                                                     : function(AsteroidsGame());
}

/// Returns the reason if the replay is refused.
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

/// Reads a box from a list of its left, top, right and bottom edges.
Box boxOf(const JsonNode &edges)
{
    const auto edge = [&edges](std::size_t index) { return edges[index].asNumber().value_or(0); };
    return {{edge(0), edge(1)}, {edge(2), edge(3)}};
}

} // namespace

extern "C" {

/// Takes from the stack the project, and a replay to show or null. Returns JSON with the game's `title` or an `error`.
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

/// Takes a list of boxes from the stack: the area for the picture, the window, the window's safe area, and then each
/// box that a control covers. They are in CSS pixels from the centre of the first box.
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

/// Returns interleaved stereo samples, which stay valid until the next call.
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

/// Takes from the stack the replay that `pageFetchReplay` asked for, or null if the browser has not kept it.
void watchReplay()
{
    host->watchStored(popValue());
}

/// Takes from the stack a friend's replay, or null if the file was not JSON. If the replay is refused, a notice says
/// why.
void openReplay()
{
    if (const std::optional<Label> reason = openReplayTree(popValue(), true))
        pageNotice(localised(*reason).c_str());
}

/// Takes from the stack the key's name and the letter that it types. `code` is a `Key`, or the character that the key
/// in that position types on a US keyboard. Returns whether the game uses the key.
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

/// `type`, `code` and `player` come from one of the buttons that `status` lists.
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

/// Returns whether the game uses the wheel. If not, the wheel may scroll the page that embeds this one.
bool wheel(double notches)
{
    return host->player().stage().wheel(notches);
}

void pauseGame()
{
    host->player().stage().setPaused(true);
}

/// Releases all held keys and mouse buttons. The page calls this when their own release events will not arrive.
void releaseKeys()
{
    host->player().releaseKeysAndMouse();
}

/// The person playing can no longer see the game, or no longer has the controls.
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

/// Takes a replay from the stack and plays it through. Returns JSON with its last state or an `error`.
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
