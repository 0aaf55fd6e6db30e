#include "engine/arcade/rules/Evaluator.h"

#include "engine/arcade/rules/Keys.h"
#include "engine/arcade/rules/Targets.h"
#include "engine/arcade/rules/Variables.h"
#include "engine/content/formulas/FunctionTable.h"
#include "engine/content/formulas/TextPattern.h"
#include "engine/text/PresetTexts.h"

namespace sw {
namespace {

/// This many instructions take about as long as one step of a budget.
constexpr std::size_t instructionsForAStep = 4;

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

constexpr int mostArguments = 3;
static_assert(std::ranges::max(functionTable, {}, &FunctionInfo::arguments).arguments <= mostArguments &&
              std::ranges::max(quantityTable, {}, &QuantityInfo::numbers).numbers <= mostArguments);

/// Sums and products of values within the limit are finite, so clamping is enough for them.
double withinTheLimit(double value)
{
    return std::min(std::max(value, -limits::value), limits::value);
}

double cut(double value)
{
    return std::isfinite(value) ? withinTheLimit(value) : 0;
}

/// The result has the sign of the divisor.
double remainderOf(double value, double divisor)
{
    const double rest = divisor == 0 ? 0 : std::fmod(value, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

double truthOf(bool holds)
{
    return holds ? 1 : 0;
}

/// The nearest other body of some kinds, for a rule that has a body.
PointTree::Nearest nearestOf(std::size_t selector, Tick &tick, const RuleContext &context)
{
    return tick.census.nearest(selector, context.self(tick.world)->position, context.body, tick.config.field());
}

Vec wayTo(std::uint32_t index, const Tick &tick, const RuleContext &context)
{
    return tick.config.field().offset(tick.placeOf(*context.self(tick.world)), tick.placeOf(tick.world.bodies[index]));
}

double distanceToTheNearest(std::size_t selector, Tick &tick, const RuleContext &context)
{
    const PointTree::Nearest nearest = nearestOf(selector, tick, context);
    if (!nearest.index)
        return limits::value;
    if (tick.world.revision < revision::distanceAtTheContact)
        return std::sqrt(nearest.distanceSquared);
    return length(wayTo(*nearest.index, tick, context));
}

double directionOfTheNearest(std::size_t selector, Tick &tick, const RuleContext &context)
{
    const std::optional<std::uint32_t> nearest = nearestOf(selector, tick, context).index;
    return heading(nearest ? wayTo(*nearest, tick, context) : Vec(0, 0));
}

/// `numbers` are the quantity's arguments.
double quantityOfTheGame(QuantityRef ref, const double *numbers, Tick &tick, const RuleContext &context, Random &random)
{
    const LevelConfig &config = tick.config;
    const Body *self = context.self(tick.world);
    switch (ref.quantity) {
    case Quantity::Impact:
        // Older revisions record no impact. Their rules read the body's speed here, and the upgrade renamed that
        // `impact`.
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
        return distanceToTheNearest(ref.index, tick, context);
    case Quantity::Direction:
        return directionOfTheNearest(ref.index, tick, context);
    case Quantity::At:
        return tick.census.covering(ref.index, {numbers[0], numbers[1]}, context.body, tick.now.value_or(1), config);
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

/// Returns `missing` if the quantity's body is not there. `numbers` are the quantity's arguments.
double valueOf(const Instruction &instruction, const double *numbers, Tick &tick, const RuleContext &context,
               Random &random)
{
    const QuantityInfo &info = infoOf(instruction.quantity.quantity);
    if (info.holder == Holder::Body) {
        const bool isItsOwn = instruction.who.value_or(Who()).which == Who::Which::Self;
        const std::uint32_t index = isItsOwn ? nobody : bodyOf(*instruction.who, tick, context);
        const Body *body =
            isItsOwn ? context.self(tick.world) : (index == nobody ? nullptr : &tick.world.bodies[index]);
        return body ? cut(quantityOf(*body, instruction.quantity, tick)) : missing;
    }
    if (info.needsABody && !context.self(tick.world))
        return missing;
    if (info.holder == Holder::Player)
        return cut(quantityOfAPlayer(instruction, tick, context));
    return cut(quantityOfTheGame(instruction.quantity, numbers, tick, context, random));
}

/// A stack machine that runs a program for `width` consecutive bodies at once. Each entry of its stack is a row with
/// one value for each body. A width of 1 serves a single body, or a rule with no body.
template <std::size_t width>
class Machine
{
public:
    using Row = std::array<double, width>;

    Machine(Tick &tick, std::span<const RuleContext, width> contexts, Random &random)
        : m_tick(tick), m_contexts(contexts), m_random(random)
    {
    }

    /// Null if the formula reads a body that is not there.
    const Row *run(const Formula &formula)
    {
        m_tick.budget.spend(static_cast<std::int64_t>(formula.program.size() / instructionsForAStep * width));
        Row *end = m_stack.data();
        for (const Instruction &instruction : formula.program) {
            end = carryOut(instruction, end);
            if (!end)
                return nullptr;
        }
        change(end, [](double a) { return a + 0.0; }); // Adding zero turns -0 into +0.
        return end - 1;
    }

private:
    // Each of these takes the end of the stack, and returns its new end.

    template <class Apply>
    static Row *change(Row *end, Apply apply)
    {
        for (double &value : end[-1])
            value = apply(value);
        return end;
    }

    template <class Apply>
    static Row *combine(const Instruction &instruction, Row *end, Apply apply)
    {
        if (instruction.hasNumber)
            return change(end, [apply, number = instruction.number](double a) { return apply(a, number); });
        for (std::size_t i = 0; i < width; ++i)
            end[-2][i] = apply(end[-2][i], end[-1][i]);
        return end - 1;
    }

    /// Replaces the last `count` rows with one row. Its value for body i is `apply(i, arguments)`, where the arguments
    /// are that body's values in those rows.
    template <class Apply>
    static Row *call(int count, Row *end, Apply apply)
    {
        Row *first = end - count;
        for (std::size_t i = 0; i < width; ++i) {
            std::array<double, mostArguments> arguments{};
            for (int argument = 0; argument < mostArguments; ++argument)
                arguments[argument] = argument < count ? first[argument][i] : 0;
            (*first)[i] = apply(i, arguments.data());
            if (std::isnan((*first)[i]))
                return nullptr;
        }
        return first + 1;
    }

    Row *read(const Instruction &instruction, Row *end)
    {
        const Quantity quantity = instruction.quantity.quantity;
        // Most of what formulas read is their own body's place and velocity.
        if (const Body *first = m_contexts[0].self(m_tick.world);
            first && !instruction.who && isPlaceOrVelocity(quantity)) {
            copyPlaceOrVelocity({first, width}, quantity, m_tick, end->data());
            return end + 1;
        }
        return call(infoOf(quantity).numbers, end, [&](std::size_t i, const double *numbers) {
            return valueOf(instruction, numbers, m_tick, m_contexts[i], m_random);
        });
    }

    Row *carryOut(const Instruction &instruction, Row *end)
    {
        switch (instruction.operation) {
        case Operation::Number:
            end->fill(instruction.number);
            return end + 1;
        case Operation::Quantity:
            return read(instruction, end);
        case Operation::Function: {
            const FunctionInfo &function = functionTable[instruction.function];
            return call(function.arguments, end,
                        [&function](std::size_t, const double *arguments) { return function.apply(arguments); });
        }
        case Operation::Negate:
            return change(end, [](double a) { return -a; });
        case Operation::Not:
            return change(end, [](double a) { return truthOf(a == 0); });
        case Operation::Add:
            return combine(instruction, end, [](double a, double b) { return withinTheLimit(a + b); });
        case Operation::Subtract:
            return combine(instruction, end, [](double a, double b) { return withinTheLimit(a - b); });
        case Operation::Multiply:
            return combine(instruction, end, [](double a, double b) { return withinTheLimit(a * b); });
        case Operation::Divide:
            return combine(instruction, end, [](double a, double b) { return cut(a / b); });
        case Operation::Remainder:
            return combine(instruction, end, remainderOf);
        case Operation::And:
            return combine(instruction, end, [](double a, double b) { return truthOf(a != 0 && b != 0); });
        case Operation::Or:
            return combine(instruction, end, [](double a, double b) { return truthOf(a != 0 || b != 0); });
        case Operation::Compare:
            break;
        }
        return combine(instruction, end,
                       [&instruction](double a, double b) { return truthOf(compare(a, instruction.comparison, b)); });
    }

    Tick &m_tick;
    std::span<const RuleContext, width> m_contexts;
    Random &m_random;
    std::array<Row, 2 * limits::formulaParts + 2> m_stack; ///< Doubled because a random range joins two formulas.
};

} // namespace

double valueOrNaN(const Formula &formula, Tick &tick, const RuleContext &context, Random &random)
{
    // Most conditions and amounts are one word, which needs no stack.
    if (formula.program.size() == 1 && formula.program[0].operation == Operation::Quantity)
        return valueOf(formula.program[0], nullptr, tick, context, random) + 0.0;
    Machine<1> machine(tick, std::span<const RuleContext, 1>(&context, 1), random);
    const Machine<1>::Row *result = machine.run(formula);
    return result ? result->front() : missing;
}

std::array<double, batchSize> evaluate(const Formula &formula, Tick &tick, const Batch &batch)
{
    return *Machine<batchSize>(tick, batch, tick.world.random).run(formula);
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
