// When a fault in the tick is corrected, the revision goes up. A world keeps the revision that it started under, so a
// replay plays as it was recorded, and new games get the corrections. Each constant names a correction, and holds the
// first revision that has it. Code that only older revisions run is in revisions/.
#pragma once

namespace sw::revision {

inline constexpr int first = 1;

/// A bounce cancels the collisions found along the rock's old path, and its new path is swept. Shots and pieces do not
/// start beyond a wall, and debris stops at a wall.
inline constexpr int solidWalls = 2;

/// One solver stops every body at a solid body. In older revisions, walls stop only rocks that bounce.
inline constexpr int solidBodies = 3;

/// A ship keeps its id through hyperspace. In older revisions, it does so only in a project with rules.
inline constexpr int shipKeepsItsId = 3;

/// `start` rules run at the beginning of a tick, and `when` rules and goals wait for them. The goal `clear` also waits
/// until there has been something to clear.
inline constexpr int startRulesComeFirst = 3;

/// A rule with no body is tried for each player. A body's `destroyed` rules run for the player who destroyed it.
inline constexpr int rulesKnowEachPlayer = 3;

/// A `when` rule looks at its conditions again as soon as it has run.
inline constexpr int whenLooksAgain = 3;

/// When a timed `set` ends, an older timed `set` that still has time left takes effect again.
inline constexpr int timersNest = 3;

/// The score keeps the fractions that rules add.
inline constexpr int scoreHasFractions = 3;

/// A seeker that thrusts allows for its own drift.
inline constexpr int seekersCancelDrift = 3;

/// A turn rate of 0 also stops a stick or a mouse from turning the ship.
inline constexpr int noTurnRateNoTurning = 3;

/// A new ship is moved from its place only if it would really touch something there. A wall that is merely near does
/// not move it.
inline constexpr int shipsStartInPlace = 3;

/// A body wraps when all that is attached to it has left the field too.
inline constexpr int attachedPartsWrapTogether = 3;

/// A rock or a saucer that a rule spawns behaves like one that came in from an edge, not like one that a level placed.
inline constexpr int spawnedAsArrived = 3;

/// The special key's rules run with those of the other keys, before a ship is steered, and in any body.
inline constexpr int specialIsAKey = 3;

/// A `set` or an `add` with several targets evaluates its amount separately for each target.
inline constexpr int amountForEachTarget = 3;

/// In a `touch` rule, `distance` is between the places that the bodies have at the contact.
inline constexpr int distanceAtTheContact = 3;

/// The hash tells a project's own kinds apart.
inline constexpr int hashCoversKinds = 3;

inline constexpr int latest = 3;

} // namespace sw::revision
