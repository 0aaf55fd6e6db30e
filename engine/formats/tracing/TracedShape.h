#pragma once

#include "engine/formats/tracing/Comparison.h"

namespace sw {

/// How far a curve may stray from the drawing, in the shape's units.
inline constexpr double usualError = 0.006;

/// The options that the import dialog offers.
struct TraceChoices {
    std::vector<bool> kept; ///< For each trace, whether to include it.
    double error = usualError;
    bool keepsColours = false;
    Colour sky = 0; ///< The game's background. A line that would vanish on it gets its role's colour.
};

/// The default choices: keep everything but the background, and keep the drawing's colours unless it has only one.
TraceChoices usualChoices(const Tracing &tracing, Colour sky);

struct TracedShape {
    Shape shape; ///< Fitted to [-1..1].
    /// In the shape's coordinates. Traces or colours that the user leaves out do not count as a mismatch.
    Mismatch mismatch;

    /// The warning, if the mismatch is noticeable.
    Problems problems() const;
};

/// Turns each kept trace into a path with as many vertices as it needs. If the total is more than a shape may have, all
/// paths are simplified further. A path that lies on another becomes decoration.
TracedShape shapeOf(const Tracing &tracing, const TraceChoices &choices);

} // namespace sw
