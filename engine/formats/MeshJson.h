// An entry of a project's `meshes`.
#pragma once

#include "engine/content/Mesh.h"
#include "engine/formats/JsonCursor.h"
#include "engine/formats/JsonNode.h"

namespace sw {

Mesh readMesh(const JsonCursor &cursor);
JsonNode meshNode(const Mesh &mesh);

} // namespace sw
