// The browser's side of the player: its pixels, its gamepads and its replays.
#pragma once

#include "app/web/module/Platform.h"
#include "engine/player/Frame.h"
#include "engine/player/Player.h"
#include "engine/recording/DangerousGame.h"

namespace sw {

/// The module for a page of Asteroids is built without Dangerous, which makes it much smaller.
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
    /// Draws a frame, unless the game is paused and nothing has changed. `pixelRatio` is the number of screen pixels in
    /// a CSS pixel.
    void paint(double pixelRatio, double millisecondsSinceLast);
    /// Plays a friend's replay, or with `waits` opens it paused at its menu. The replay must be of the page's own game,
    /// and must play back as it was recorded. Returns the reason if it is refused.
    template <class Game>
    std::optional<Label> openReplay(BasicReplay<Game> replay, bool waits);
    /// Plays a high score's replay, which the page has parsed. The replay may be of an earlier export of the game.
    void watchStored(const JsonNode &root);

    /// The state from which the page sets its buttons and its cursor.
    JsonNode status();
    JsonNode state();
    /// The texts, instruments and targets of the last frame, in CSS pixels from the centre of the area for the picture.
    JsonNode marks();
    /// The running game as a replay file. It is empty for a game that is too long.
    std::string replayText();
    /// The score at the end of the running game's replay or, in Dangerous, the credits.
    std::int64_t replayScore();

    void changed() override { m_isStale = true; }
    void replayRequested(const std::string &name) override;

private:
    bool playsDangerous() const { return hasDangerous && m_player.current() == GameId::Dangerous; }
    /// The number of CSS pixels in a view unit.
    double scaleOf(const Room &room) const;
    void returnToOwnProject();

    /// The page's own project. While a stored replay is watched, `m_player` has the replay's project instead.
    ProjectPointer m_project;
    PageStorage m_storage;
    bool m_isStale = true;
    Player m_player;
    std::vector<Sticks> m_gamepads;
    Frame m_frame;
    std::vector<Colour> m_pixels;
};

} // namespace sw
