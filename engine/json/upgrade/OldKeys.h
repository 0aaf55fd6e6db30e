// The keys that each released version knew, and where. These lists never change.
#pragma once

#include "engine/content/JsonNode.h"

#include <functional>

namespace sw {

/// A key of an old file.
struct OldKey {
    JsonNode::Member &member;
    const JsonNode &object; ///< That holds it.
    std::string path; ///< As a problem names it.
    std::string pattern; ///< The path without the indices of lists.
    bool wasKnown = false; ///< To the file's own version, in this very spelling.

    /// Puts a `$` in front, so that the key is kept and never read.
    void setAside() const;
};

/// Visits each key, but for those that start with a `$` and those inside a key that the version did not know.
void forEachKey(JsonNode &root, int version, const std::function<void(const OldKey &)> &visit);

} // namespace sw
