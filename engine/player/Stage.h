#pragma once

#include "engine/arcade/GameConfig.h"
#include "engine/audio/Mixer.h"
#include "engine/player/Menu.h"
#include "engine/player/Preferences.h"
#include "engine/player/input/Controls.h"
#include "engine/recording/TickMarks.h"
#include "engine/text/Text.h"

namespace sw {

struct Frame;

/// What the two games share. The player owns it.
struct Context {
    Storage &storage;
    Listener &listener;
    std::unique_ptr<const GameConfig> gameConfig; ///< Of the newest project.
    Random seeds;
    std::function<void(GameId)> choose;
    Origin origin;
    ViewState view;
    Bindings bindings = Bindings::load(storage);
    Preferences preferences = Preferences::load(storage);
    std::array<Controls, limits::players> controls;
    Mixer mixer;

    const Project &project() const { return gameConfig->project(); }
};

enum class RunState {
    Running,
    Paused,
    Stepping, ///< Paused with no menu, so that the keys fly the ship from one single step to the next.
};

/// The ticks that a game's history holds, and where the game stands among them.
struct TimeSpan {
    std::int64_t begin = 0;
    std::int64_t end = 0;
    std::int64_t now = 0;
    bool isRewound = false; ///< Also at the end of a replay.

    bool isAtEnd() const { return now >= end; }
};

/// A button that a shell shows on a touch screen. It presses `source` for as long as a finger is on it.
struct TouchButton {
    Switch source;
    std::string label; ///< In the user's language.
    bool isStick = false; ///< It is the right stick as well.
    bool isLeft = false; ///< It is for the left thumb.
    bool isThrottle = false; ///< It is a slider for `Stage::setThrottle`, and presses nothing.

    static TouchButton of(Action action)
    {
        return {{Switch::Type::Touch, static_cast<int>(action)}, localised(infoOf(action).label)};
    }
};

/// One game, as the clock, the controls and the picture see it. Points are in its picture.
class Stage
{
public:
    explicit Stage(Context &context) : m_context(context) {}
    virtual ~Stage() = default;

    const Context &context() const { return m_context; }
    RunState runState() const { return m_runState; }
    bool isPaused() const { return m_runState != RunState::Running; }
    void setPaused(bool paused) { setRunState(paused ? std::max(m_runState, RunState::Paused) : RunState::Running); }

    void setRunState(RunState state)
    {
        // A replay that has been watched to its end starts again.
        if (state == RunState::Running && isWatching() && span().isAtEnd())
            seek(span().begin);
        if (std::exchange(m_runState, state) == state)
            return;
        dropQuestion();
        releaseSounds();
        refresh();
        m_context.listener.pausedChanged();
    }

    /// Call it after any change. It works out what painting will need, such as the menu, and asks for a new picture.
    virtual void refresh() = 0;
    virtual void tick() = 0;
    virtual void restart() = 0;
    virtual void showTitle() = 0;
    /// What the player is told before the game under way is ended. None if that would lose nothing.
    virtual std::optional<Label> lossWarning() const = 0;
    /// Does something that ends the game under way. If that would lose anything, it pauses and asks first.
    void leave(const Label &answer, std::function<void()> action);
    /// Whether a question covers the screen. The menu's keys then go to `answer`.
    bool isAsking() const { return m_question.has_value(); }
    void answer(MenuKey key);
    /// Whether it would suffer without a person at the controls.
    virtual bool needsPlayer() const = 0;
    /// Game seconds in a real one.
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }
    /// Ends the lasting sounds, and pauses the music.
    virtual void releaseSounds() = 0;

    /// Whether it shows a replay.
    virtual bool isWatching() const = 0;
    virtual TimeSpan span() const = 0;
    /// From the span's beginning up to, but not at, its end.
    virtual const TickMarks &marksAt(std::int64_t tick) const = 0;
    /// Pauses at the nearest tick that the history holds.
    virtual void seek(std::int64_t tick) = 0;
    /// Plays on from here under the newest project.
    virtual void resume() = 0;

    /// For each player, the controls of the person who flies it. None for a pilot, and for an empty seat.
    using Layouts = std::array<std::optional<Layout>, limits::players>;
    virtual Layouts layouts() const = 0;
    Layout firstPersonsLayout() const { return layouts()[0].value_or(layouts()[1].value_or(Layout::Thrust)); }
    /// The buttons that a touch screen offers now. The most used come first.
    std::vector<TouchButton> touchButtons() const;
    /// The label of its stick for the left thumb, which may be empty. None if there is no use for that stick.
    std::optional<std::string> touchStick() const
    {
        return hasMenu() || span().isRewound ? std::nullopt : flightStick();
    }
    /// Whether two people have a side of the touch screen each, the right stick being the second one's left.
    bool sharesTouchScreen() const { return layouts()[0] && layouts()[1] && m_context.view.gamepads == 0; }
    /// Whether a finger on the picture is a mouse in flight, as it always is on a menu.
    virtual bool takesTaps() const { return false; }

    /// The speed as a share of the top speed, from -0.5 to 1; and the one that a finger asks for.
    virtual double throttle() const { return 0; }
    virtual void setThrottle(double) {}

    virtual bool hasMenu() const = 0;
    /// Whether a key or a click that is held down on the menu acts again and again.
    virtual bool repeatsPresses() const { return false; }
    virtual void press(MenuKey key) = 0;
    /// Both return whether they took it. A letter comes with the action of its key. An action that is not taken waits
    /// in the controls for the next tick.
    virtual bool type(std::string_view, std::optional<Action>) { return false; }
    virtual bool act(Action) { return false; }

    virtual bool aimsWithMouse() const = 0;
    virtual void pointAt(Vec point) = 0;
    /// Returns whether it chose something, such as a menu's item.
    virtual bool mouseButton(MouseButton button, bool down, Vec point) = 0;
    /// Returns whether the game has a use for it now.
    virtual bool wheel(double) { return false; }
    virtual void pointerLeft() {}

    /// What the picture shows, centred on the origin.
    virtual Field field() const = 0;
    /// Where its words can go.
    Room room() const;
    /// `time` is how far the clock is into the next tick.
    virtual void paint(Frame &frame, double time) const = 0;

protected:
    /// How far Backspace goes back.
    static constexpr std::int64_t rewindTicks = std::int64_t{2} * ticksPerSecond;

    virtual std::vector<TouchButton> flightButtons() const = 0;
    virtual std::optional<std::string> flightStick() const { return ""; }

    struct Question {
        std::string text;
        std::vector<Menu::Item> answers; ///< The first is highlighted, and must be the safe one. Esc gives none.
    };
    void ask(Question question);
    void dropQuestion();
    MenuScreen questionScreen() const;
    /// Whether a replay stands still, with no studio around it whose timeline could set it going.
    bool showsReplayMenu() const { return isWatching() && m_runState == RunState::Paused && m_context.view.standalone; }
    MenuScreen replayScreen();

    /// What Esc does while the game is rewound.
    void leaveThePast()
    {
        if (isWatching())
            return showTitle();
        seek(span().end);
        setPaused(needsPlayer());
    }

    /// Call it after each tick that was played from the history.
    void pauseAtTheHistorysEnd()
    {
        if (!span().isAtEnd())
            return;
        m_speed = isWatching() ? m_speed : 1;
        setPaused(true);
    }

    Context &m_context;
    double m_speed = 1;
    Menu m_menu;

private:
    RunState m_runState = RunState::Running;
    std::optional<Question> m_question;
};

} // namespace sw
