#include "editor/sentences/PlainParts.h"

#include "editor/levels/Tracks.h"
#include "editor/sentences/FormulaParts.h"
#include "editor/sentences/PlainEffects.h"
#include "editor/sentences/SetValues.h"
#include "editor/sentences/ValueParts.h"
#include "engine/qt/QtText.h"

#include <QRegularExpression>

namespace sw {
namespace {

QString helpOnRow(const PlainEffect &row)
{
    const auto helpOn = [&row](std::string_view variable, std::string_view formula) {
        return (row.verb == Verb::Add ? Text::tr("Adds %2 to %1.") : Text::tr("Sets %1 to %2."))
            .arg(QString::fromUtf8(variable), QString::fromUtf8(formula).replace(QRegularExpression("[#@?]"), "…"));
    };
    const QString first = helpOn(row.variable, row.formula);
    return row.secondVariable.empty() ? first : first + u' ' + helpOn(row.secondVariable, row.secondFormula);
}

/// The part that shows the way. Its menu offers the other ways, and keeps the amount.
Part wayPart(const Editable<Effect> &effect, const PlainReading &reading, const Vocabulary &vocabulary)
{
    const auto options = [=] {
        Options ways;
        for (const PlainEffect &row : plainEffects) {
            if (row.menu != PlainEffect::Menu::None && translated(row.phrase) == translated(reading.row->phrase))
                ways.add(translated(row.way), effect.changed([&](Effect &edited) {
                    writePlain(edited, row, reading.filling, *vocabulary.names);
                }),
                         &row == reading.row);
        }
        return ways;
    };
    return {
        .text = translated(reading.row->way), .look = Part::Look::Value, .options = options, .comesWithItsWords = true};
}

Sentence fillingParts(const Editable<Effect> &effect, const PlainReading &reading, const Vocabulary &vocabulary)
{
    const PlainEffect &row = *reading.row;
    if (row.formula == "?")
        return newValueParts(effect.member(&Effect::values), vocabulary);
    if (reading.filling == Value())
        return {};
    const Editable<Value> filling =
        effect.piece(reading.filling, [&row, names = vocabulary.names](Effect &whole, const Value &other) {
            writePlain(whole, row, other, *names);
        });
    if (row.formula.find('@') != std::string_view::npos)
        return {namePart(as<std::string>(filling), ValueType::Kinds, vocabulary)};
    ValueInfo info = infoOf(Property::By);
    const Range declared = variableOfRow(row, *vocabulary.names).declaration().range;
    info.range = {info.range.min, info.range.max, declared.usualMin, declared.usualMax};
    return amountParts(filling, info, vocabulary);
}

Options optionsIn(PlainEffect::Menu menu, const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    const Names &names = *vocabulary.names;
    Options options;
    for (const PlainEffect &row : plainEffects) {
        if (row.menu != menu)
            continue;
        Value first = row.first;
        if (row.formula == "?")
            first = firstValueFor(variableOfRow(row, names), vocabulary);
        else if (row.formula.find('@') != std::string_view::npos)
            first = likelyKindFor(Property::Target, vocabulary);
        options.add(outlineOf(translated(row.phrase).replace("%2", translated(row.way))),
                    effect.to(effectWith(row, first, names)), false, helpOnRow(row));
    }
    return options;
}

const PlainEffect &rowFor(std::string_view variable, std::string_view formula)
{
    return *std::ranges::find_if(
        plainEffects, [=](const PlainEffect &row) { return row.variable == variable && row.formula == formula; });
}

} // namespace

Sentence plainParts(const Editable<Effect> &effect, const Vocabulary &vocabulary, const Part &words)
{
    const PlainReading reading = plainReadingOf(*effect, *vocabulary.names);
    if (!reading.row)
        return {};
    Part own = words;
    own.help = helpOnRow(*reading.row);
    // Words such as "stop" show no number, so another one is typed on the words themselves.
    if (const QuantityRef variable = variableOfRow(*reading.row, *vocabulary.names);
        reading.filling == Value() && variable.isANumber() && !isFolded(*effect)) {
        const Property amount = amountPropertyOf(effect->verb);
        const auto put = [amount](Effect &whole, const Value &typed) { whole.values.set(amount, typed); };
        own.typing = typingOf(effect.piece(effect->values.value(amount), put), infoOf(Property::By), vocabulary);
    }
    const Sentence parts =
        filled(translated(reading.row->phrase),
               {fillingParts(effect, reading, vocabulary), {wayPart(effect, reading, vocabulary)}}, own);
    if (!effect->values.has(Property::Of))
        return parts;
    const Editable<Properties> values = effect.member(&Effect::values);
    const Part whose{
        .removal = [values] { return values.changed([](Properties &edited) { edited.erase(Property::Of); }); },
        .continues = true};
    return filled(Text::tr("make %1 %2", "a body, and what it is to do"),
                  {filled("%1", fillingsOf(values, Property::Of, vocabulary), whose), parts});
}

Options plainOptions(const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    using enum PlainEffect::Menu;
    Options options;
    options.addSubmenu(Text::tr("Move"), optionsIn(Move, effect, vocabulary));
    options.addSubmenu(Text::tr("Push"), optionsIn(Push, effect, vocabulary));
    options.addSubmenu(Text::tr("Turn or Reverse"), optionsIn(Turn, effect, vocabulary));
    std::ranges::move(optionsIn(Top, effect, vocabulary), std::back_inserter(options));
    options.addSubmenu(Text::tr("Size, Colour or Shape"), optionsIn(Change, effect, vocabulary));
    const Editable<std::string> state =
        effect.piece(std::string(), [names = vocabulary.names](Effect &whole, const std::string &name) {
            whole = effectWith(rowFor("state", "?"), name, *names);
        });
    options.addSubmenu(Text::tr("Go to a State"), nameOptions(state, ValueType::State, vocabulary));
    return options;
}

Options rarePlainOptions(const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    return optionsIn(PlainEffect::Menu::More, effect, vocabulary);
}

Options chargeOptions(const Editable<std::vector<Effect>> &effects, const Vocabulary &vocabulary)
{
    constexpr double speed = 300;
    const Names &names = *vocabulary.names;
    const std::string target = likelyKindFor(Property::Target, vocabulary);
    const auto withHeading = [&](std::string_view formula) {
        std::vector<Effect> all;
        // A body that follows a track would ignore the other effects, so it must leave the track first.
        if (!trackKindsOf(*vocabulary.project).empty())
            all.push_back(effectWith(rowFor("follow.along", "none"), 0.0, names));
        all.push_back(effectWith(rowFor("heading", formula), target, names));
        all.push_back(effectWith(rowFor("speed", "#"), speed, names));
        return effects.to(all);
    };
    Options options;
    options.add(Text::tr("charge at …"), withHeading("direction(@)"), false,
                Text::tr("It leaves any track, turns towards the nearest of a kind, and moves forwards."));
    options.add(Text::tr("flee from …"), withHeading("direction(@) + 180"), false,
                Text::tr("It leaves any track, turns away from the nearest of a kind, and moves forwards."));
    return options;
}

Options steeringOptions(const Editable<std::vector<Effect>> &effects, const Names &names)
{
    const auto onEachAxis = [&](const PlainEffect &across, const PlainEffect &down) {
        const Effect first = effectWith(across, across.first, names);
        const Effect second = effectWith(down, down.first, names);
        Options axes;
        axes.add(translated(plain::sideways), effects.to({first}));
        axes.add(translated(plain::upAndDown), effects.to({second}));
        axes.add(Text::tr("every way"), effects.to({first, second}));
        return axes;
    };
    Options options;
    options.addSubmenu(Text::tr("Move with the Stick or the Arrows"),
                       onEachAxis(rowFor("vx", "stick.x * #"), rowFor("vy", "stick.y * #")));
    options.addSubmenu(Text::tr("Move with the Pointer"),
                       onEachAxis(rowFor("x", "pointer.x"), rowFor("y", "pointer.y")));
    return options;
}

} // namespace sw
