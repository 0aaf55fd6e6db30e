#include "engine/formats/svg/SvgStyles.h"

#include "engine/content/Limits.h"
#include "engine/formats/svg/Css.h"

#include <QRegularExpression>

#include <map>

namespace sw {
namespace {

/// These properties are removed from styles before librsvg sees them.
const QSet<QString> takenProperties{"filter",           "clip-path",     "mask",          "mask-type",
                                    "marker",           "marker-start",  "marker-mid",    "marker-end",
                                    "transform-origin", "transform-box", "mix-blend-mode"};
const QSet<QString> colourProperties{"fill", "stroke", "color", "stop-color"};

bool isTaken(const CssDeclaration &declaration)
{
    return takenProperties.contains(declaration.name);
}

bool isResolvedHere(const CssDeclaration &declaration)
{
    return isTaken(declaration) || declaration.name == "transform" || declaration.name == "opacity";
}

void setProperty(const CssDeclaration &declaration, SvgElement &element)
{
    if (declaration.name != "marker") {
        element.properties[declaration.name] = declaration.value;
        return;
    }
    for (const char *place : {"marker-start", "marker-mid", "marker-end"})
        element.properties[place] = declaration.value;
}

QString stretchedDashes(const QString &value)
{
    static const QRegularExpression length(R"(([-+]?[\d.]++(?:e[-+]?\d++)?)([a-z%]*+))");
    QStringList lengths;
    for (const QRegularExpressionMatch &match : length.globalMatch(value)) {
        const double rounded = std::round(match.captured(1).toDouble() * 1e6) / 1e6;
        lengths += QString::number(rounded * dashStretch) + match.captured(2);
    }
    return lengths.isEmpty() ? value : lengths.join(u' ');
}

class StyleResolver
{
public:
    StyleResolver(SvgTree &tree, Omissions &omissions) : m_tree(tree), m_omissions(omissions) {}

    double selectorCount = 0;

    void readSheet(SvgElement &sheet)
    {
        QString css;
        for (SvgElement *run : sheet.children)
            css += std::exchange(run->text, {});
        for (const CssRule &rule : parseStyleSheet(css, m_omissions)) {
            std::vector<CssDeclaration> own;
            std::ranges::copy_if(rule.declarations, std::back_inserter(own), isResolvedHere);
            for (const QString &text : rule.selectors) {
                static const QRegularExpression tooNew(R"(:(is|where|has)\()");
                const std::optional<CssSelector> selector = CssSelector::parse(text);
                if (selector && !own.empty())
                    m_rules.insert({selector->specificity(), {*selector, own}});
                else if (std::ranges::any_of(own, isTaken) || text.contains(tooNew))
                    m_omissions.add(text);
                ++selectorCount;
            }
            sheet.children.front()->text += rule.selectors.join(u',') + u'{' + plainCss(rule.declarations) + u'}';
        }
    }

    void resolve(SvgElement &element)
    {
        std::vector<CssDeclaration> cascade;
        const std::vector<CssDeclaration> inlined = parseDeclarations(element.attributes.take("style"));
        for (const QString &key : element.attributes.keys()) {
            const CssDeclaration declaration{key, element.attributes.take(key).trimmed()};
            m_omissions.noteAttribute(element.name, key, declaration.value);
            // As attributes, `transform` has a syntax of its own, and `marker` means nothing.
            if (isResolvedHere(declaration) && key != "transform" && key != "marker")
                cascade.push_back(declaration);
            // These attributes are not properties, although CSS has properties with the same names.
            if (key == "d" || key == "points" || key == "scale")
                element.attributes[key] = declaration.value;
            else if (const std::optional<QString> value = plainValue(declaration))
                element.attributes[key] = *value;
        }
        for (const auto &[specificity, rule] : m_rules) {
            if (rule.selector.matches(element))
                std::ranges::copy(rule.declarations, std::back_inserter(cascade));
        }
        std::ranges::copy_if(inlined, std::back_inserter(cascade), isResolvedHere);
        for (const bool important : {false, true}) {
            for (const CssDeclaration &declaration : cascade) {
                if (declaration.isImportant == important)
                    setProperty(declaration, element);
            }
        }
        if (!inlined.empty())
            element.attributes["style"] = plainCss(inlined);
    }

private:
    struct OwnRule {
        CssSelector selector;
        std::vector<CssDeclaration> declarations;
    };

    QString plainCss(const std::vector<CssDeclaration> &declarations)
    {
        std::vector<CssDeclaration> kept;
        for (const CssDeclaration &declaration : declarations) {
            // `!important` is removed from a transform. librsvg 2.54 would drop such a transform, and the one that
            // `applyTransformOrigin` writes must win.
            if (const std::optional<QString> value = plainValue(declaration))
                kept.push_back({declaration.name, *value, declaration.isImportant && declaration.name != "transform"});
        }
        return cssOf(kept);
    }

    /// The declaration's value in a form that librsvg understands, or nothing if librsvg must not see it.
    std::optional<QString> plainValue(const CssDeclaration &declaration)
    {
        static const QRegularExpression withFallback(
            R"(\b(?|var\([^(),]{0,200}+,|light-dark\()((?:[^(),]|\([^()]{0,200}+\)){1,200}+)(?:[^()]|\([^()]{0,200}+\)){0,200}+\))");
        const QString &name = declaration.name;
        const QString value = QString(declaration.value).replace(withFallback, "\\1").trimmed();
        m_omissions.noteProperty(name, value);
        if (takenProperties.contains(name))
            return {};
        if (name == "stroke-dasharray" || name == "stroke-dashoffset")
            return stretchedDashes(value);
        return colourProperties.contains(name) ? plainPaint(value) : value;
    }

    /// Replaces a paint that librsvg should not get. librsvg ignores a colour that it does not know, so a line with no
    /// other colour would vanish. It also opens `data:` URLs, whose content the limits would not count.
    QString plainPaint(const QString &value)
    {
        static const QRegularExpression wideGamut(
            R"(^color\((?:srgb|display-p3|rec2020|a98-rgb)((?:\s++[\d.]++){3}(?:\s*+/\s*+[\d.]++)?)\s*+\)$)");
        static const QRegularExpression known(R"(^(?:(?:rgb|hsl)a?\([^(]*+|[^(]*+)$)",
                                              QRegularExpression::CaseInsensitiveOption);
        if (value.contains(known))
            return value;
        if (std::vector<double> parts = numbersIn(wideGamut.match(value).captured(1)); parts.size() >= 3) {
            parts.resize(4, 1);
            return QString("rgba(%1%,%2%,%3%,%4)")
                .arg(100 * parts[0])
                .arg(100 * parts[1])
                .arg(100 * parts[2])
                .arg(parts[3]);
        }
        const SvgElement *server = m_tree.find(value);
        if (server && server->name.endsWith("Gradient"))
            return value;
        if (idIn(value).isEmpty())
            m_omissions.add(value.section(u'(', 0, 0) + "()");
        else
            m_omissions.add(server ? server->name : u'#' + idIn(value));
        // A reference that leads nowhere is kept, so that only its fallback colour is painted, as in a browser.
        return server || idIn(value).isEmpty() ? "gray" : value;
    }

    SvgTree &m_tree;
    Omissions &m_omissions;
    std::multimap<int, OwnRule> m_rules; ///< The rules that set a property that is resolved here, by specificity.
};

} // namespace

std::optional<Problem> resolveStyles(SvgTree &tree, Omissions &omissions)
{
    StyleResolver resolver(tree, omissions);
    for (SvgElement &element : tree.elements) {
        if (element.name == "style")
            resolver.readSheet(element);
    }
    if (resolver.selectorCount * static_cast<double>(tree.elements.size()) > limits::svgStyleMatches)
        return Problem{problem::pastLimit, {}, {Label::tr("style rules times elements"), limits::svgStyleMatches}};
    for (SvgElement &element : tree.elements) {
        if (!element.name.isEmpty())
            resolver.resolve(element);
    }
    return {};
}

} // namespace sw
