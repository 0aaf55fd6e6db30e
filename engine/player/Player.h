// Both games as a player meets them, with no window, clock, thread or file of its own. A shell gives it time, keys and
// stored text, and takes back a picture, samples and text to store.
#pragma once

#include "engine/player/Clock.h"
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/player/input/ClickRun.h"
#include "engine/player/input/Repeater.h"
#include "engine/player/input/Stick.h"

namespace sw {

class DangerousStage;

std::unique_ptr<Stage> makeDangerousStage(Context &context);

class Player
{
public:
    /// It starts at the title screen of Asteroids. The storage and the listener must outlive it. A shell that
    /// never chooses Dangerous passes no `makeDangerous`, and the linker then leaves that game out.
    Player(ProjectPointer project, Storage &storage, Listener &listener, std::uint64_t seed,
           std::unique_ptr<Stage> (*makeDangerous)(Context &) = makeDangerousStage);
    Player(const Player &) = delete;
    Player &operator=(const Player &) = delete;

    /// Starts both games afresh under another project.
    void open(ProjectPointer project);
    /// The same for another version of the game, such as a replay's. What was chosen on the title screen stays.
    void openVersion(ProjectPointer project);
    /// The games go on, and follow this version of the project from their next tick.
    void edit(ProjectPointer project);
    void setOrigin(Origin origin);

    template <class Value>
    void setView(Value ViewState::*member, const Value &value)
    {
        if (std::exchange(m_context.view.*member, value) != value)
            stage().refresh();
    }

    void setSurroundings(Surroundings surroundings);

    const Context &context() const { return m_context; }
    const Bindings &bindings() const { return m_context.bindings; }
    void setBindings(const Bindings &bindings);
    const Preferences &preferences() const { return m_context.preferences; }
    void setPreferences(const Preferences &preferences);
    template <class Value>
    void setPreference(Value Preferences::*member, Value value)
    {
        m_context.preferences.*member = value;
        setPreferences(m_context.preferences);
    }

    AsteroidsStage &asteroids() { return m_asteroids; }
    DangerousStage &dangerous();
    Stage &stage() { return *m_stage; }
    GameId current() const { return m_stage == &m_asteroids ? GameId::Asteroids : GameId::Dangerous; }
    /// The other game waits where it is.
    void choose(GameId game);

    /// Runs the ticks that this much time makes due, and returns how many. Those that are left once `isOutOfTime` says
    /// so are dropped, so a game that is too heavy slows down and the shell still answers.
    int advance(std::int64_t nanoseconds, const std::function<bool()> &isOutOfTime = {});
    /// Pauses, and runs one tick.
    void stepOnce();
    /// Pauses a game that needs a player.
    void playerLeft();

    struct Meaning {
        std::size_t player;
        Action action;
    };
    /// What a key or a button is bound to now.
    std::optional<Meaning> meaningOf(const Switch &source) const;
    /// Whether a key or a button means anything to the game.
    bool uses(const Switch &source) const;
    /// Auto-repeat is no press. `letter` is the capital or the digit that a key types, if any. Returns whether the
    /// press was used.
    bool press(const Switch &source, std::string_view letter = {});
    void release(const Switch &source);
    void releaseKeysAndMouse();
    /// The raw sticks of each connected gamepad. Of two people, the second gets a lone pad, and otherwise they take
    /// turns. While the shell `hasFocus`, a left stick that is pushed over works a menu as the d-pad does.
    void setGamepads(std::span<const Sticks> pads, bool hasFocus = true);
    /// The sticks of a touch screen, which belong to the first person unless two share the screen.
    void setThumbs(const Sticks &thumbs);
    /// A tap on the picture counts as the left button. The time, on any clock, tells a double click from two clicks.
    void mouseButton(MouseButton button, bool down, Vec point, double milliseconds);
    /// A finger comes down on one of the stage's `touchButtons`.
    void touch(const Switch &source, double milliseconds);

    void paint(Frame &frame) const { m_stage->paint(frame, m_stage->isPaused() ? 1 : m_clock.fraction()); }
    /// The source of the samples.
    Mixer &mixer() { return m_context.mixer; }

private:
    void tick();
    bool handlePress(const Switch &source, std::string_view letter);
    void flick(std::optional<PadButton> direction);
    std::size_t playerOfPad(std::size_t pad) const;

    Context m_context;
    Clock m_clock;
    std::vector<Flick> m_padFlicks;
    Repeater m_repeater;
    ClickRun m_clicks;
    AsteroidsStage m_asteroids{m_context};
    std::unique_ptr<Stage> m_dangerous;
    Stage *m_stage = &m_asteroids;
};

} // namespace sw
