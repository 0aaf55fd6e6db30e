// The browser's side of the player: its pixels, its gamepads and its replays.
#pragma once

#include "app/web/module/Platform.h"
#include "engine/player/Frame.h"
#include "engine/player/Player.h"
#include "engine/recording/DangerousGame.h"

namespace sw {

/// A page of Asteroids gets a module that never refers to Dangerous, and so is much smaller.
#ifdef WITHOUT_DANGEROUS
inline constexpr bool hasDangerous = false;
#else
inline constexpr bool hasDangerous = true;
#endif

class WebHost : public Listener
{
public:
    WebHost(ProjectPointer project, GameId game, std::uint64_t seed);

    Player &player() { return m_player; }

    /// The page calls this for each connected gamepad, before each `advance`.
    void addGamepad(const Sticks &raw) { m_gamepads.push_back(raw); }
    void advance(double milliseconds);
    /// Shows the picture as large as fits a room of so many pixels, unless it is the one that is showing.
    void paint(Vec room, double pixelRatio, double millisecondsSinceLast);
    /// Plays a replay, and then returns to the title screen.
    template <class Game>
    void watch(BasicReplay<Game> replay);
    /// The same for a high score's replay, as the page has parsed it.
    void watchStored(const JsonNode &root);

    /// What the page's buttons and cursor follow.
    JsonNode status();
    JsonNode state();
    /// The running game as a replay file. It is empty for a game that is too long.
    std::string replayText();

    void changed() override { m_isStale = true; }
    void replayRequested(const std::string &name) override;

private:
    bool playsDangerous() const { return hasDangerous && m_player.current() == GameId::Dangerous; }
    void leaveFinishedReplay(double milliseconds);

    ProjectPointer m_project; ///< The page's own. The player has a replay's while that is watched.
    PageStorage m_storage;
    bool m_isStale = true;
    double m_millisecondsAtReplaysEnd = 0;
    Player m_player;
    std::vector<Sticks> m_gamepads;
    Frame m_frame;
    std::vector<Colour> m_pixels;
};

} // namespace sw
