#include "engine/content/formulas/Formula.h"

namespace sw {

Formula Formula::of(double number)
{
    return {{{.number = number}}};
}

Formula Formula::between(const Formula &least, const Formula &most)
{
    Formula both = least;
    if (least.constant() && least.constant() == most.constant())
        return both;
    both.program.insert(both.program.end(), most.program.begin(), most.program.end());
    both.program.push_back({.operation = Operation::Quantity, .quantity = {Quantity::Random}});
    return both;
}

std::optional<Vec> Formula::range() const
{
    const bool isOne = program.size() == 3 && program[0].operation == Operation::Number &&
                       program[1].operation == Operation::Number && reads(Quantity::Random);
    return isOne ? std::optional(Vec(program[0].number, program[1].number)) : std::nullopt;
}

const Instruction *Formula::soleQuantity() const
{
    return program.size() == 1 && program[0].operation == Operation::Quantity ? program.data() : nullptr;
}

bool Formula::reads(Quantity quantity) const
{
    return std::ranges::any_of(program, [quantity](const Instruction &instruction) {
        return instruction.operation == Operation::Quantity && instruction.quantity.quantity == quantity;
    });
}

} // namespace sw
