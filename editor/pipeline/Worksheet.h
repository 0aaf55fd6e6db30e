// The figures of one vertex's journey, as F3 shows them.
#pragma once

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/Lens.h"

#include <QStringList>

namespace sw {

/// A step of the pipeline, with its numbers as columns of text.
struct WorkedStep {
    QString title;
    std::vector<QStringList> operands; ///< A matrix, a vector or a single number.
    QStringList result; ///< The vertex after the step. It is empty for one behind the near plane.
    bool isProduct = false; ///< It starts from the model again.
};

/// Each result is worked out from the rounded figures that are shown, so that they multiply out by hand.
std::vector<WorkedStep> worksheetOf(const VertexJourney &journey, const Lens &lens);

/// With the user's decimal mark, and no sign on a zero.
QString figureText(double number, int places);

} // namespace sw
