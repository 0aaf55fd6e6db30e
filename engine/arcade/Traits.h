// A body's properties, resolved. Each property comes from the first of these that states it: a rule, the placed body,
// the level's override of the kind, the kind, the default. Bodies of one kind share one `Traits`, and a body gets a
// copy only when it needs a different value.
#pragma once

#include "engine/arcade/PropertySet.h"
#include "engine/content/Names.h"
#include "engine/math/Ticks.h"

namespace sw {

struct CompiledText;

class Traits
{
public:
    /// Every property has its default.
    Traits();

    /// Takes every property that `values` states.
    void overrideWith(const Properties &values, const Names &names);

    /// Takes what a rule has set. A name is given as its code.
    void set(Property property, double value, const Names &names);

    /// A property's value as a number. A property that is set to none gives its default number.
    double operator[](Property property) const { return m_numbers[static_cast<std::size_t>(property)]; }
    template <class Enum>
    Enum choice(Property property) const
    {
        return static_cast<Enum>(static_cast<int>((*this)[property]));
    }

    /// Whether a property differs from its default. For a flag, whether it is on.
    bool has(Property property) const { return m_active.has(property); }
    PropertySet active() const { return m_active; }
    /// Whether anything states a property, even if the stated value is the default.
    bool states(Property property) const { return m_stated.has(property); }

    std::optional<int> lifetimeInTicks() const;
    Edges edges() const { return Edges::from((*this)[Property::Edge]); }

    std::optional<Kind> gun;
    std::optional<std::size_t> target; ///< The selector of the kinds that the body seeks.
    std::optional<std::size_t> track; ///< The selector of the kinds that the body follows as a track.
    std::shared_ptr<const CompiledText> text; ///< The project's text. A rule's text is in `BodyDetails::texts`.
    std::optional<Role> role; ///< If set, the shapes come from this role instead of from `shape`.
    ShapeId shape = ShapeId::None;
    /// The properties that a placed body stated. They are applied again when its kind is edited.
    Properties own;

private:
    void resolve(Property property, const Value &kinds, const Names &names);

    std::array<double, bodyProperties.size()> m_numbers{};
    PropertySet m_active;
    PropertySet m_stated;
};

} // namespace sw
