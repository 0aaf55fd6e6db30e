#include "engine/arcade/rules/Evaluator.h"

#include "engine/arcade/rules/Keys.h"
#include "engine/arcade/rules/Targets.h"
#include "engine/arcade/rules/Variables.h"
#include "engine/content/formulas/FunctionTable.h"
#include "engine/content/formulas/TextPattern.h"
#include "engine/text/PresetTexts.h"

namespace sw {
namespace {

/// So many instructions take about as long as one step of a budget.
constexpr std::size_t instructionsForAStep = 4;

double cut(double value)
{
    if (std::abs(value) <= limits::value) [[likely]]
        return value;
    return std::isfinite(value) ? std::copysign(limits::value, value) : 0;
}

/// It has the sign of the divisor.
double remainderOf(double value, double divisor)
{
    const double rest = divisor == 0 ? 0 : std::fmod(value, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

double truthOf(bool holds)
{
    return holds ? 1 : 0;
}

/// The way from the rule's body to the nearest other one of some kinds.
std::optional<Vec> wayToTheNearest(std::size_t selector, const Body &self, Tick &tick)
{
    const Field field = tick.config.field();
    const std::optional<std::uint32_t> nearest = tick.census.nearest(selector, self.position, self.id, field).index;
    return nearest ? std::optional(field.offset(tick.placeOf(self), tick.placeOf(tick.world.bodies[*nearest])))
                   : std::nullopt;
}

double distanceToTheNearest(std::size_t selector, const Body &self, Tick &tick)
{
    if (tick.world.revision < revision::distanceAtTheContact)
        return std::min(
            std::sqrt(tick.census.nearest(selector, self.position, self.id, tick.config.field()).distanceSquared),
            limits::value);
    const std::optional<Vec> way = wayToTheNearest(selector, self, tick);
    return way ? length(*way) : limits::value;
}

/// `numbers` are those in its brackets.
double quantityOfTheGame(QuantityRef ref, const double *numbers, Tick &tick, const RuleContext &context, Random &random)
{
    const LevelConfig &config = tick.config;
    const Body *self = context.self(tick.world);
    switch (ref.quantity) {
    case Quantity::Impact:
        // An older revision has none. The upgrade wrote this word where its rules read the speed.
        return context.impact.value_or(length(self->velocity));
    case Quantity::Index:
        return context.index;
    case Quantity::Time:
        return toSeconds(tick.levelTicks);
    case Quantity::Players:
        return static_cast<double>(tick.world.players.size());
    case Quantity::Count:
        return tick.census.count(ref.index);
    case Quantity::Distance:
        return distanceToTheNearest(ref.index, *self, tick);
    case Quantity::Direction:
        return heading(wayToTheNearest(ref.index, *self, tick).value_or(Vec(0, 0)));
    case Quantity::At:
        return tick.census.covering(ref.index, {numbers[0], numbers[1]}, self ? self->id : BodyId::None,
                                    tick.now.value_or(1), config);
    case Quantity::AngleTo:
        return heading(config.field().offset(tick.placeOf(*self), {numbers[0], numbers[1]}));
    case Quantity::Random:
        return random.between(numbers[0], numbers[1]);
    case Quantity::BuiltInCurve:
        return config.difficulty(static_cast<CurveId>(ref.index), tick.world);
    case Quantity::OwnCurve: {
        const Curve &curve = config.ownCurves[ref.index].curve;
        return curve.at(config.progressOn(curve, tick.world));
    }
    default:
        return read(tick, {ref});
    }
}

double quantityOfAPlayer(const Instruction &instruction, Tick &tick, const RuleContext &context)
{
    const std::optional<std::size_t> player = playerOf(instruction.who, tick, context);
    if (!player)
        return 0;
    if (infoOf(instruction.quantity.quantity).changes)
        return read(tick, {instruction.quantity, static_cast<std::uint32_t>(*player)});
    return !instruction.who && isSpare(context, tick.world) ? 0 : inputOf(instruction.quantity.quantity, *player, tick);
}

/// Replaces the numbers in a quantity's brackets, which are the last on the stack, with its value. Returns the new end
/// of the stack, or null if the quantity's body is not there.
double *pushQuantity(const Instruction &instruction, double *end, Tick &tick, const RuleContext &context,
                     Random &random)
{
    const QuantityInfo &info = infoOf(instruction.quantity.quantity);
    end -= info.numbers;
    if (info.holder == Holder::Body) {
        const bool isItsOwn = instruction.who.value_or(Who()).which == Who::Which::Self;
        const std::uint32_t index = isItsOwn ? nobody : bodyOf(*instruction.who, tick, context);
        const Body *body =
            isItsOwn ? context.self(tick.world) : (index == nobody ? nullptr : &tick.world.bodies[index]);
        if (!body)
            return nullptr;
        *end = cut(quantityOf(*body, instruction.quantity, tick));
    } else if (info.needsABody && !context.self(tick.world)) {
        return nullptr;
    } else if (info.holder == Holder::Player) {
        *end = cut(quantityOfAPlayer(instruction, tick, context));
    } else {
        *end = cut(quantityOfTheGame(instruction.quantity, end, tick, context, random));
    }
    return end + 1;
}

} // namespace

std::optional<double> evaluate(const Formula &formula, Tick &tick, const RuleContext &context, Random &random)
{
    tick.budget.spend(static_cast<std::int64_t>(formula.program.size() / instructionsForAStep));
    // A random range is two formulas. The value on top of the stack is kept apart, so that it stays in a register.
    std::array<double, 2 * limits::formulaParts + 2> stack;
    double *end = stack.data();
    double top = 0;
    const Body *self = context.self(tick.world);
    for (const Instruction &instruction : formula.program) {
        const auto push = [&](double value) { *end++ = std::exchange(top, value); };
        const auto combine = [&](auto operation) {
            top = instruction.hasNumber ? operation(top, instruction.number) : operation(*--end, top);
        };
        switch (instruction.operation) {
        case Operation::Number:
            push(instruction.number);
            break;
        case Operation::Quantity:
            // Most of what formulas read is their own body's place and velocity.
            if (const Quantity quantity = instruction.quantity.quantity;
                isPlaceOrVelocity(quantity) && !instruction.who && self) {
                push(placeOrVelocityOf(*self, quantity, tick));
                break;
            }
            *end++ = top;
            end = pushQuantity(instruction, end, tick, context, random);
            if (!end)
                return {};
            top = *--end;
            break;
        case Operation::Function: {
            const FunctionInfo &function = functionTable[instruction.function];
            *end = top;
            end -= function.arguments - 1;
            top = function.apply(end);
            break;
        }
        case Operation::Negate:
            top = -top;
            break;
        case Operation::Not:
            top = truthOf(top == 0);
            break;
        case Operation::Add:
            combine([](double a, double b) { return cut(a + b); });
            break;
        case Operation::Subtract:
            combine([](double a, double b) { return cut(a - b); });
            break;
        case Operation::Multiply:
            combine([](double a, double b) { return cut(a * b); });
            break;
        case Operation::Divide:
            combine([](double a, double b) { return b == 0 ? 0 : cut(a / b); });
            break;
        case Operation::Remainder:
            combine(remainderOf);
            break;
        case Operation::And:
            combine([](double a, double b) { return truthOf(a != 0 && b != 0); });
            break;
        case Operation::Or:
            combine([](double a, double b) { return truthOf(a != 0 || b != 0); });
            break;
        case Operation::Compare:
            combine([&instruction](double a, double b) { return truthOf(compare(a, instruction.comparison, b)); });
            break;
        }
    }
    return top + 0.0; // Adding zero turns -0 into +0.
}

double evaluateAs(Property property, const Formula &formula, Tick &tick, const RuleContext &context)
{
    const Range &range = infoOf(property).range;
    return std::clamp(evaluate(formula, tick, context).value_or(0), range.min, range.max);
}

RuleText evaluate(const CompiledText &text, Tick &tick, const RuleContext &context)
{
    RuleText filled{text.pattern};
    Random random = tick.world.random;
    for (const Formula &formula : text.formulas)
        filled.values.push_back(evaluate(formula, tick, context, random).value_or(0));
    return filled;
}

std::string RuleText::filledIn() const
{
    return TextPattern(shownText(pattern)).filledWith(values);
}

} // namespace sw
