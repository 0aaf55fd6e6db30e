#pragma once

#include "engine/audio/Soundscape.h"
#include "engine/player/asteroids/Ghosts.h"
#include "engine/player/asteroids/Race.h"
#include "engine/player/asteroids/ScoreKeeper.h"
#include "engine/player/asteroids/UsedControls.h"
#include "engine/render/CollisionDrawing.h"
#include "engine/render/Effects.h"

namespace sw {

/// What is shown over the game. It is worked out from the session, and never stored.
enum class Screen { Title, Play, Pause, Signing, End, Replay, Question };

/// What moving the mouse does, besides placing the pointer.
enum class MouseRole {
    None,
    Faces, ///< A ship under thrust or direct steering turns to it.
    Points, ///< The mouse only places the pointer.
    Aims, ///< The rules' `aim` is the direction to it.
    Moves, ///< The rules' `stick` leans towards it.
};

/// Runs Asteroids: feeds a session with input, and passes its events on to the effects, the sound and the scores.
class AsteroidsStage : public Stage
{
public:
    explicit AsteroidsStage(Context &context);

    const Session &session() const { return m_session; }
    /// The config to draw with. A rewound game uses the config that it was played under. If it is paused and the
    /// project has been edited since the rewind, it uses the newest config.
    const LevelConfig &config() const;
    /// The config that the last tick was played under, whatever has been edited since the game was rewound.
    const LevelConfig &playedConfig() const;
    const Ghosts &ghosts() const { return m_ghosts; }
    Moment moment(double time) const;

    /// If the project has no such level, its first level is used.
    void startDemo(LevelId level = LevelId::None);
    /// A game in a level that the title screen does not offer counts as practice, and enters no high score.
    void startGame(LevelId level, std::int64_t score = 0, Disqualification reason = Disqualification::None);
    /// Shows a replay. The ids in the timeline must be those of the open project.
    void watch(Timeline timeline);
    /// Like `watch`, for a friend's replay of the open project. The replay's menu then offers a race against it.
    void watchFriend(Timeline timeline);
    /// The friend's game that is being watched or raced.
    const std::optional<Race> &race() const { return m_race; }
    /// Resets the seating and the level that were chosen on the title screen. Call it when another project is opened.
    void forgetChoices();
    bool hasAutopilot() const { return m_autopilot; }
    void setAutopilot(bool on);
    /// Applies to the demo and to games that start from now on. With no seating, the project's setting decides.
    void setSeating(std::optional<Seating> seating);
    /// Who flies the current game, ignoring the autopilot.
    Seating seating() const;
    /// The player who has the mouse, and whose ghost trail is shown.
    std::size_t firstPerson() const { return seating() == Seating::PilotIsFirst ? 1 : 0; }
    void followProject();
    /// Sets what is drawn over the game while F3 is open.
    void setOverlay(const CollisionOverlay &overlay);

    void refresh() override;
    void tick() override;
    void restart() override;
    std::optional<Label> lossWarning() const override;
    bool needsPlayer() const override;
    /// The title screen offers the level that was last chosen on it, or else the furthest level that has been reached.
    void showTitle() override;
    bool isWatching() const override { return m_session.isWatching(); }
    TimeSpan span() const override;
    const TickMarks &marksAt(std::int64_t tick) const override { return m_session.history().entryAt(tick); }
    void seek(std::int64_t tick) override;
    void resume() override;
    void releaseSounds() override { m_soundscape.releaseSustained(); }
    Field field() const override { return config().view(); }

    // Steering.cpp
    UsedControls usedControls(std::size_t player) const;
    Layouts layouts() const override;
    MouseRole mouseRole() const;
    bool aimsWithMouse() const override { return mouseRole() != MouseRole::None; }
    bool takesTaps() const override { return usedControls(firstPerson()).takesClicks(); }

    // TouchLayout.cpp
    std::vector<TouchButton> flightButtons() const override;
    std::optional<std::string> flightStick() const override;

    // Menus.cpp
    Screen screen() const;
    /// Whether the game is over, and the end screen waits for the player to let go of the controls.
    bool awaitsRest() const;
    /// Whether the title screen is showing, with other games to choose from.
    bool offersGames() const;
    bool hasMenu() const override { return screen() != Screen::Play; }
    bool repeatsPresses() const override { return screen() == Screen::Signing; }
    void press(MenuKey key) override;
    bool type(std::string_view letter, std::optional<Action> action) override;
    void pointAt(Vec point) override;
    Action rightButtonAction() const;
    bool mouseButton(MouseButton button, bool down, Vec point) override;

    // Painting.cpp
    void paint(Frame &frame, double time) const override;

private:
    Timeline newTimeline(LevelId level, std::int64_t score);
    void play(Timeline timeline, Disqualification reason);
    void begin(Session session);
    void followJump();

    void steerByMouse(Input &input, std::size_t player, const UsedControls &used);
    /// Returns where on the field the player points.
    std::optional<Vec> movePointer(std::size_t player, const UsedControls &used);
    Input inputOf(std::size_t player);
    Inputs takeInputs();

    /// Whether the screen hides the game.
    bool isCovered() const;
    void refreshMenu();
    /// Whether a person is in a duel against a computer pilot.
    bool hasRival() const;
    std::vector<Menu::Item> titleItems();
    Menu::Item levelItem();
    MenuScreen menuScreen(Screen shown);

    void drawScene(Frame &frame, const PixelView &picture, const World &world, double time, Notices &notices) const;
    void drawOverPlay(Page &page, const World &world, double time, Notices notices) const;

    std::optional<Seating> m_seating;
    Skill m_rival = Skill::Novice;
    Session m_session;
    ScoreKeeper m_scores{m_context};
    bool m_autopilot = false;
    ProjectPointer m_projectOfRewind; ///< The project that was newest when the game was rewound.
    /// For each limit, the last tick in which the game ran into it.
    std::array<std::optional<std::int64_t>, limitTable.size()> m_limitsMet;
    int m_idleTicks = 0; ///< How long no control has been touched.
    std::string m_intro; ///< A copy of the project's intro, to notice when it is edited.
    /// Ticks left for which the title screen shows an edited intro, although the editor has the keyboard.
    int m_introTicks = 0;

    std::optional<std::string> m_chosenLevel; ///< The level chosen on the title screen since the last game.
    std::size_t m_watchPlace = 0; ///< The place in the top ten whose replay the title screen offers.
    Follower m_follower;
    Ghosts m_ghosts;
    std::optional<Race> m_race;
    Effects m_effects;
    Soundscape m_soundscape{m_context.mixer};
    CollisionOverlay m_overlay;
};

} // namespace sw
