#include "editor/sentences/PlainConditions.h"

#include "editor/sentences/FormulaParts.h"
#include "editor/sentences/ValueParts.h"
#include "engine/content/ValueText.h"
#include "engine/content/formulas/Tokens.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// Whether a condition asks for its left side to be other than 0 (true) or to be 0 (false). None if it asks for more.
std::optional<bool> asksForAny(const Condition &condition)
{
    using enum Comparison;
    if (!condition.comparison)
        return true;
    if (condition.bound == Value(0.0) && (condition.comparison == More || condition.comparison == Unequal))
        return true;
    if (condition.bound == Value(1.0) && condition.comparison == AtLeast)
        return true;
    if (condition.bound == Value(0.0) && condition.comparison == Equal)
        return false;
    return {};
}

struct HeldKey {
    GameKey key = GameKey::Fire;
    bool isHeld = true;
};

/// A stick that is pushed farther than this counts as a held key.
constexpr double halfway = 0.5;

Condition conditionFor(const HeldKey &held)
{
    using enum Comparison;
    using enum GameKey;
    if (held.key == Fire || held.key == Special)
        return {held.key == Fire ? "fire" : "special", Equal, held.isHeld ? 1.0 : 0.0};
    const std::string axis = held.key == Left || held.key == Right ? "stick.x" : "stick.y";
    if (held.key == Left || held.key == Up)
        return {axis, held.isHeld ? Less : AtLeast, -halfway};
    return {axis, held.isHeld ? More : AtMost, halfway};
}

std::optional<HeldKey> heldKeyIn(const Condition &condition, const Names &names)
{
    // A counter of the project's may hide the word.
    const auto *name = std::get_if<std::string>(&condition.value);
    const std::optional<QuantityRef> read = name ? names.quantity(*name) : std::nullopt;
    if (!read || infoOf(read->quantity).key != *name)
        return {};
    for (std::size_t i = 0; i < keyChoices.size(); ++i) {
        for (const bool isHeld : {true, false}) {
            const HeldKey held{static_cast<GameKey>(i), isHeld};
            const Condition usual = conditionFor(held);
            const bool isAButton = held.key >= GameKey::Fire;
            if (condition == usual || (isAButton && condition.value == usual.value && asksForAny(condition) == isHeld))
                return held;
        }
    }
    return {};
}

Sentence heldKeyParts(const Editable<HeldKey> &held, const Part &words)
{
    const Editable<double> key = held.piece(choiceValue(held->key), [](HeldKey &whole, double chosen) {
        whole.key = static_cast<GameKey>(static_cast<int>(chosen));
    });
    const Editable<double> state =
        held.piece(held->isHeld ? 0.0 : 1.0, [](HeldKey &whole, double chosen) { whole.isHeld = chosen == 0; });
    static constexpr std::array states{Choice{"", Label::tr("held", "a key")}, Choice{"", Label::tr("not held")}};
    return filled(Text::tr("the %1 key is %2", "a key, and whether it is held"),
                  {{choicePart(key, keyChoices)}, {choicePart(state, states)}}, words);
}

/// The places at which a body can look for another. A key is the point as a formula, with a # for the distance.
constexpr std::array placesNearby{
    Choice{"x + sin(angle) * #, y - cos(angle) * #", Label::tr("ahead", "a place near a body")},
    Choice{"x - cos(angle) * #, y - sin(angle) * #", Label::tr("to the left of its nose")},
    Choice{"x + cos(angle) * #, y + sin(angle) * #", Label::tr("to the right of its nose")},
    Choice{"x - #, y", Label::tr("to its left")},
    Choice{"x + #, y", Label::tr("to its right")},
    Choice{"x, y - #", Label::tr("above it")},
    Choice{"x, y + #", Label::tr("below it")},
    Choice{"x, y", Label::tr("where it is")}};

struct LookAround {
    std::string kind;
    double place = 0; ///< The index in `placesNearby`.
    double distance = 40;
    bool finds = true;

    std::string_view point() const { return placesNearby[static_cast<std::size_t>(place)].key; }
    bool hasADistance() const { return point().find('#') != std::string_view::npos; }
};

std::string formulaFor(const LookAround &look)
{
    const QString point =
        QString::fromUtf8(look.point()).replace('#', QString::fromStdString(numberText(look.distance)));
    return "at(" + spelledInAFormula(look.kind) + ", " + point.toStdString() + ')';
}

Condition conditionFor(const LookAround &look)
{
    return {formulaFor(look), look.finds ? Comparison::More : Comparison::Equal, 0.0};
}

/// Reads the kind and the distance from the condition's text, and finds the place for which they would be written as
/// that text.
std::optional<LookAround> lookAroundIn(const Condition &condition)
{
    const auto *text = std::get_if<std::string>(&condition.value);
    const std::vector<Token> tokens = tokensOf(text ? *text : std::string());
    const std::optional<bool> finds = asksForAny(condition);
    if (!finds || tokens.size() < 3 || !tokens[0].is("at") || !tokens[2].isAName())
        return {};
    LookAround look{.kind = tokens[2].text, .finds = *finds};
    if (const auto number = std::ranges::find(tokens, Token::Type::Number, &Token::type); number != tokens.end())
        look.distance = number->number;
    for (std::size_t place = 0; place < placesNearby.size(); ++place) {
        look.place = static_cast<double>(place);
        if (std::ranges::equal(tokens, tokensOf(formulaFor(look)), &Token::isLike))
            return look;
    }
    return {};
}

Sentence lookAroundParts(const Editable<LookAround> &look, const Vocabulary &vocabulary, const Part &words)
{
    const Editable<double> outcome =
        look.piece(look->finds ? 0.0 : 1.0, [](LookAround &whole, double chosen) { whole.finds = chosen == 0; });
    static constexpr std::array outcomes{Choice{"", Label::tr("finds")}, Choice{"", Label::tr("does not find")}};
    Sentence place{choicePart(look.member(&LookAround::place), placesNearby)};
    if (look->hasADistance()) {
        ValueInfo info = infoOf(Property::By);
        info.range = {0, limits::value, 0, 100};
        place = filled(Text::tr("%1 %2", "a distance, and a place near a body"),
                       {{numberPart(look.member(&LookAround::distance), info)}, place});
    }
    return filled(Text::tr("it %1 %2 %3", "finds or does not find; a kind; a place"),
                  {{choicePart(outcome, outcomes)},
                   {namePart(look.member(&LookAround::kind), ValueType::Kinds, vocabulary)},
                   place},
                  words);
}

template <class Plain>
Editable<Plain> editedAs(const Editable<Condition> &condition, Plain plain)
{
    return condition.piece(std::move(plain), [](Condition &whole, const Plain &other) { whole = conditionFor(other); });
}

} // namespace

Sentence plainConditionParts(const Editable<Condition> &condition, const Vocabulary &vocabulary, const Part &words)
{
    if (const std::optional<HeldKey> held = heldKeyIn(*condition, *vocabulary.names))
        return heldKeyParts(editedAs(condition, *held), words);
    if (const std::optional<LookAround> look = lookAroundIn(*condition))
        return lookAroundParts(editedAs(condition, *look), vocabulary, words);
    return {};
}

Options plainConditionOptions(const Editable<Condition> &condition, const Vocabulary &vocabulary)
{
    Options keys;
    for (std::size_t i = 0; i < keyChoices.size(); ++i)
        keys.add(translated(keyChoices[i].label), condition.to(conditionFor(HeldKey{static_cast<GameKey>(i)})));
    // With no kind of the project's own to look for, a body most likely looks for walls.
    std::string kind = likelyKindFor(Property::With, vocabulary);
    if (findBuiltIn(kind))
        kind = vocabulary.project->nameOf(Kind::Wall);
    Options places;
    for (std::size_t i = 0; i < placesNearby.size(); ++i) {
        const LookAround look{kind, static_cast<double>(i)};
        places.add(translated(placesNearby[i].label), condition.to(conditionFor(look)));
    }
    Options options;
    options.addSubmenu(Text::tr("A Key Is Held"), std::move(keys));
    options.addSubmenu(Text::tr("It Finds a Body"), std::move(places));
    return options;
}

QString plainOutcomeText(const Condition &condition, bool held, const Names &names)
{
    if (const std::optional<HeldKey> key = heldKeyIn(condition, names)) {
        return (key->isHeld == held ? Text::tr("the %1 key was held") : Text::tr("the %1 key was not held"))
            .arg(labelOf(keyChoices, key->key));
    }
    const std::optional<LookAround> look = lookAroundIn(condition);
    if (!look)
        return {};
    return (look->finds == held ? Text::tr("it found %1 %2", "a kind, and a place near a body")
                                : Text::tr("it did not find %1 %2", "a kind, and a place near a body"))
        .arg(nameText(look->kind, ValueType::Kinds, names), labelOf(placesNearby, look->place));
}

} // namespace sw
