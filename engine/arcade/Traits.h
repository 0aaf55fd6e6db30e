// A body's properties, resolved. Each is the first of these that states it: a rule, the placed body, the level's
// override of its kind, its kind, the default. All the bodies of a kind share one `Traits` until they have their own.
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

    /// Takes all that `values` state.
    void overrideWith(const Properties &values, const Names &names);

    /// Takes what a rule has set. A name is given as its code.
    void set(Property property, double value, const Names &names);

    /// For one that is none, its default number.
    double operator[](Property property) const { return m_numbers[static_cast<std::size_t>(property)]; }
    template <class Enum>
    Enum choice(Property property) const
    {
        return static_cast<Enum>(static_cast<int>((*this)[property]));
    }

    /// Whether it is other than the default. For a flag, whether it is on.
    bool has(Property property) const { return m_active.has(property); }
    PropertySet active() const { return m_active; }
    /// Whether anything states it, even if as the default.
    bool states(Property property) const { return m_stated.has(property); }

    std::optional<int> lifetimeInTicks() const;
    Edges edges() const { return Edges::from((*this)[Property::Edge]); }

    std::optional<Kind> gun;
    std::optional<std::size_t> target; ///< The selector of what it seeks.
    std::optional<std::size_t> track; ///< The selector of what it follows.
    std::shared_ptr<const CompiledText> text; ///< As the project states it. One that a rule sets is in the body.
    std::optional<Role> role; ///< That gives it its shapes, in place of `shape`.
    ShapeId shape = ShapeId::None;
    /// What a placed body stated, so that it can be laid over its kind again when that is edited.
    Properties own;

private:
    void resolve(Property property, const Value &kinds, const Names &names);

    std::array<double, bodyProperties.size()> m_numbers{};
    PropertySet m_active;
    PropertySet m_stated;
};

} // namespace sw
