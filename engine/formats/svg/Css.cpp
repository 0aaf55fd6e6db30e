#include "engine/formats/svg/Css.h"

#include <QRegularExpression>

namespace sw {
namespace {

QString withoutComments(QString css)
{
    static const QRegularExpression comment(R"(/\*(?s:.*?)(?:\*/|\z)|<!--|-->)");
    return css.replace(comment, " ");
}

/// Splits the text after each character of `ends` that is outside all quotes and brackets.
QStringList piecesOf(const QString &css, QStringView ends)
{
    QStringList pieces{QString()};
    QChar quote;
    int depth = 0;
    for (const QChar letter : css) {
        pieces.back() += letter;
        if (!quote.isNull())
            quote = letter == quote ? QChar() : quote;
        else if (letter == u'"' || letter == u'\'')
            quote = letter;
        else if (letter == u'(' || letter == u'[' || letter == u'{')
            ++depth;
        else if (letter == u')' || letter == u']' || letter == u'}')
            depth = std::max(depth - 1, 0);
        if (quote.isNull() && depth == 0 && ends.contains(letter))
            pieces.emplace_back();
    }
    return pieces;
}

/// Splits a style sheet's statement into the text before its braces and the text inside them.
std::pair<QString, QString> headAndBlockOf(const QString &statement)
{
    const QString block = statement.section(u'{', 1);
    return {statement.section(u'{', 0, 0).trimmed(), block.endsWith(u'}') ? block.chopped(1) : block};
}

bool passes(const SvgElement &element, const QString &test)
{
    if (test.startsWith(u'.'))
        return element.attributes.value("class").simplified().split(u' ').contains(test.sliced(1));
    if (test.startsWith(u'#'))
        return element.attributes.value("id") == test.sliced(1);
    if (test.startsWith(u':'))
        return test == ":root" && !element.parent;
    return test == "*" || test == element.name;
}

} // namespace

std::vector<CssDeclaration> parseDeclarations(const QString &css)
{
    // A declaration with an escape or a nested rule is dropped, since either could hide a property from the checks.
    static const QRegularExpression form(R"(^\s*+([\w-]++)\s*+:([^\\{}!]*)(!\s*+important\s*+)?;?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<CssDeclaration> declarations;
    for (const QString &piece : piecesOf(withoutComments(css), u";")) {
        if (const QRegularExpressionMatch match = form.match(piece); match.hasMatch()) {
            const QString value = match.captured(2);
            declarations.push_back({match.captured(1).toLower(),
                                    (value.endsWith(u';') ? value.chopped(1) : value).trimmed(),
                                    match.capturedLength(3) > 0});
        }
    }
    return declarations;
}

QString cssOf(const std::vector<CssDeclaration> &declarations)
{
    QString css;
    for (const auto &[name, value, isImportant] : declarations)
        css += name + u':' + value + (isImportant ? " !important;" : ";");
    return css;
}

std::vector<CssRule> parseStyleSheet(const QString &css, Omissions &omissions)
{
    static const QRegularExpression atRule(R"(^@[\w-]*+)");
    static const QRegularExpression harmless("^@(charset|namespace|.*keyframes)$");
    QStringList layered;
    QStringList plain;
    for (const QString &statement : piecesOf(withoutComments(css), u";}")) {
        if (const auto [head, block] = headAndBlockOf(statement); head.startsWith("@layer"))
            layered += piecesOf(block, u";}");
        else
            plain += statement;
    }
    std::vector<CssRule> rules;
    for (const QString &statement : layered + plain) {
        const auto [head, block] = headAndBlockOf(statement);
        if (const QString keyword = atRule.match(head).captured(); !keyword.isEmpty()) {
            if (!keyword.contains(harmless))
                omissions.add(keyword);
        } else if (!block.isEmpty()) {
            if (block.contains(u'{'))
                omissions.add(head + " { … { … } }");
            rules.push_back({piecesOf(head + u',', u","), parseDeclarations(block)});
            rules.back().selectors.removeLast();
            for (QString &selector : rules.back().selectors)
                selector = selector.chopped(1).trimmed();
        }
    }
    return rules;
}

std::optional<CssSelector> CssSelector::parse(const QString &text)
{
    static const QRegularExpression token(R"(\G(?:(\s*+>\s*+|\s++)|[.#]?[\w-]++|\*|:(?:root|hover|focus|active)\b))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    CssSelector selector;
    selector.m_compounds.emplace_back();
    qsizetype read = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QString word = match.captured();
        read = match.capturedEnd();
        if (match.capturedLength(1) > 0) {
            selector.m_compounds.push_back({word.contains(u'>')});
            continue;
        }
        selector.m_compounds.back().tests += word;
        if (word.startsWith(u'#'))
            selector.m_specificity += 10'000;
        else if (word != "*")
            selector.m_specificity += word.front().isLetter() ? 1 : 100;
    }
    constexpr qsizetype longest = 500;
    return read > 0 && read == text.size() && read <= longest ? std::optional(selector) : std::nullopt;
}

bool CssSelector::matches(const SvgElement &element) const
{
    // The compounds are matched from last to first. These are the elements that the current one could match, nearest
    // first.
    std::vector<const SvgElement *> candidates{&element};
    for (auto compound = m_compounds.rbegin(); compound != m_compounds.rend(); ++compound) {
        std::erase_if(candidates, [&compound](const SvgElement *candidate) {
            return !candidate ||
                   !std::ranges::all_of(compound->tests, [=](const QString &test) { return passes(*candidate, test); });
        });
        if (candidates.empty())
            return false;
        if (compound->isAChild) {
            std::ranges::transform(candidates, candidates.begin(), &SvgElement::parent);
        } else {
            candidates = {candidates.front()->parent};
            while (candidates.back())
                candidates.push_back(candidates.back()->parent);
        }
    }
    return true;
}

} // namespace sw
