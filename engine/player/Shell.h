// What the player needs from the program around it: the desktop's window, a web page, or a test.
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
    /// For the keys "a/b/x" and "a/c/y", the groups in "a" are "b" and "c". Only a storage in which records are copied
    /// from one project to another needs to tell.
    virtual Texts groupsIn(const std::string &) const { return {}; }
    /// A short name, fit for a key, that is always the same for a text of any length.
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

/// Is told what has happened. A shell overrides what it has a use for.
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
    /// The world is at another tick, without having played up to it.
    virtual void sought() {}
    /// A rewound game goes on from here, and what came after is gone.
    virtual void resumed() {}
    /// The field was clicked while paused under F3.
    virtual void picked(Vec) {}
    /// The title screen asks for one of the origin's offers, by its source.
    virtual void otherProjectRequested(const std::string &) {}
    /// It asks to watch a replay that the storage keeps.
    virtual void replayRequested(const std::string &) {}
};

/// The screen around the picture, for a shell whose screen may be small or have buttons on it. All is in the units of
/// `ViewState::size`, from the picture's centre.
struct Surroundings {
    Box window; ///< All that the shell can paint. If it is empty, there is only the picture.
    Box safe; ///< The part of the window that no notch or rounded corner cuts into.
    double finger = 0; ///< The least side of anything that is pressed. It is 0 for a mouse.
    double letter = 0; ///< The least height of a capital that can be read.
    std::vector<Box> covered; ///< By the shell's own buttons.
};

/// How the shell is showing the game.
struct ViewState {
    Vec size{1024, 768}; ///< Of the room for the picture, in any unit.
    Surroundings surroundings;
    bool inspecting = false; ///< F3 is open.
    bool picksBodies = false; ///< A click in the paused game is meant for a body, so no menu may cover one.
    bool keysElsewhere = false; ///< The editor has them.
    std::size_t gamepads = 0;
    bool hidesStudio = false; ///< There is a studio, and the game fills the screen in its place.
    bool standalone = false; ///< It is this game and no other, so nothing else is offered.
    bool touch = false; ///< It is played with fingers, so no text names a key.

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
    std::string source; ///< Its path or preset; empty if it has neither.
    bool modified = false;
    std::vector<Offer> offers; ///< The games that can be opened in its place. It may be among them.
};

} // namespace sw
