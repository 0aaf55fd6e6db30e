#pragma once

#include "engine/content/Names.h"

namespace sw {

/// A rule's conditions, with each `a and b` split into two. They are tested in this form, so that the log can name the
/// part that failed. A condition that draws a random number is not split, since it must always be evaluated in full.
std::vector<Condition> conjunctsOf(const std::vector<Condition> &conditions, const Names &names);

/// One of the tests that `and`, `or` and `not` join.
struct Term {
    Condition condition;
    bool isNegated = false; ///< The term is under a `not`, so the condition needs it to be false.
};

/// A condition's terms, from left to right. A condition without `and`, `or` or `not` is a single term.
std::vector<Term> termsOf(const Condition &condition, const Names &names);

} // namespace sw
