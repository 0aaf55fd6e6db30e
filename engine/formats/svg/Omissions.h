#pragma once

#include "engine/content/Problem.h"

#include <QSet>
#include <QString>

namespace sw {

/// Collects the names of the features that a drawing uses and its shape will lack, whether because they are left out
/// or because librsvg 2.54 does not know them.
class Omissions
{
public:
    void add(const QString &name) { m_names += name.left(longestName); }
    /// An element that is left out.
    void noteDropped(const QString &element);
    void noteAttribute(const QString &element, const QString &key, const QString &value);
    void noteProperty(const QString &name, const QString &value);

    void report(Problems &problems) const;

private:
    static constexpr int longestName = 60;

    QSet<QString> m_names;
    bool m_hasPictures = false;
};

} // namespace sw
