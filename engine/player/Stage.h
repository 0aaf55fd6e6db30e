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

/// What the two games share. `Player` owns it.
struct Context {
    Storage &storage;
    Listener &listener;
    std::unique_ptr<const GameConfig> gameConfig; ///< Built from the newest version of the project.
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
    bool isRewound = false; ///< Also true at the end of a replay.

    bool isAtEnd() const { return now >= end; }
    bool isMidway() const { return now > begin && !isAtEnd(); }
};

/// A button that a shell shows on a touch screen. It presses `source` for as long as a finger is on it.
struct TouchButton {
    Switch source;
    std::string label; ///< In the user's language.
    bool isStick = false; ///< The button also works as the right stick.
    bool isLeft = false; ///< It is for the left thumb.
    bool isThrottle = false; ///< It is a slider for `Stage::setThrottle`, and presses nothing.

    static TouchButton of(Action action)
    {
        return {{Switch::Type::Touch, static_cast<int>(action)}, localised(infoOf(action).label)};
    }
};

/// The interface through which `Player` runs, controls and paints one game. Points are in the coordinates of the game's
/// picture.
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
    /// The warning to show before the current game is abandoned. None if the player would lose nothing.
    virtual std::optional<Label> lossWarning() const = 0;
    /// Runs an action that abandons the current game. If the player would lose anything, it pauses and asks first.
    /// `answer` is the label of the menu item that confirms.
    void leave(const Label &answer, std::function<void()> action);
    /// Whether a question covers the screen. The menu's keys then go to `answer`.
    bool isAsking() const { return m_question.has_value(); }
    void answer(MenuKey key);
    /// Whether the game needs a person at the controls now, and so should pause if the person leaves.
    virtual bool needsPlayer() const = 0;
    /// Seconds of game time in one second of real time.
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }
    /// Ends the lasting sounds, and pauses the music.
    virtual void releaseSounds() = 0;

    /// Whether it shows a replay.
    virtual bool isWatching() const = 0;
    virtual TimeSpan span() const = 0;
    /// `tick` must be at least `span().begin` and less than `span().end`.
    virtual const TickMarks &marksAt(std::int64_t tick) const = 0;
    /// Pauses at the nearest tick that the history holds.
    virtual void seek(std::int64_t tick) = 0;
    /// Plays on from here under the newest project.
    virtual void resume() = 0;

    /// For each player, the control layout of the person in that seat. None for a computer pilot or an empty seat.
    using Layouts = std::array<std::optional<Layout>, limits::players>;
    virtual Layouts layouts() const = 0;
    Layout firstPersonsLayout() const { return layouts()[0].value_or(layouts()[1].value_or(Layout::Thrust)); }
    /// The buttons that a touch screen offers now. The most used come first.
    std::vector<TouchButton> touchButtons() const;
    /// The label of the touch stick for the left thumb, which may be empty. None if that stick should not be shown.
    std::optional<std::string> touchStick() const
    {
        return hasMenu() || span().isRewound ? std::nullopt : flightStick();
    }
    /// Whether two people share the touch screen, one on each side. The right stick then steers for the second person.
    bool sharesTouchScreen() const { return layouts()[0] && layouts()[1] && m_context.view.gamepads == 0; }
    /// Whether a finger on the picture acts as the mouse during flight. On a menu it always does.
    virtual bool takesTaps() const { return false; }

    /// These read and set the touch throttle: a speed as a share of the top speed, from -0.5 to 1.
    virtual double throttle() const { return 0; }
    virtual void setThrottle(double) {}

    virtual bool hasMenu() const = 0;
    /// Whether a key or a click that is held down on the menu acts again and again.
    virtual bool repeatsPresses() const { return false; }
    virtual void press(MenuKey key) = 0;
    /// `type` offers the stage a letter, together with the action that its key is bound to. `act` offers it an action.
    /// Both return whether the stage handled it. An action that is not handled waits in the controls for the next tick.
    virtual bool type(std::string_view, std::optional<Action>) { return false; }
    virtual bool act(Action) { return false; }

    virtual bool aimsWithMouse() const = 0;
    virtual void pointAt(Vec point) = 0;
    /// Returns whether the click chose something, such as a menu item.
    virtual bool mouseButton(MouseButton button, bool down, Vec point) = 0;
    /// Returns whether the game uses the wheel at the moment.
    virtual bool wheel(double) { return false; }
    virtual void pointerLeft() {}

    /// What the picture shows, centred on the origin.
    virtual Field field() const = 0;
    /// Where the stage's texts can go, and how large they must be.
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
        /// The first answer is highlighted, so it must be the safe one. Esc closes the question without an answer.
        std::vector<Menu::Item> answers;
    };
    void ask(Question question);
    void dropQuestion();
    MenuScreen questionScreen() const;
    /// Whether a replay is paused in a standalone game, which has no studio timeline to control the replay with.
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
