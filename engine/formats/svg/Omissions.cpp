#include "engine/formats/svg/Omissions.h"

#include <QRegularExpression>

namespace sw {

void Omissions::noteDropped(const QString &element, const QString &id)
{
    static const QSet<QString> definitions{"mask", "filter", "marker", "clipPath"};
    static const QSet<QString> visible{"foreignObject", "textPath",         "flowRoot", "script", "animate",
                                       "animateMotion", "animateTransform", "set",      "include"};
    m_hasPictures = m_hasPictures || element == "image";
    if (definitions.contains(element))
        m_definitions.insert(id, element);
    else if (visible.contains(element))
        add(element);
}

void Omissions::noteAttribute(const QString &element, const QString &key, const QString &value)
{
    static const QRegularExpression severalNumbers(R"([\w%][\s,]+[-+.\d])");
    const bool isText = element == "text" || element == "tspan";
    if (isText && (key == "x" || key == "y" || key == "dx" || key == "dy") && value.contains(severalNumbers))
        add(element + ' ' + key + "=\"… …\"");
    else if (isText && (key == "rotate" || key == "textLength"))
        add(key);
    else if (key == "style")
        noteStyle(value);
    else if (key != "d" && key != "points")
        noteStyle(key + ':' + value);
}

void Omissions::noteStyle(const QString &css)
{
    // Each alternative captures the name to report. Values that change nothing are passed over.
    static const QRegularExpression unknown(
        R"((?<![\w.#-])(?|(transform-origin|transform-box|stroke-dasharray|translate|rotate|scale|d|offset-path|)"
        R"(animation|shape-inside|inline-size|dominant-baseline)\s*+:\s*+)"
        R"((?!(?:none|null|auto|view-box|[0px\s,]*+)\s*+(?:[;}!]|$)))"
        R"(|(transform)\s*+:[^;}]{0,400}?(?:\d(?:%|turn|r?em|[mc]m|in|p[tc]|v[wh])|3d\(|Z\())"
        R"(|(filter|clip-path)\s*+:\s*+(?!url)[\w-]++\()"
        R"(|(@import|@media|@font-face|var(?=\()|calc(?=\())|(?:fill|stroke)\s*+:\s*+(url)\([\s'"]*+[^#]))");
    for (const QRegularExpressionMatch &match : unknown.globalMatch(css))
        add(match.captured(1));
    static const QRegularExpression reference(R"(url\([\s'"]*+#([^\s'")]++))");
    for (const QRegularExpressionMatch &match : reference.globalMatch(css))
        m_references += match.captured(1);
}

void Omissions::report(Problems &problems) const
{
    if (m_hasPictures)
        problems.push_back({problem::picturesLeftOut});
    QStringList names = m_names.values();
    for (const QString &id : m_references)
        names += m_definitions.values(id);
    names.removeDuplicates();
    names.sort();
    if (!names.isEmpty())
        problems.push_back({problem::partlyUnderstood, {}, {names.join(", ").toStdString()}});
}

} // namespace sw
