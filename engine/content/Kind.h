// What a project adds to the game: kinds of body, and counters.
#pragma once

#include "engine/content/BuiltInKinds.h"
#include "engine/content/Rule.h"

namespace sw {

/// A kind of the project's own, or what the project changes of a built-in one.
struct KindDefinition {
    Kind id = usualKind::arrival;
    std::string name;
    ShapeId shape = ShapeId::None;
    std::vector<std::string> tags;
    Properties values;
    Rules rules;
    Extras extras;
    NameList states; ///< A body begins in the first of these states.

    bool operator==(const KindDefinition &) const = default;
};

/// What a level changes of a kind.
struct KindOverride {
    Kind id = usualKind::arrival;
    ShapeId shape = ShapeId::None;
    Properties values;
    Extras extras;

    bool operator==(const KindOverride &) const = default;
};

enum class CounterId : std::uint32_t { None };

struct Counter {
    static constexpr PropertyRun properties{Property::Start, Property::Show};

    CounterId id = CounterId::None;
    std::string name;
    Properties values;
    Extras extras;

    bool operator==(const Counter &) const = default;
};

} // namespace sw
