#include "engine/formats/svg/Omissions.h"

#include <QRegularExpression>

namespace sw {

void Omissions::noteDropped(const QString &element)
{
    static const QSet<QString> visible{"foreignObject", "textPath",         "flowRoot", "script", "animate",
                                       "animateMotion", "animateTransform", "set",      "include"};
    m_hasPictures = m_hasPictures || element == "image";
    if (visible.contains(element))
        add(element);
}

void Omissions::noteAttribute(const QString &element, const QString &key, const QString &value)
{
    static const QRegularExpression severalNumbers(R"([\w%][\s,]+[-+.\d])");
    const bool isText = element == "text" || element == "tspan";
    if (isText && (key == "x" || key == "y" || key == "dx" || key == "dy") && value.contains(severalNumbers))
        add(element + ' ' + key + "=\"… …\"");
    else if ((isText && (key == "rotate" || key == "textLength")) || key == "pathLength")
        add(key);
}

void Omissions::noteProperty(const QString &name, const QString &value)
{
    static const QSet<QString> ignored{"translate",         "rotate",     "scale",         "d",
                                       "offset-path",       "animation",  "shape-inside",  "inline-size",
                                       "dominant-baseline", "mask-image", "mix-blend-mode"};
    static const QRegularExpression changesNothing(R"(^(?:none|null|auto|normal|[0px\s,]*+)$)");
    static const QRegularExpression unknownTransform(R"(\d(?:%|turn|r?em|[mc]m|in|p[tc]|v[wh])|3d\(|Z\()");
    static const QRegularExpression unknownFunction(R"(\b(var|calc)\()");
    if (ignored.contains(name) ? !value.contains(changesNothing)
                               : name == "transform" && value.contains(unknownTransform))
        add(name);
    if (const QRegularExpressionMatch function = unknownFunction.match(value); function.hasMatch())
        add(function.captured(1) + "()");
}

void Omissions::report(Problems &problems) const
{
    constexpr int mostNames = 12;
    if (m_hasPictures)
        problems.push_back({problem::picturesLeftOut});
    QStringList names = m_names.values();
    names.sort();
    if (names.size() > mostNames)
        names = names.first(mostNames) << "…";
    if (!names.isEmpty())
        problems.push_back({problem::partlyUnderstood, {}, {names.join(", ").toStdString()}});
}

} // namespace sw
