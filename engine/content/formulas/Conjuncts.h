#pragma once

#include "engine/content/Names.h"

namespace sw {

/// A rule's conditions, with each `a and b` as the two that it joins. They are tested in this form, so that a refusal
/// can name the one that failed. One that draws a random number stays whole, since it is always worked out to its end.
std::vector<Condition> conjunctsOf(const std::vector<Condition> &conditions, const Names &names);

/// One of the tests that `and`, `or` and `not` join.
struct Term {
    Condition condition;
    bool isNegated = false; ///< The whole is helped by its failing.
};

/// From left to right. A condition that joins nothing is its own only term.
std::vector<Term> termsOf(const Condition &condition, const Names &names);

} // namespace sw
