// What the names in a project's rules stand for. The validator and the rules' compiler ask the same questions here, so
// they cannot disagree.
#pragma once

#include "engine/content/Project.h"

#include <map>

namespace sw {

inline constexpr std::string_view selfWord = "self";
inline constexpr std::string_view otherWord = "other";

/// A quantity, with what it is of.
struct QuantityRef {
    Quantity quantity = Quantity::Score;
    std::size_t index = 0; ///< Of the counter in the project, of the setting in its table, or of the selector.
};

/// Whether `set` can change a setting for one player.
constexpr bool isForAPlayer(const ValueInfo &info)
{
    return info.section() == "ship" || info.section() == "bullets";
}

class Names
{
public:
    explicit Names(const Project &project);

    /// The kinds that each kind's name, each tag and each of the project's lists of those stands for, sorted.
    /// A *selector* is an index into this.
    const std::vector<std::vector<Kind>> &selectors() const { return m_selectors; }

    std::optional<Kind> kind(std::string_view name) const;
    std::optional<std::size_t> selector(std::string_view name) const;
    /// Of a name or of a list of them.
    std::optional<std::size_t> selectorIn(const Value &value) const;
    /// Whether a player can fly the kind, so that it can have rules for the keys.
    bool isControlled(Kind kind) const { return std::ranges::count(m_controlled, kind) > 0; }
    /// A setting too, although only `set` takes one.
    std::optional<QuantityRef> quantity(std::string_view name) const;
    /// The project's sounds are counted after the built-in ones.
    std::optional<std::size_t> sound(std::string_view name) const;
    const std::string &nameOfSound(std::size_t index) const { return m_soundNames[index]; }

    /// Every name that a value of this type can hold. For an amount, the quantities.
    std::vector<std::string> all(ValueType type) const;

private:
    template <class T>
    using Map = std::map<std::string, T, std::less<>>;

    void select(const std::string &name, Kind kind);
    void selectList(const NameList &list);
    void addQuantities(const Project &project);

    Map<Kind> m_kinds;
    Map<std::size_t> m_selectorIndices;
    std::map<NameList, std::size_t> m_listIndices;
    std::vector<std::vector<Kind>> m_selectors;
    std::vector<Kind> m_controlled;
    Map<QuantityRef> m_quantities;
    Map<std::size_t> m_sounds;
    NameList m_soundNames;
};

} // namespace sw
