#include "editor/sentences/ReportText.h"

#include "editor/handles/Viewport.h"
#include "editor/sentences/ConditionParts.h"
#include "editor/widgets/NumberField.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

QString reportedNumber(double value)
{
    return value >= limits::value ? QString("∞") : shownNumber(value);
}

} // namespace

QString refusalText(const Condition &stated, const RuleReport &report, const Names &names)
{
    const Condition condition = asAComparison(stated, names);
    const auto *formula = std::get_if<std::string>(&condition.value);
    const QString left = formula ? nameText(*formula, ValueType::Variable, names) : shownNumber(report.value);
    if (!condition.comparison)
        return Text::tr("“%1” did not hold").arg(left);
    if (comparesStates(condition, names)) {
        return condition.comparison == Comparison::Equal
                   ? Text::tr("%1 was %2, not %3", "a state's name, and two states")
                         .arg(left, stateText(report.value, names), stateText(report.bound, names))
                   : Text::tr("%1 was %2", "a state's name, and a state").arg(left, stateText(report.value, names));
    }
    // With as few places as still show which side of the bound it was on.
    double value = report.value;
    for (const double step : {0.001, 0.01, 0.1, 1.0}) {
        if (const double rounded = roundTo(report.value, step);
            (rounded <=> report.bound) == (report.value <=> report.bound))
            value = rounded;
    }
    return Text::tr("%1 was %2, not %3 %4", "a quantity, its value, a comparison and a number")
        .arg(left, reportedNumber(value), labelOf(comparisonTable, *condition.comparison),
             reportedNumber(report.bound));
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
