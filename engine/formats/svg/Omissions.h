#pragma once

#include "engine/content/Problem.h"

#include <QMultiHash>
#include <QSet>

namespace sw {

/// Collects the names of the features that a drawing uses and its outline will lack, whether because they are left out
/// or because librsvg 2.54 does not know them.
class Omissions
{
public:
    void add(const QString &name) { m_names += name; }
    /// An element that is left out. A definition, such as a mask, counts only if something refers to it.
    void noteDropped(const QString &element, const QString &id);
    void noteAttribute(const QString &element, const QString &key, const QString &value);
    void noteStyle(const QString &css);

    void report(Problems &problems) const;

private:
    QSet<QString> m_names;
    QSet<QString> m_references;
    QMultiHash<QString, QString> m_definitions; ///< Names of elements, by their ids.
    bool m_hasPictures = false;
};

} // namespace sw
