#pragma once

#include "engine/content/Checker.h"
#include "engine/content/Names.h"

namespace sw {

/// Checks any value against its declaration: that a number is in its range, and that a name stands for something.
class ValueChecker : public Checker
{
public:
    ValueChecker(const Names &names, Problems &problems) : Checker(problems), m_names(names) {}

    /// `parent` is the path of the object that holds the value.
    void checkValue(const Value &value, const ValueInfo &info, const std::string &parent);
    void checkValues(const Properties &values, const std::string &parent);

protected:
    const Names &names() const { return m_names; }

    /// Says which rule the values from now on are in.
    void enterRule(Needs has, Trigger trigger);
    Needs has() const { return m_has; }
    Trigger trigger() const { return m_trigger; }

    void checkName(const std::string &name, ValueType type, const std::string &path);
    void checkNeeds(Needs needs, std::string_view word, const std::string &path) const;

private:
    bool isKnown(const std::string &name, ValueType type) const;

    const Names &m_names;
    std::size_t m_unknownNames = 0;
    Needs m_has = Needs::Nothing;
    Trigger m_trigger = Trigger::Start;
};

/// The part of `ValueChecker::checkValue` that needs no names.
void checkNumbers(const Checker &checker, const Value &value, const ValueInfo &info, const std::string &parent);

} // namespace sw
