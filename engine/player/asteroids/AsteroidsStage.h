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
    Points, ///< Only that.
    Aims, ///< The rules' `aim` is the direction to it.
    Moves, ///< The rules' `stick` leans towards it.
};

/// Asteroids: feeds a session with input, and passes its events on to the effects, the sound and the scores.
class AsteroidsStage : public Stage
{
public:
    explicit AsteroidsStage(Context &context);

    const Session &session() const { return m_session; }
    /// The config to show. A rewound game has the one that it was played under, unless it is paused and edited since.
    const LevelConfig &config() const;
    /// The config that the last tick was played under, whatever has been edited since the game was rewound.
    const LevelConfig &playedConfig() const;
    const Ghosts &ghosts() const { return m_ghosts; }
    Moment moment(double time) const;

    /// A level that the project lacks stands for its first.
    void startDemo(LevelId level = LevelId::None);
    /// A level that the title screen does not offer is practice.
    void startGame(LevelId level, std::int64_t score = 0, Disqualification reason = Disqualification::None);
    /// Its ids must be those of the open project.
    void watch(Timeline timeline);
    /// The same for a friend's game of the open project, whose menu offers to race it.
    void watchFriend(Timeline timeline);
    /// The friend's game that is being watched or raced.
    const std::optional<Race> &race() const { return m_race; }
    /// Puts the title screen's choices back, for another project.
    void forgetChoices();
    bool hasAutopilot() const { return m_autopilot; }
    void setAutopilot(bool on);
    /// For the demo, and for the games that start from now on. With none, the project's setting decides.
    void setSeating(std::optional<Seating> seating);
    /// Who flies the game that is under way, the autopilot aside.
    Seating seating() const;
    /// Who has the mouse, and whose ghost trail shows.
    std::size_t firstPerson() const { return seating() == Seating::PilotIsFirst ? 1 : 0; }
    void followProject();
    /// What the picture shows of F3 while that is open.
    void setOverlay(const CollisionOverlay &overlay);

    void refresh() override;
    void tick() override;
    void restart() override;
    std::optional<Label> lossWarning() const override;
    bool needsPlayer() const override;
    /// It offers the level that was chosen there, or else the furthest that has been reached.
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
    /// Whether a person duels with a pilot.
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
    ProjectPointer m_projectOfRewind; ///< The newest one when the present was left.
    std::array<std::optional<std::int64_t>, limitTable.size()> m_limitsMet; ///< The last tick of each.
    int m_idleTicks = 0; ///< For which no control has been touched.
    std::string m_intro; ///< The project's, to notice an edit of it.
    int m_introTicks = 0; ///< For which the title screen still shows that edit, though the keys are the editor's.

    std::optional<std::string> m_chosenLevel; ///< On the title screen, since the last game.
    std::size_t m_watchPlace = 0; ///< In the top ten, of the replay that the title screen offers.
    Follower m_follower;
    Ghosts m_ghosts;
    std::optional<Race> m_race;
    Effects m_effects;
    Soundscape m_soundscape{m_context.mixer};
    CollisionOverlay m_overlay;
};

} // namespace sw
