// An element of the plain SVG that Cairo writes.
#pragma once

#include "engine/formats/svg/SvgStyles.h"

#include <QTransform>
#include <QXmlStreamAttributes>

namespace sw {

struct CairoElement {
    QString name;
    QXmlStreamAttributes attributes;
    std::vector<const CairoElement *> children;

    /// Cairo 1.16 writes properties into a style, and later versions as attributes.
    QStringView value(const char *key) const
    {
        const QLatin1String wanted(key);
        for (const QStringView declaration : attributes.value("style").tokenize(u';')) {
            if (const qsizetype colon = declaration.indexOf(u':');
                colon > 0 && declaration.first(colon).trimmed() == wanted)
                return declaration.sliced(colon + 1);
        }
        return attributes.value(wanted);
    }

    double number(const char *key, double standard) const
    {
        return value(key).isEmpty() ? standard : value(key).toDouble();
    }
};

inline QTransform transformOf(const CairoElement &element, const char *key = "transform")
{
    const std::vector<double> m = numbersIn(element.value(key).toString());
    return m.size() == 6 ? QTransform(m[0], m[1], m[2], m[3], m[4], m[5]) : QTransform();
}

} // namespace sw
