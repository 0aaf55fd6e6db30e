#pragma once

#include "engine/content/Property.h"

namespace sw {

/// A set of body properties, stored as one bit for each.
class PropertySet
{
public:
    constexpr PropertySet() = default;
    constexpr PropertySet(std::initializer_list<Property> properties)
    {
        for (const Property property : properties)
            add(property);
    }

    constexpr bool has(Property property) const { return (m_bits & bitOf(property)) != 0; }
    constexpr bool hasAnyOf(PropertySet others) const { return (m_bits & others.m_bits) != 0; }
    constexpr void add(Property property) { m_bits |= bitOf(property); }
    constexpr void set(Property property, bool isIn)
    {
        m_bits = isIn ? m_bits | bitOf(property) : m_bits & ~bitOf(property);
    }

    constexpr PropertySet operator|(PropertySet other) const { return PropertySet(m_bits | other.m_bits); }
    constexpr PropertySet operator&(PropertySet other) const { return PropertySet(m_bits & other.m_bits); }
    constexpr PropertySet operator~() const { return PropertySet(~m_bits); }
    bool operator==(const PropertySet &) const = default;

private:
    using Bits = std::uint64_t;
    static_assert(bodyProperties.first == Property{} && bodyProperties.size() <= std::numeric_limits<Bits>::digits);

    constexpr explicit PropertySet(Bits bits) : m_bits(bits) {}
    static constexpr Bits bitOf(Property property) { return Bits{1} << static_cast<unsigned>(property); }

    Bits m_bits = 0;
};

} // namespace sw
