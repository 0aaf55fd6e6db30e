#pragma once

#include "engine/content/Project.h"
#include "engine/json/JsonCursor.h"
#include "engine/json/upgrade/Upgrade.h"

namespace sw {

inline constexpr int formatVersion = 3; ///< Every project is saved in this version.
inline constexpr std::string_view replayFormat = "starwright-replay";

inline bool isAReplay(const JsonNode &root)
{
    return root["format"].asText() == replayFormat;
}

struct ReadResult {
    Project project; ///< Usable only if there are no errors.
    Problems problems;

    bool isValid() const { return !hasErrors(problems); }

    /// Whether the only errors are points or vertices outside [-1..1], which `fitShapes` mends.
    bool needsFitting() const { return !isValid() && !hasErrors(problems, Severity::Error); }
    void fitShapes();
};

/// Reads and validates a project of any version, or a bare list of points.
Project readProject(const JsonCursor &cursor, Problems &problems, Reading reading = Reading::AsMeant);

/// Reads and validates a project that has the present version's layout, whatever version it states.
Project readPresentVersion(const JsonCursor &cursor, Problems &problems);

} // namespace sw
