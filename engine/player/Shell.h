// What `Player` needs from the program around it: the desktop's window, a web page, or a test.
#pragma once

#include "engine/arcade/Event.h"
#include "engine/content/GameId.h"

#include <memory>

namespace sw {

/// Text that is kept between runs.
class Storage
{
public:
    using Texts = std::vector<std::string>;

    virtual ~Storage() = default;

    /// Empty for a key that was never written.
    virtual Texts read(const std::string &key) const = 0;
    virtual void write(const std::string &key, const Texts &texts) = 0;
    /// For the keys "a/b/x" and "a/c/y", the groups in "a" are "b" and "c". A storage needs to implement this only if
    /// records are copied from one project to another in it.
    virtual Texts groupsIn(const std::string &) const { return {}; }
    /// A short hash of a text of any length, fit for use in a key. The same text always gives the same result.
    virtual std::string digest(std::string_view text) const = 0;

    /// Returns the name that the replay is kept under.
    virtual std::string addReplay(std::string_view text) = 0;
    virtual void removeReplay(const std::string &name) = 0;

    std::string text(const std::string &key, const std::string &otherwise = {}) const
    {
        const Texts texts = read(key);
        return texts.empty() ? otherwise : texts.front();
    }
};

/// Receives notifications from `Player`. A shell overrides the ones that it needs.
class Listener
{
public:
    virtual ~Listener() = default;

    /// The picture is out of date.
    virtual void changed() {}
    virtual void pausedChanged() {}
    virtual void chosen(GameId) {}

    // Asteroids
    virtual void started() {}
    virtual void ticked(const Events &) {}
    /// The world has jumped to another tick, without playing the ticks in between.
    virtual void sought() {}
    /// Play has resumed from a rewound tick, and the history after that tick is discarded.
    virtual void resumed() {}
    /// The field was clicked while the game was paused and F3 was open.
    virtual void picked(Vec) {}
    /// The title screen asks the shell to open one of `Origin::offers`. The argument is the offer's source.
    virtual void otherProjectRequested(const std::string &) {}
    /// The title screen asks the shell to show a replay. The argument is the replay's name in the storage.
    virtual void replayRequested(const std::string &) {}
};

/// The screen around the picture, for a shell whose screen may be small or have buttons on it. Everything is in the
/// units of `ViewState::size`, measured from the picture's centre.
struct Surroundings {
    Box window; ///< All that the shell can paint. If it is empty, there is only the picture.
    Box safe; ///< The part of the window that no notch or rounded corner cuts into.
    double finger = 0; ///< The smallest side that a touch target may have. It is 0 for a mouse.
    double letter = 0; ///< The smallest height at which a capital letter is readable.
    std::vector<Box> covered; ///< The areas that the shell's own buttons cover.
};

/// How the shell is showing the game.
struct ViewState {
    Vec size{1024, 768}; ///< The size of the area for the picture, in any unit.
    Surroundings surroundings;
    bool inspecting = false; ///< F3 is open.
    bool picksBodies = false; ///< A click in the paused game is meant for a body, so no menu may cover one.
    bool keysElsewhere = false; ///< The editor has the keyboard focus.
    std::size_t gamepads = 0;
    bool hidesStudio = false; ///< There is a studio, and the game fills the screen in its place.
    bool standalone = false; ///< The shell offers only this game, so menus do not lead to any other.
    bool touch = false; ///< The game is played on a touch screen, so no text names a key.

    /// Whether text should keep out of the game's way.
    bool wantsRoom() const { return inspecting || keysElsewhere; }
};

struct Project;

/// A game that the title screen offers.
struct Offer {
    std::string name;
    std::string source;
    std::shared_ptr<const Project> project;
};

/// Where the project came from.
struct Origin {
    std::string name;
    std::string source; ///< The project's path or preset name. It is empty if there is neither.
    bool modified = false;
    std::vector<Offer> offers; ///< The games that the title screen offers. The open project may be among them.
};

} // namespace sw
