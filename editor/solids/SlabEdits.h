// Edits to a path's height and lift in 3D. They need no widget.
#pragma once

#include "editor/document/Document.h"
#include "engine/dangerous/Slabs.h"

namespace sw {

/// Describes one of the two numbers that a path has for 3D: its height or its lift.
struct SlabMeasure {
    std::optional<double> Path::*stated;
    double Slab::*shown;
    Range range;
    double perUnit; ///< How much the number changes when the slab's top moves by one unit.
    Label name;
    Label undoText;
};

inline constexpr std::array slabMeasures{
    SlabMeasure{&Path::height, &Slab::height, pathHeightRange, 2, Label::tr("Height"), Label::tr("Change Height")},
    SlabMeasure{&Path::lift, &Slab::lift, pathLiftRange, 1, Label::tr("Lift"), Label::tr("Change Lift")}};

/// A path, together with the paths that are its mirror image or a copy of it rotated about the centre.
std::vector<std::size_t> withItsCopies(const Shape &shape, std::size_t path);

/// With no value, the paths go back to the default.
void setMeasure(Project &project, ShapeId shape, std::span<const std::size_t> paths, const SlabMeasure &measure,
                std::optional<double> value);

} // namespace sw
