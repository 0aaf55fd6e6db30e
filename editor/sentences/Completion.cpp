#include "editor/sentences/Completion.h"

#include "editor/sentences/NameParts.h"
#include "editor/sentences/WordHelp.h"
#include "engine/content/formulas/FunctionTable.h"
#include "engine/content/formulas/Tokens.h"
#include "engine/qt/QtText.h"

#include <QRegularExpression>

namespace sw {
namespace {

using Words = std::vector<FormulaWord>;

/// Fewer letters would be found in the help of nearly every word.
constexpr qsizetype leastLettersForHelp = 3;

bool isInAWord(QChar letter)
{
    return letter.isLetterOrNumber() || letter == u'_' || letter == u'.';
}

qsizetype startOfTheWord(const QString &formula, qsizetype cursor)
{
    bool isQuoted = formula.left(cursor).count(u'\'') % 2 == 1;
    for (; cursor > 0 && (isQuoted || isInAWord(formula[cursor - 1]) || formula[cursor - 1] == u'\''); --cursor)
        isQuoted = isQuoted != (formula[cursor - 1] == u'\'');
    return cursor;
}

void addNames(Words &words, const std::vector<std::string> &names, const QString &ending, const QString &help)
{
    for (const std::string &name : names)
        words.push_back({QString::fromStdString(spelledInAFormula(name)) + ending, help});
}

/// Adds the quantities that stand alone or, if `who` is given, those that can follow its `prefix`.
void addQuantities(Words &words, const Names &names, bool settings, const std::optional<Who> &who = {},
                   const QString &prefix = {})
{
    std::vector<std::string> all = names.all(ValueType::Amount);
    all.emplace_back(infoOf(Quantity::State).key);
    for (const std::string &name : all) {
        const std::optional<QuantityRef> found = who ? names.quantityOf(*who, name) : names.quantity(name);
        if (!found || infoOf(found->quantity).hasBrackets() || (found->quantity == Quantity::Setting) != settings)
            continue;
        const bool isTheProjects = found->quantity >= Quantity::OwnCurve && found->quantity <= Quantity::Counter;
        words.push_back(
            {prefix + QString::fromStdString(isTheProjects ? spelledInAFormula(name) : name), helpOn(*found)});
    }
}

/// The kinds or the states, if nothing else can stand after `before`. Otherwise the list is empty.
Words namesAfter(const QString &before, const Names &names)
{
    static const QRegularExpression wantsAKind(R"(\b(count|distance|direction|at)\s*\(\s*(\[[^\]]*)?$)");
    static const QRegularExpression wantsAState(R"(\bstate\s*[=!]=\s*$)");
    Words words;
    if (before.contains(wantsAKind))
        addNames(words, kindsOwnFirst(names, ValueType::Kinds), {}, Text::tr("A kind, or a tag."));
    else if (before.contains(wantsAState))
        addNames(words, names.all(ValueType::State), {}, Text::tr("A state."));
    return words;
}

/// All that can stand after `before`, the likeliest first. `typed` is the beginning of the word.
Words wordsAfter(const QString &before, const QString &typed, const Names &names)
{
    Words words = namesAfter(before, names);
    if (!words.empty())
        return words;
    const std::string start = typed.toStdString();
    const std::vector<Token> tokens = tokensOf(start);
    const bool hasADot = tokens.size() > 2 && tokens[1].is(".");
    if (const std::optional<Who> who = hasADot ? names.whoBeforeADot(tokens[0].text) : std::nullopt)
        addQuantities(words, names, false, who, QString::fromStdString(start.substr(0, tokens[1].span.end)));
    addQuantities(words, names, false);
    for (const QuantityInfo &quantity : namedQuantities) {
        if (quantity.hasBrackets())
            words.push_back({QString::fromUtf8(quantity.key) + u'(', helpOnWord(quantity.key)});
    }
    for (const FunctionInfo &function : functionTable)
        words.push_back({QString::fromUtf8(function.key) + u'(', helpOnWord(function.key)});
    for (const Choice &word : whoWords)
        words.push_back({QString::fromUtf8(word.key) + u'.', helpOn(names.whoBeforeADot(word.key)->which)});
    addNames(words, kindsOwnFirst(names, ValueType::Kinds), ".", helpOn(Who::Which::Nearest));
    for (const char *word : {"and", "or", "not"})
        words.push_back({word, helpOnWord(word)});
    addQuantities(words, names, true);
    return words;
}

QString helpOnTheWordAt(const QString &formula, qsizetype cursor, const Names &names)
{
    while (cursor < formula.size() && isInAWord(formula[cursor]))
        ++cursor;
    const qsizetype from = startOfTheWord(formula, cursor);
    const QString typed = formula.mid(from, cursor - from);
    const Words words = wordsAfter(formula.left(from), typed, names);
    for (const QString &text : {typed + formula.mid(cursor, 1), typed}) {
        if (const auto found = std::ranges::find(words, text, &FormulaWord::text); found != words.end())
            return found->help;
    }
    return {};
}

} // namespace

Completions completionsAt(const QString &formula, qsizetype cursor, const Names &names)
{
    Completions found{startOfTheWord(formula, cursor)};
    const QString typed = formula.mid(found.from, cursor - found.from);
    if (!typed.isEmpty() && (typed[0].isDigit() || typed[0] == u'.'))
        return found;
    const QRegularExpression inHelp("\\b" + QRegularExpression::escape(typed),
                                    QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
    found.areFew = !namesAfter(formula.left(found.from), names).empty();
    Words byHelp;
    for (const FormulaWord &word : wordsAfter(formula.left(found.from), typed, names)) {
        if (QString(word.text).remove(u'\'').startsWith(QString(typed).remove(u'\''), Qt::CaseInsensitive))
            found.words.push_back(word);
        else if (typed.size() >= leastLettersForHelp && word.help.contains(inHelp))
            byHelp.push_back(word);
    }
    found.words.insert(found.words.end(), byHelp.begin(), byHelp.end());
    return found;
}

QString helpAt(const QString &formula, qsizetype cursor, const Names &names)
{
    QString help = helpOnTheWordAt(formula, cursor, names);
    for (qsizetype at = cursor - 1, depth = 0; at > 0 && help.isEmpty(); --at) {
        if (formula[at] == u')')
            ++depth;
        else if (formula[at] == u'(' && depth > 0)
            --depth;
        else if (formula[at] == u'(')
            help = helpOnTheWordAt(formula, at, names);
    }
    return help;
}

} // namespace sw
