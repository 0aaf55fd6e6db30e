// Reads the parts of a project that name no shape and no kind, and so can be read by themselves.
#pragma once

#include "engine/content/Project.h"
#include "engine/json/JsonCursor.h"

namespace sw {

void readPoints(const JsonCursor &cursor, Path &path);
Path readPath(const JsonCursor &cursor);
void readCurves(JsonMembers &curves, Settings &settings);
std::vector<std::pair<std::string, double>> readStarts(const JsonCursor &cursor);
/// Sorted by name, since parsers differ in the order of an object's keys.
std::vector<SoundDefinition> readSounds(JsonMembers &object);
std::vector<Tune> readTunes(const JsonCursor &cursor);
/// A null means silence, which is stored as an empty name.
std::optional<std::string> readMusic(const JsonCursor &cursor);
Goal readGoal(const JsonCursor &cursor);

} // namespace sw
