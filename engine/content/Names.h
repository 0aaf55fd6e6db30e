// What the names in a project's rules stand for. The validator and the rules' compiler ask the same questions here, so
// they cannot disagree.
#pragma once

#include "engine/content/NameCode.h"
#include "engine/content/Project.h"
#include "engine/content/formulas/QuantityTable.h"
#include "engine/content/formulas/Who.h"

#include <map>

namespace sw {

/// The code of one name, or of a list of names.
NameCode codeOfNames(std::span<const std::string> names);

class Names
{
public:
    explicit Names(const Project &project);

    /// A sorted list of kinds for each kind's name, each tag, and each list of such names in the project. A *selector*
    /// is an index into this vector.
    const std::vector<std::vector<Kind>> &selectors() const { return m_selectors; }

    std::optional<Kind> kind(std::string_view name) const;
    std::optional<std::size_t> selector(std::string_view name) const;
    /// The selector of a name or of a list of names.
    std::optional<std::size_t> selectorIn(const Value &value) const;
    /// Whether a player can fly the kind, so that it can have rules for its gun and its engine.
    bool isControlled(Kind kind) const { return std::ranges::count(m_controlled, kind) > 0; }

    /// An effect's target.
    std::optional<Who> who(const Value &value) const;
    /// The part before the dot in names such as `other.x` and `paddle.x`.
    std::optional<Who> whoBeforeADot(std::string_view name) const;

    /// The quantity that a name without a body reads. A project's counter or curve hides a built-in word of that name.
    std::optional<QuantityRef> quantity(std::string_view name) const;
    /// The quantity that a name after a dot reads. Here built-in words come first, so that nothing hides a property.
    std::optional<QuantityRef> quantityOf(const Who &who, std::string_view name) const;

    /// Whether any kind has such a state.
    bool isAState(std::string_view name) const;
    std::span<const std::string> statesOf(Kind kind) const;

    /// A sound's index. The project's own sounds are numbered after the built-in ones.
    std::optional<std::size_t> sound(std::string_view name) const;
    const std::string &nameOfSound(std::size_t index) const { return m_soundNames[index]; }
    bool isATune(std::string_view name) const { return std::ranges::count(m_tunes, name) > 0; }

    /// The number that stands in a running game for a colour, a choice, a text, a state, some shapes or some kinds.
    /// Returns nothing if the value is not valid for `info`.
    std::optional<double> codeOf(const Value &value, const ValueInfo &info) const;
    /// The kind, tag or list that has this code.
    Value kindsWithCode(NameCode code) const;
    /// The shapes with this code. Only shapes that the project's rules set, and the project's lists of frames, have
    /// codes.
    std::span<const ShapeId> shapesWithCode(NameCode code) const;
    ShapeId shapeWithCode(NameCode code) const;

    /// Every name that a value of this type can hold. For an amount, the quantities.
    std::vector<std::string> all(ValueType type) const;
    /// Every name that can follow `self.`.
    std::vector<std::string> allOfABody() const;

private:
    template <class T>
    using Map = std::map<std::string, T, std::less<>>;

    void select(const std::string &name, Kind kind);
    void selectList(const NameList &list);
    void addShapeList(std::span<const std::string> list, const Project &project);
    void addWhatValuesName(const Project &project);
    std::vector<std::string> allQuantities() const;

    Map<std::size_t> m_kinds;
    Map<std::size_t> m_selectorIndices;
    std::map<NameCode, std::size_t> m_selectorsByCode;
    std::vector<std::vector<Kind>> m_selectors;
    std::vector<Value> m_selectorNames; ///< By selector.
    std::vector<Kind> m_controlled;
    Map<QuantityRef> m_ownQuantities; ///< The project's counters and curves.
    std::vector<NameList> m_states; ///< By kind.
    std::vector<Shared<Shape>> m_shapes; ///< The project's own shapes.
    std::map<NameCode, std::size_t> m_shapeListsByCode;
    std::vector<std::vector<ShapeId>> m_shapeLists;
    Map<std::size_t> m_sounds;
    NameList m_soundNames;
    NameList m_tunes;
};

} // namespace sw
