// Looks for any way at all to win a level, so that "nobody won" can say whether the level is hard or seems impossible.
// It has none of a person's limits. It saves the world wherever it finds something new, and goes on from one of those
// places, with a flawless pilot or with random keys: the method is known as Go-Explore.
#pragma once

#include "engine/playtest/Trial.h"

namespace sw {

/// The report has a `proof` of a win, or else the `unreached` parts of the field. The search takes a few seconds, and
/// `visit` can stop it sooner.
GameReport searchForAWin(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit = {});

} // namespace sw
