// Enters what a session achieves in the project's records: the levels that it reaches, its results, and its score.
#pragma once

#include "engine/player/Stage.h"
#include "engine/player/asteroids/Initials.h"
#include "engine/player/asteroids/Records.h"
#include "engine/player/asteroids/Session.h"

namespace sw {

/// The time and accuracy so far in the world's current level.
LevelResult resultOf(const World &world);

class ScoreKeeper
{
public:
    explicit ScoreKeeper(const Context &context) : m_context(context) {}
    ScoreKeeper(const ScoreKeeper &) = delete;
    ScoreKeeper &operator=(const ScoreKeeper &) = delete;
    /// Initials that were entered count, even if they were not confirmed.
    ~ScoreKeeper() { sign(); }

    /// Forgets the last game.
    void reset();
    /// Call it when the project or its origin has changed. A game that is over keeps the table that it was played for.
    /// Returns whether the origin's source has changed.
    bool followProject(const Session &session);
    /// Call it after each tick of a game.
    void follow(const Session &session, const Events &events);

    /// The first level, and those that have been reached, in order.
    std::vector<LevelId> openLevels() const;

    /// The best result of the level that was just won, as it stood before that win.
    const LevelResult &bestBefore() const { return m_bestBefore; }

    /// Finding an edited project's table means writing out the whole project, so call this only when the table is
    /// needed.
    void loadTable(const World &world);
    std::span<const HighScore> table() const;
    /// The place of the last game's score, if it made the table.
    std::optional<std::size_t> place() const { return m_place; }
    void sign();

    std::optional<Initials> initials; ///< Set while the player is entering initials.

private:
    const Context &m_context;
    std::string m_source;
    Records m_progress{m_context.storage, m_source}; ///< Levels stay reached through edits.
    std::optional<Records> m_table; ///< A project with unsaved edits is another game, with a table of its own.
    std::optional<std::size_t> m_place;
    LevelResult m_bestBefore;
};

} // namespace sw
