// What can be wrong with a formula, or with the way in which a rule uses one. ProblemCode.h has the other problems.
#pragma once

#include "engine/content/ProblemCode.h"

namespace sw::problem {

inline constexpr ProblemCode atColumn{Label::tr("column %1: %2")};
inline constexpr ProblemCode endsEarly{Label::tr("the formula ends where it needs %1")};
inline constexpr ProblemCode unexpected{Label::tr("expected %1, but found \"%2\"")};
inline constexpr ProblemCode openQuote{Label::tr("this quote is never closed")};
inline constexpr ProblemCode foreignSign{Label::tr("formulas have no %1; write %2")};
inline constexpr ProblemCode decimalComma{Label::tr("write a decimal with a point, as in 0.5")};
inline constexpr ProblemCode hugeNumber{Label::tr("%1 is above the greatest number, 1000000000000")};
inline constexpr ProblemCode chainedComparison{
    Label::tr("comparisons cannot be chained; join two with \"and\", as in 0 < x and x < 9")};
inline constexpr ProblemCode argumentCount{Label::tr("the number of arguments to \"%1\" must be %2, not %3")};
inline constexpr ProblemCode functionAlone{Label::tr("\"%1\" is a function, and needs its arguments in brackets")};
inline constexpr ProblemCode needsQuotes{Label::tr("within a formula, the name \"%1\" needs single quotes: %2")};
inline constexpr ProblemCode bodyForANumber{
    Label::tr("\"%1\" is a body and not a number; say what of it you mean, as in %2.x")};
inline constexpr ProblemCode notANumber{Label::tr("\"%1\" is not a number, so a formula cannot read it")};
inline constexpr ProblemCode stateIsNoNumber{
    Label::tr("a state is not a number; compare it with a state's name, by == or !=")};
inline constexpr ProblemCode openBrace{Label::tr("this brace is never closed; write {{ for a brace itself")};
inline constexpr ProblemCode strayBrace{Label::tr("this brace was never opened; write }} for a brace itself")};
inline constexpr ProblemCode noTarget{
    Label::tr("\"it\" is the body that a \"set\" or an \"add\" changes, and there is none here")};
inline constexpr ProblemCode noIndex{Label::tr("only a \"spawn\" has an index, which counts its new bodies")};

} // namespace sw::problem
