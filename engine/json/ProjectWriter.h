#pragma once

#include "engine/content/JsonNode.h"
#include "engine/content/Project.h"

namespace sw {

/// The same project always gives the same bytes, in any locale, and they read back as an equal project.
std::string writeProject(const Project &project);

JsonNode projectNode(const Project &project);

enum class Zeros { Omitted, Written };

/// Writes bodies as a level lists them. `zeros` says whether to write a velocity or an angle of 0.
JsonNode writeBodies(const PlacedBodies &bodies, const Project &project, Zeros zeros);

} // namespace sw
