#include "editor/sentences/FormulaParts.h"

#include "editor/widgets/NumberField.h"
#include "editor/widgets/TextField.h"
#include "engine/content/ProblemText.h"
#include "engine/content/ValueText.h"
#include "engine/content/formulas/FormulaProblems.h"
#include "engine/qt/QtText.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// A name, a number or a sign of a formula.
struct Element {
    TextSpan span;
    /// The text whose value the element shows. For a function or a bracket, it reaches to the closing bracket.
    std::optional<TextSpan> term;
    std::optional<double> number;
};

/// The index of the token that closes the bracket at `index`.
std::size_t closingBracket(const std::vector<Token> &tokens, std::size_t index)
{
    for (int depth = 0; index + 1 < tokens.size(); ++index) {
        depth += (tokens[index].is("(") ? 1 : 0) - (tokens[index].is(")") ? 1 : 0);
        if (depth == 0)
            break;
    }
    return index;
}

std::vector<Element> elementsOf(const std::string &text, const ParsedFormula &parsed)
{
    const std::vector<Token> tokens = tokensOf(text);
    std::vector<Element> elements;
    for (std::size_t i = 0; tokens[i].type != Token::Type::End; ++i) {
        const Token &first = tokens[i];
        const auto piece = std::ranges::find(parsed.pieces, first.span.begin,
                                             [](const ParsedFormula::Piece &each) { return each.span.begin; });
        Element &element = elements.emplace_back(Element{first.span});
        if (piece != parsed.pieces.end() && piece->type == ParsedFormula::Piece::Type::Number) {
            element = {.span = piece->span, .number = piece->number};
            i += first.is("-") ? 1 : 0;
        } else if (first.isAName() && !first.is("and") && !first.is("or") && !first.is("not")) {
            while ((tokens[i + 1].is(".") || tokens[i + 1].is(":")) && tokens[i + 2].isAName())
                i += 2;
            element.span.end = tokens[i].span.end;
            element.term = {first.span.begin,
                            tokens[tokens[i + 1].is("(") ? closingBracket(tokens, i + 1) : i].span.end};
        } else if (first.is("(")) {
            element.term = {first.span.begin, tokens[closingBracket(tokens, i)].span.end};
        }
    }
    return elements;
}

/// A number within a formula has no declaration, so its own size sets the steps in which it is dragged.
Part::Number numberWithin(const Editable<Value> &amount, const Element &element)
{
    const double size = std::abs(*element.number);
    const Range range{-limits::value, limits::value, 0, size > 0 && size < 3 ? 3 : std::max(size, 30.0)};
    return {*element.number, range, false, [amount, span = element.span](double value) {
                std::string text = std::get<std::string>(*amount);
                return amount.to(text.replace(span.begin, span.end - span.begin, numberText(value)));
            }};
}

qsizetype lettersBefore(const std::string &text, std::size_t offset)
{
    return QString::fromStdString(text.substr(0, offset)).size();
}

/// A reading with a mistake that marks the word beginning at `offset`.
Part::Reading mistakeAt(const std::string &text, std::size_t offset, const std::string &cause)
{
    const std::size_t end = offset + tokensOf(text.substr(offset)).front().span.end;
    return {{}, QString::fromStdString(cause), lettersBefore(text, offset), lettersBefore(text, end)};
}

/// Why a change that was refused would spoil the rules. With `hasColumns`, the validator's column is a place in the
/// typed text, and that place is marked. Otherwise the whole text is marked.
Part::Reading refusalOf(const Change &change, const QString &typed, bool hasColumns, const Vocabulary &vocabulary)
{
    Problem error = errorFrom(change, vocabulary).value_or(Problem{{Label::tr("That would not be valid here.")}});
    error.path.clear();
    if (error.code != problem::atColumn)
        return {{}, QString::fromStdString(describe(error)), 0, typed.size()};
    const std::string &cause = std::get<std::string>(error.arguments[1]);
    if (!hasColumns)
        return {{}, QString::fromStdString(cause), 0, typed.size()};
    const auto letters = static_cast<std::size_t>(std::get<double>(error.arguments[0])) - 1;
    const QString before = QString::fromStdU32String(typed.toStdU32String().substr(0, letters));
    return mistakeAt(typed.toStdString(), before.toStdString().size(), cause);
}

Part::Reading readFormula(const QString &typed, const Editable<Value> &amount, Wanted wanted,
                          const Vocabulary &vocabulary)
{
    const std::string text = typed.toStdString();
    const std::string trimmed = typed.trimmed().toStdString();
    // A lone name may hold any signs, but no space around it.
    const ParsedFormula parsed = parseFormula(text, *vocabulary.names, wanted);
    if (parsed.mistake && parseFormula(trimmed, *vocabulary.names, wanted).mistake)
        return mistakeAt(text, parsed.mistake->offset, describe(parsed.mistake->cause));
    if (const Change change = amount.to(trimmed))
        return {change};
    // The formula is well formed, so the culprit is a word that this place does not have, such as `other`.
    Part::Reading refusal = refusalOf(amount.toUnchecked(trimmed), typed, false, vocabulary);
    for (const Element &element : elementsOf(text, parsed)) {
        const std::string term(element.term.value_or(element.span).in(text));
        if (element.term && !parseFormula(term, *vocabulary.names).mistake && !amount.to(term)) {
            refusal.from = lettersBefore(text, element.span.begin);
            refusal.to = lettersBefore(text, element.span.end);
        }
    }
    return refusal;
}

} // namespace

Value amountFrom(std::string_view formula)
{
    const std::vector<Token> tokens = tokensOf(formula);
    const std::size_t digits = tokens.front().is("-") ? 1 : 0;
    if (tokens.size() == digits + 2 && tokens[digits].type == Token::Type::Number)
        return digits == 0 ? tokens[0].number : -tokens[1].number;
    return std::string(formula);
}

std::string formulaFrom(const Value &amount)
{
    const double *number = std::get_if<double>(&amount);
    return number ? numberText(*number) : std::get<std::string>(amount);
}

Part numberPart(const Editable<double> &number, const ValueInfo &info)
{
    const bool whole = takesWholeNumbers(info);
    return {.text = shownNumber(*number),
            .look = Part::Look::Value,
            .field = Part::Number{*number, info.range, whole, [number](double value) { return number.to(value); }}};
}

Part::Typing typingOf(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary, Wanted wanted)
{
    const auto read = [=, range = info.range, whole = takesWholeNumbers(info)](const QString &typed) -> Part::Reading {
        static const QRegularExpression lonelyNumber(R"(^\s*[-−+]?[\d.,][\d.,\s]*([eE][-+]?\d+)?\s*$)");
        if (!typed.contains(lonelyNumber))
            return readFormula(typed, amount, wanted, vocabulary);
        const TypedNumber number = parseNumber(typed, range, whole);
        if (!number.value) {
            // The end of a random range may lie outside the range of what is being set, since the result is clamped.
            const std::optional<double> any = parseNumber(typed, {-limits::value, limits::value}, whole).value;
            return {any ? amount.to(*any) : Change(), number.refusal, 0, typed.size()};
        }
        const Change change = amount.to(*number.value);
        return change ? Part::Reading{change} : refusalOf(amount.toUnchecked(*number.value), typed, false, vocabulary);
    };
    QString text;
    if (const double *number = std::get_if<double>(&*amount))
        text = shownNumber(*number);
    else if (const auto *formula = std::get_if<std::string>(&*amount))
        text = QString::fromStdString(*formula);
    return {text, read, vocabulary.names};
}

Sentence formulaParts(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary, Wanted wanted)
{
    const Part::Typing typing = typingOf(amount, info, vocabulary, wanted);
    const auto *text = std::get_if<std::string>(&*amount);
    if (!text) {
        Part part = numberPart(as(amount, 0.0), info);
        part.typing = typing;
        return {part};
    }
    const Names &names = *vocabulary.names;
    const ParsedFormula parsed = parseFormula(*text, names, wanted);
    if (parsed.formula.soleQuantity())
        return {{.text = nameText(*text, ValueType::Amount, names),
                 .look = Part::Look::Value,
                 .typing = typing,
                 .probes = {*text}}};
    Sentence parts;
    std::size_t done = 0;
    for (const Element &element : elementsOf(*text, parsed)) {
        const bool followsASpace = done > 0 && done < element.span.begin;
        done = element.span.end;
        Part part{.text = QString(followsASpace ? " " : "") + QString::fromUtf8(element.span.in(*text)),
                  .look = Part::Look::Formula,
                  .continues = !parts.empty() && !element.term && !element.number,
                  .typing = typing,
                  .probes = {*text}};
        if (element.term && element.term->in(*text) != *text)
            part.probes.emplace(part.probes.begin(), element.term->in(*text));
        if (element.number)
            part.field = numberWithin(amount, element);
        parts.push_back(std::move(part));
    }
    return parts;
}

Part textPart(const Editable<std::string> &text, const Vocabulary &vocabulary)
{
    const auto read = [text, vocabulary](const QString &typed) {
        const Change change = text.to(typed.toStdString());
        return change ? Part::Reading{change}
                      : refusalOf(text.toUnchecked(typed.toStdString()), typed, true, vocabulary);
    };
    const QString shown = QString::fromStdString(*text);
    return {.text = Text::tr("“%1”").arg(QString(shown).replace(u'\n', TextField::lineBreakMark)),
            .look = Part::Look::Value,
            .typing = Part::Typing{shown, read, vocabulary.names, true}};
}

} // namespace sw
