#pragma once

#include <QByteArrayView>

namespace sw {

/// About how often a path crosses itself, judged by a sample of its chords. librsvg has Cairo find every crossing,
/// which takes minutes for a scribble of some thousand points. `data` is a `d` or a `points` attribute.
double estimateCrossings(QByteArrayView data);

/// How many lines, curves and arcs a path has.
std::size_t countChords(QByteArrayView data);

} // namespace sw
