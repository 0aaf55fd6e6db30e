// Which keys each released version of the format knew, and in which objects. These lists never change.
#pragma once

#include "engine/content/JsonNode.h"

#include <functional>

namespace sw {

/// A key of an old file.
struct OldKey {
    JsonNode::Member &member;
    const JsonNode &object; ///< The object that holds the key.
    std::string path; ///< The key's path, in the form that problems use.
    std::string pattern; ///< The path without the indices of lists.
    bool wasKnown = false; ///< Whether the file's own version knew the key, in exactly this spelling.

    /// Prefixes the key with `$`, so that it is kept but never read.
    void setAside() const;
};

/// Visits each key, except those that start with `$` and those inside a key that the version did not know.
void forEachKey(JsonNode &root, int version, const std::function<void(const OldKey &)> &visit);

} // namespace sw
