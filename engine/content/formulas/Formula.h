// A formula, parsed into a flat program for a stack machine, with every name resolved. It has no jumps, so it costs one
// step for each instruction. arcade/rules/Evaluator.cpp runs it, and docs/rules.md gives its grammar.
#pragma once

#include "engine/content/formulas/QuantityTable.h"
#include "engine/content/formulas/Who.h"

namespace sw {

// clang-format off
enum class Operation : std::uint8_t {
    Number, Quantity, Function, Negate, Not,
    Add, Subtract, Multiply, Divide, Remainder, And, Or, Compare,
};
// clang-format on

struct Instruction {
    Operation operation = Operation::Number;
    Comparison comparison = Comparison::Less;
    bool hasNumber = false; ///< The right side of the operator is `number`, and is not on the stack.
    std::uint8_t function = 0; ///< An index in `functionTable`.
    std::uint32_t offset = 0; ///< The position of its word in the text, in bytes.
    double number = 0;
    QuantityRef quantity;
    std::optional<Who> who; ///< Whose quantity it is. The default is the rule's body or player.
};

struct Formula {
    static Formula of(double number);
    /// A random number between two others.
    static Formula between(const Formula &least, const Formula &most);

    std::vector<Instruction> program;

    /// The formula's value, if it is just a number.
    std::optional<double> constant() const
    {
        const bool isOne = program.size() == 1 && program[0].operation == Operation::Number;
        return isOne ? std::optional(program[0].number) : std::nullopt;
    }
    /// The two bounds, if the formula is just a random number between two constants.
    std::optional<Vec> range() const;
    /// The only instruction, if the formula is just one quantity.
    const Instruction *soleQuantity() const;
    bool reads(Quantity quantity) const;
};

constexpr bool compare(double value, Comparison comparison, double bound)
{
    switch (comparison) {
    case Comparison::Less:
        return value < bound;
    case Comparison::AtMost:
        return value <= bound;
    case Comparison::Equal:
        return value == bound;
    case Comparison::Unequal:
        return value != bound;
    case Comparison::AtLeast:
        return value >= bound;
    case Comparison::More:
        break;
    }
    return value > bound;
}

} // namespace sw
