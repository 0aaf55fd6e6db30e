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
    /// Shows the canvas, unless it is the one that is showing. `pixelRatio` is the screen's pixels in a CSS pixel.
    void paint(double pixelRatio, double millisecondsSinceLast);
    /// Plays a friend's replay, or with `waits` stops at its menu. It must be of the page's own game, and go as it was
    /// recorded. Returns the reason if it is refused.
    template <class Game>
    std::optional<Label> openReplay(BasicReplay<Game> replay, bool waits);
    /// Plays a high score's replay, as the page has parsed it. That may be of an earlier export of the game.
    void watchStored(const JsonNode &root);

    /// What the page's buttons and cursor follow.
    JsonNode status();
    JsonNode state();
    /// The texts, instruments and targets of the last frame, in CSS pixels from the centre of the picture's room.
    JsonNode marks();
    /// The running game as a replay file. It is empty for a game that is too long.
    std::string replayText();
    /// The score at the end of that replay or, in Dangerous, the credits.
    std::int64_t replayScore();

    void changed() override { m_isStale = true; }
    void replayRequested(const std::string &name) override;

private:
    bool playsDangerous() const { return hasDangerous && m_player.current() == GameId::Dangerous; }
    /// The CSS pixels in a view unit.
    double scaleOf(const Room &room) const;
    void returnToOwnProject();

    ProjectPointer m_project; ///< The page's own. The player has a replay's while that is watched.
    PageStorage m_storage;
    bool m_isStale = true;
    Player m_player;
    std::vector<Sticks> m_gamepads;
    Frame m_frame;
    std::vector<Colour> m_pixels;
};

} // namespace sw
