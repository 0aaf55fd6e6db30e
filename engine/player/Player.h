// Runs both games, with their menus and sound, but has no window, clock, thread or file of its own. A shell gives it
// time, keys and stored text, and takes back a picture, samples and text to store.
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
    /// Like `open`, for another version of the same project, such as the one in a replay. The choices made on the title
    /// screen are kept.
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
    /// Switches to a game. The other game keeps its state until it is chosen again.
    void choose(GameId game);

    /// Runs the ticks that are due after this much time, and returns how many it ran. Once `isOutOfTime` returns true,
    /// the remaining ticks are dropped. A game that is too heavy therefore slows down, and the shell stays responsive.
    int advance(std::int64_t nanoseconds, const std::function<bool()> &isOutOfTime = {});
    /// Pauses, and runs one tick.
    void stepOnce();
    /// Call it when the user turns away from the game. It pauses the game if that needs a person at the controls.
    void playerLeft();

    struct Meaning {
        std::size_t player;
        Action action;
    };
    /// What a key or a button is bound to now.
    std::optional<Meaning> meaningOf(const Switch &source) const;
    /// Whether a key or a button means anything to the game.
    bool uses(const Switch &source) const;
    /// Do not call it for auto-repeat. `letter` is the capital or the digit that the key types, if any. Returns whether
    /// the press was used.
    bool press(const Switch &source, std::string_view letter = {});
    void release(const Switch &source);
    void releaseKeysAndMouse();
    /// Sets the raw stick positions of each connected gamepad. With two people, a single pad goes to the second person,
    /// and several pads are assigned to the two alternately. While `hasFocus` is true, the left stick also works menus
    /// as the d-pad does.
    void setGamepads(std::span<const Sticks> pads, bool hasFocus = true);
    /// The sticks of a touch screen, which belong to the first person unless two share the screen.
    void setThumbs(const Sticks &thumbs);
    /// A tap on the picture counts as the left button. `milliseconds` may come from any clock, and is used to recognise
    /// a double click.
    void mouseButton(MouseButton button, bool down, Vec point, double milliseconds);
    /// Call it when a finger presses one of the stage's `touchButtons`.
    void touch(const Switch &source, double milliseconds);

    void paint(Frame &frame) const { m_stage->paint(frame, m_stage->isPaused() ? 1 : m_clock.fraction()); }
    /// The shell takes its audio samples from this mixer.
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
