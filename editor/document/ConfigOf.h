#pragma once

#include "editor/document/Document.h"
#include "engine/arcade/GameConfig.h"

namespace sw {

/// The document's project with its settings resolved and its shapes' geometry derived. All panels share one copy, which
/// is made when it is first needed after an edit. The running game has its own copy.
inline const GameConfig &configOf(const Document &document)
{
    static ConfigCache cache;
    return cache.of(document.projectPointer());
}

} // namespace sw
