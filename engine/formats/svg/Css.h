// As much of CSS as it takes to find an element's transform, filter, clip, mask and markers. librsvg does the rest.
#pragma once

#include "engine/formats/svg/SvgTree.h"

#include <optional>

namespace sw {

struct CssDeclaration {
    QString name;
    QString value;
    bool isImportant = false;
};

struct CssRule {
    QStringList selectors;
    std::vector<CssDeclaration> declarations;
};

std::vector<CssDeclaration> parseDeclarations(const QString &css);
QString cssOf(const std::vector<CssDeclaration> &declarations);

/// Rules inside `@layer` come first, since other rules override them. Any other at-rule is left out, and is added to
/// `omissions` unless it is harmless.
std::vector<CssRule> parseStyleSheet(const QString &css, Omissions &omissions);

/// A selector that tests the names, classes and ids of an element and of its parent or ancestors.
class CssSelector
{
public:
    /// Returns nothing if the selector uses any other feature.
    static std::optional<CssSelector> parse(const QString &text);

    bool matches(const SvgElement &element) const;
    int specificity() const { return m_specificity; }

private:
    struct Compound {
        bool isAChild = false; ///< It must be a child of the previous compound, and not just any descendant.
        QStringList tests; ///< Each is `name`, `.class`, `#id` or `:state`.
    };

    std::vector<Compound> m_compounds;
    int m_specificity = 0;
};

} // namespace sw
