#pragma once

#include <QByteArrayView>

namespace sw {

/// Estimates how often a path crosses itself, from a sample of its chords. librsvg makes Cairo find every crossing,
/// which takes minutes for a scribble of a few thousand points. `data` is a `d` or a `points` attribute.
double estimateCrossings(QByteArrayView data);

/// How many lines, curves and arcs a path has.
std::size_t countChords(QByteArrayView data);

} // namespace sw
