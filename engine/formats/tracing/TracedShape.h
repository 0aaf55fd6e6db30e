#pragma once

#include "engine/formats/tracing/Comparison.h"

namespace sw {

/// How far a curve may stray from the drawing, in the shape's units.
inline constexpr double usualError = 0.006;

/// What the import dialog lets one choose.
struct TraceChoices {
    std::vector<bool> kept; ///< For each trace.
    double error = usualError;
    bool keepsColours = false;
    Colour sky = 0; ///< The game's background. A line that would vanish on it gets its role's colour.
};

/// All but the background, in the drawing's colours unless it has only one.
TraceChoices usualChoices(const Tracing &tracing, Colour sky);

struct TracedShape {
    Shape shape; ///< Fitted to [-1..1].
    Mismatch mismatch; ///< In the shape's coordinates. Leaving out traces, or their colours, adds nothing to it.

    /// The warning, if the mismatch is noticeable.
    Problems problems() const;
};

/// Every trace that is kept becomes a path with as many vertices as it needs. If they are more than a shape may have,
/// all get coarser. What lies on another path becomes decoration.
TracedShape shapeOf(const Tracing &tracing, const TraceChoices &choices);

} // namespace sw
