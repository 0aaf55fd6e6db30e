#pragma once

#include "engine/content/Problem.h"
#include "engine/content/Project.h"

#include <QByteArray>

namespace sw {

class JsonCursor;

inline constexpr int formatVersion = 1;

struct ReadResult {
    Project project; ///< Usable only without errors.
    Problems problems;

    bool isValid() const { return !hasErrors(problems); }

    bool isAReplay() const { return std::ranges::count(problems, ProblemCode::IsAReplay, &Problem::code) > 0; }
    /// Whether the only errors are points or vertices outside [-1..1], which `fitShapes` mends.
    bool needsFitting() const;
    void fitShapes();
};

/// Reads and validates a project, or a bare list of points.
ReadResult readProject(const QByteArray &bytes);
/// The same, for a project inside another file.
Project readProject(const JsonCursor &cursor, Problems &problems);

} // namespace sw
