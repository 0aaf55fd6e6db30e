// Turns a formula's text into a program. The validator, the rules' compiler and the editor all ask here, so they cannot
// disagree on what a text means.
#pragma once

#include "engine/content/Names.h"
#include "engine/content/Problem.h"
#include "engine/content/formulas/Formula.h"
#include "engine/content/formulas/Tokens.h"

namespace sw {

struct FormulaMistake {
    std::size_t offset = 0; ///< In bytes.
    Problem cause;

    /// The mistake as a problem that reads "column 7: ...". `text` is the formula's text.
    Problem inText(std::string_view text) const;
};

struct ParsedFormula {
    /// A number, or a name that the project gives.
    struct Piece {
        enum class Type { Number, Kind, Counter, Curve, State };

        Type type = Type::Number;
        TextSpan span;
        std::string name;
        double number = 0;
        bool isBare = false; ///< It is the whole text, or all after `count:`, and so needs no quotes.
    };

    /// Where the formula divides, if the whole formula is one comparison.
    struct Split {
        TextSpan sign;
        std::size_t firstOfTheRight = 0; ///< The index of the right side's first instruction.
    };

    Formula formula; ///< The constant 0 if there is a mistake.
    std::optional<FormulaMistake> mistake; ///< The first mistake.
    std::vector<Piece> pieces; ///< From left to right.
    std::optional<Split> split;
    bool isAState = false;
};

enum class Wanted {
    Number,
    NumberOrState, ///< The left side of a condition.
    State,
    Variable, ///< One quantity of any type, as `set` takes it.
};

ParsedFormula parseFormula(std::string_view text, const Names &names, Wanted wanted = Wanted::Number);

/// The quantity that a `set` or an `add` names, if it is one.
std::optional<Instruction> parseVariable(std::string_view text, const Names &names);

} // namespace sw
