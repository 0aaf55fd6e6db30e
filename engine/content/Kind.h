// What a project adds to the game: kinds of body, counters and sounds.
#pragma once

#include "engine/content/Rule.h"

namespace sw {

/// The built-in kinds. A project's own have the numbers after these, which name them through renames and reordering.
enum class Kind : std::uint16_t { Ship, Asteroid, Bullet, Saucer };

inline constexpr std::array kindChoices{Choice{"ship", Label::tr("Ship")}, Choice{"asteroid", Label::tr("Rock")},
                                        Choice{"bullet", Label::tr("Bullet")}, Choice{"saucer", Label::tr("Saucer")}};
static_assert(follows<Kind, kindChoices>());

constexpr bool isBuiltIn(Kind kind)
{
    return kind <= Kind::Saucer;
}

/// A kind of the project's own, or what it adds to a built-in one.
struct KindDefinition {
    Kind id = Kind::Asteroid;
    std::string name;
    ShapeId shape = ShapeId::None;
    std::vector<std::string> tags;
    Properties values;
    Rules rules;
    Extras extras;

    /// What it can state. The rest of a built-in kind is in the settings.
    PropertyRun properties() const { return {isBuiltIn(id) ? Property::Health : Property::Size, Property::Strength}; }

    bool operator==(const KindDefinition &) const = default;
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

struct AddedSound {
    static constexpr PropertyRun properties{Property::Volume, Property::Pattern};

    std::string name;
    Properties values;
    Extras extras;

    bool operator==(const AddedSound &) const = default;
};

} // namespace sw
