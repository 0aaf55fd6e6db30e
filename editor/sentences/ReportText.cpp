#include "editor/sentences/ReportText.h"

#include "editor/handles/Viewport.h"
#include "editor/sentences/ConditionParts.h"
#include "editor/sentences/PlainConditions.h"
#include "editor/widgets/NumberField.h"
#include "engine/content/formulas/Conjuncts.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

QString reportedNumber(double value)
{
    return value >= limits::value ? QString("∞") : shownNumber(value);
}

Comparison oppositeOf(Comparison comparison)
{
    using enum Comparison;
    return std::array{AtLeast, More, Unequal, Equal, Less, AtMost}[static_cast<std::size_t>(comparison)];
}

QString readingText(const Term &term, const RuleReport::Reading &reading, const Names &names)
{
    const Condition condition = asAComparison(term.condition, names);
    // A term is reported when it did not go as needed, so one under `not` is reported when it held.
    if (const QString plain = plainOutcomeText(condition, term.isNegated, names); !plain.isEmpty())
        return plain;
    const auto *formula = std::get_if<std::string>(&condition.value);
    const QString left = formula ? nameText(*formula, ValueType::Variable, names) : shownNumber(reading.value);
    const Comparison stated = condition.comparison.value_or(Comparison::Unequal);
    const Comparison needed = term.isNegated ? oppositeOf(stated) : stated;
    const bool ofStates = condition.comparison && comparesStates(condition, names);
    if (!condition.comparison || needed == Comparison::Unequal) {
        return Text::tr("%1 was %2", "a quantity, and its value")
            .arg(left, ofStates ? stateText(reading.value, names) : reportedNumber(reading.value));
    }
    if (ofStates) {
        return Text::tr("%1 was %2, not %3", "a state's name, and two states")
            .arg(left, stateText(reading.value, names), stateText(reading.bound, names));
    }
    // Show the value with as few places as still tell which side of the bound it was on.
    double value = reading.value;
    for (const double step : {0.001, 0.01, 0.1, 1.0}) {
        if (const double rounded = roundTo(reading.value, step);
            (rounded <=> reading.bound) == (reading.value <=> reading.bound))
            value = rounded;
    }
    return Text::tr("%1 was %2, not %3 %4", "a quantity, its value, a comparison and a number")
        .arg(left, reportedNumber(value), labelOf(comparisonTable, needed), reportedNumber(reading.bound));
}

} // namespace

QString refusalText(const Condition &stated, const RuleReport &report, const Names &names)
{
    const std::vector<Term> terms = termsOf(stated, names);
    QStringList texts;
    for (const RuleReport::Reading &reading : std::span(report.readings).first(report.readingCount)) {
        if (reading.term < terms.size())
            texts += readingText(terms[reading.term], reading, names);
    }
    return texts.join("; ");
}

QString missingText(const Who &who, const Names &names)
{
    if (!who.isOfAKind())
        return Text::tr("the body for “%1” is not there").arg(labelOf(whoTable, who.which));
    for (const std::string &name : names.all(ValueType::Kinds)) {
        if (names.selector(name) == who.selector)
            return Text::tr("there is no %1", "a kind").arg(bareName(name));
    }
    return Text::tr("a body that it reads is not there");
}

QString stateText(double code, const Names &names)
{
    for (const std::string &state : names.all(ValueType::State)) {
        if (nameCode(state) == code)
            return QString::fromStdString(state);
    }
    return Text::tr("none");
}

} // namespace sw
