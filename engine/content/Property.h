// The values that something states, out of those in the property table.
#pragma once

#include "engine/content/PropertyTable.h"

namespace sw {

/// A range of consecutive rows of the property table. The table is ordered so that the properties of a body, of a
/// counter and so on each form one range.
struct PropertyRun {
    Property first{1};
    Property last{0};

    std::vector<Property> all() const;
    constexpr std::size_t size() const { return static_cast<std::size_t>(last) + 1 - static_cast<std::size_t>(first); }
};

/// What a kind, a level's override of one, and a placed body can each state.
inline constexpr PropertyRun bodyProperties{Property::Size, Property::Trail};

/// The properties that something states. Any other property reads as its default, and stays out of the file.
class Properties
{
public:
    using Entry = std::pair<Property, Value>;

    Properties() = default;
    Properties(std::initializer_list<Entry> entries);

    const Value *find(Property property) const;
    /// Whether it is stated, even if as none.
    bool states(Property property) const { return find(property) != nullptr; }
    /// Whether it is stated, and not as none.
    bool has(Property property) const;

    // Each of these gives the default if the stated value has another type.
    double number(Property property) const;
    bool flag(Property property) const { return number(property) != 0; }
    Vec pair(Property property) const;
    std::string_view text(Property property) const;
    std::span<const std::string> names(Property property) const;
    template <class Enum>
    Enum choice(Property property) const
    {
        return static_cast<Enum>(static_cast<int>(number(property)));
    }

    /// What is stated, or else the default.
    Value value(Property property) const;

    void set(Property property, Value value);
    void erase(Property property);
    /// Takes everything that `other` states.
    void overrideWith(const Properties &other);
    /// What must be stated, on top of `inherited`, to give these values.
    Properties differenceFrom(const Properties &inherited) const;

    /// In the table's order.
    std::span<const Entry> entries() const { return m_entries; }

    bool operator==(const Properties &) const = default;

private:
    std::vector<Entry> m_entries;
};

/// The number that a choice holds for an enum's value.
template <class Enum>
constexpr double choiceValue(Enum value)
{
    return static_cast<int>(value);
}

} // namespace sw
