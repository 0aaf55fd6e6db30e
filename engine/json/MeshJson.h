// An entry of a project's `meshes`.
#pragma once

#include "engine/content/JsonNode.h"
#include "engine/content/Mesh.h"
#include "engine/json/JsonCursor.h"

namespace sw {

Mesh readMesh(const JsonCursor &cursor);
JsonNode meshNode(const Mesh &mesh);

} // namespace sw
