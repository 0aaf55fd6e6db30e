#pragma once

#include "engine/content/Problem.h"

#include <QSet>
#include <QString>

namespace sw {

/// Collects the names of the features that a drawing uses but its shape will lack. Either Starwright leaves them out,
/// or librsvg 2.54 does not support them.
class Omissions
{
public:
    void add(const QString &name) { m_names += name.left(longestName); }
    /// Notes an element that is left out, if that may change how the drawing looks.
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
