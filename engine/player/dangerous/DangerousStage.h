#pragma once

#include "engine/dangerous/SpacePilot.h"
#include "engine/player/dangerous/ChartScreen.h"
#include "engine/player/dangerous/FlightScreens.h"
#include "engine/player/dangerous/Logbook.h"
#include "engine/player/dangerous/StationScreen.h"
#include "engine/recording/DangerousGame.h"
#include "engine/render/space/Debris.h"
#include "engine/render/space/Lessons.h"

namespace sw {

/// Runs Dangerous: feeds a voyage with input, and passes its events on to the debris, the messages, the sound and the
/// save.
class DangerousStage : public Stage
{
public:
    enum class Screen { Title, Flight, Pause, Station, Chart, Replay, Question };

    /// It starts at the title screen.
    explicit DangerousStage(Context &context);

    const VoyageTimeline &timeline() const { return m_timeline; }
    const Voyage &voyage() const { return m_timeline.world(); }
    const std::optional<ChartScreen> &chart() const { return m_chart; }
    bool isDemo() const { return m_mode == Mode::Demo; }
    bool isWatching() const override { return m_mode == Mode::Replay; }
    /// Whether starting something else would lose what a person has done since the last save.
    bool isInProgress() const;

    /// Starts at the saved voyage's station, or at Lave if no voyage is saved.
    void continueVoyage();
    void flyFreely();
    void watch(VoyageTimeline timeline);

    // For F3.
    void setLessons(const Lessons &lessons);
    void chooseVertex(std::size_t vertex);

    void refresh() override;
    void tick() override;
    void restart() override;
    void showTitle() override;
    std::optional<Label> lossWarning() const override;
    bool needsPlayer() const override;
    void releaseSounds() override { m_context.mixer.release(Sound::Engine); }
    TimeSpan span() const override;
    const TickMarks &marksAt(std::int64_t tick) const override { return m_timeline.history().entryAt(tick); }
    void seek(std::int64_t tick) override;
    void resume() override;
    Field field() const override;

    // SpaceControls.cpp
    Layouts layouts() const override { return {Layout::Dangerous}; }
    std::vector<TouchButton> flightButtons() const override;
    double throttle() const override;
    void setThrottle(double share) override;
    bool act(Action action) override;
    bool aimsWithMouse() const override { return m_context.preferences.mouseAim; }
    void pointAt(Vec point) override;
    bool mouseButton(MouseButton button, bool down, Vec point) override;
    bool wheel(double notches) override;
    void pointerLeft() override { m_context.controls[0].aim.reset(); }

    // SpaceMenus.cpp
    Screen screen() const;
    bool hasMenu() const override { return screen() != Screen::Flight; }
    void press(MenuKey key) override;
    bool type(std::string_view letter, std::optional<Action> action) override;

    // SpacePainting.cpp
    void paint(Frame &frame, double time) const override;

private:
    enum class Mode {
        Demo, ///< A pilot flies it behind the title screen.
        Saved, ///< The player's own voyage.
        Unsaved, ///< Free flight, or a replay that was taken over.
        Replay,
    };

    const Settings &settings() const { return m_context.project().settings; }
    bool isRewound() const { return isWatching() || m_timeline.isRewound(); }
    VoyageTimeline newTimeline(Departure::Type type, const Career &career);
    void begin(Mode mode, VoyageTimeline timeline);
    void followJump();
    void save();

    SpaceInput takeInput();
    /// The throttle input, -1, 0 or 1, that moves the speed towards the one set on the touch slider.
    double leverTowardsWantedSpeed();
    void pick(Vec point);

    /// Whether the screen's menu shows, and not only the flight behind it.
    bool isCovered() const;
    void refreshMenu();
    /// Whether there is room for the dashboard behind a screen's menu.
    bool keepsDashboard() const;
    MenuScreen titleScreen();
    MenuScreen pauseScreen();
    MenuScreen dockedScreen();
    void askToStartAnew();
    void askWhichVoyageToKeep(const Career &other);
    void turnTo(StationDesk desk);
    void goBack();
    void openChart();
    void closeChart(std::optional<SystemId> destination, bool jump);

    void drawScreen(Page &page, const Voyage &shown, double time) const;

    Random m_seeds;
    Mode m_mode = Mode::Demo;
    VoyageTimeline m_timeline;
    SpacePilot m_pilot{1};
    Logbook m_logbook{m_context.storage};

    /// Input for the next tick that did not come through `Controls`, such as a choice on the chart.
    SpaceInput m_pending;
    std::deque<Order> m_orders; ///< Orders from the station's menus that are waiting. Each tick carries out one.
    int m_wheelTicks = 0; ///< Ticks of throttle that the mouse wheel has yet to apply. A negative number slows down.
    /// The touch slider's speed, as a share of the top speed. It is cleared once the ship reaches it.
    std::optional<double> m_wantedSpeed;
    bool m_draggingToSteer = false;

    Lessons m_lessons;
    SpaceBodyId m_picked = SpaceBodyId::None;
    std::size_t m_vertex = 0;
    std::optional<Vec3> m_starsLeftAt;

    Debris m_debris;
    FlightScreens m_screens;
    StationDesk m_desk = StationDesk::Hall;
    std::optional<ChartScreen> m_chart;
};

} // namespace sw
