// An SVG file's elements, which are checked and rewritten before librsvg is given them.
#pragma once

#include "engine/formats/svg/Omissions.h"

#include <QHash>
#include <QMap>

#include <deque>

namespace sw {

struct SvgElement {
    QString name; ///< Empty for a run of text.
    QString text;
    QMap<QString, QString> attributes;
    /// The properties that Starwright acts on itself, once `resolveStyles` has worked them out.
    QMap<QString, QString> properties;
    SvgElement *parent = nullptr;
    std::vector<SvgElement *> children;
};

class SvgTree
{
public:
    /// Leaves out every element that links to another file, animates or runs a script.
    SvgTree(const QByteArray &bytes, Omissions &omissions, Problems &problems);
    Q_DISABLE_COPY_MOVE(SvgTree)

    /// In the order of the file, with the root first.
    std::deque<SvgElement> elements;

    /// Finds an element by `#id` or `url(#id)`. Returns null if there is none.
    SvgElement *find(const QString &reference) const;
    /// Adds an element as the last child of `parent`.
    SvgElement &add(SvgElement *parent, const QString &name, const QMap<QString, QString> &attributes = {});

private:
    QHash<QString, SvgElement *> m_ids;
};

/// The id in `#id` or `url(#id)`. It is empty for any other text.
QString idIn(const QString &reference);

/// The XML of an element and all its content.
QByteArray xmlOf(const SvgElement &element);

/// The numbers in a list such as a view box. Units are ignored.
std::vector<double> numbersIn(const QString &list);

} // namespace sw
