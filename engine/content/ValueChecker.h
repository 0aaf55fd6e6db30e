#pragma once

#include "engine/content/Checker.h"
#include "engine/content/formulas/Parser.h"

namespace sw {

/// Checks any value against its declaration: a number must be in its range, a name must stand for something, and a
/// formula must read only what is available where it stands.
class ValueChecker : public Checker
{
public:
    ValueChecker(const Names &names, Problems &problems) : Checker(problems), m_names(names) {}

    /// `parent` is the path of the object that holds the value.
    void checkValue(const Value &value, const ValueInfo &info, const std::string &parent);
    void checkValues(const Properties &values, const std::string &parent);
    /// Checks the properties of a kind, of a level's override of it, or of one of its bodies. Without a kind, the
    /// properties may name any kind's states.
    void checkValuesOf(std::optional<Kind> kind, const Properties &values, const std::string &parent);

protected:
    /// What the values that are being checked can refer to.
    struct Surroundings {
        Needs has = Needs::Nothing;
        Trigger trigger = Trigger::Start;
        std::optional<Kind> statesOf; ///< The kind whose states the values may name. If empty, any kind's.
        bool hasATarget = false; ///< Whether `it` may be used.
        bool hasAnIndex = false;
    };

    const Names &names() const { return m_names; }
    Surroundings &around() { return m_around; }

    void checkName(const std::string &name, ValueType type, const std::string &path);
    void checkFormula(const std::string &text, Wanted wanted, const std::string &path);
    void checkNeeds(Needs needs, std::string_view word, const std::string &path) const;
    void checkWho(const Who &who, const std::string &path) const;

private:
    bool isKnown(const std::string &name, ValueType type) const;
    std::optional<Problem> whyNot(const Who &who) const;
    std::optional<Problem> whyNot(const Instruction &read, std::string_view text) const;
    std::optional<FormulaMistake> mistakeIn(std::string_view formula, Wanted wanted);
    void checkText(const std::string &text, const std::string &path);

    const Names &m_names;
    std::size_t m_unknownNames = 0;
    Surroundings m_around;
};

/// The part of `ValueChecker::checkValue` that needs no names.
void checkNumbers(const Checker &checker, const Value &value, const ValueInfo &info, const std::string &parent);

} // namespace sw
