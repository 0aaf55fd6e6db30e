#include "engine/formats/Snippets.h"

#include <QStringList>

namespace sw {

QString snippetOf(Shape shape, Dialect dialect, double scale, Nose nose)
{
    turnNose(shape, Nose::Up, nose);
    const bool godot = dialect == Dialect::Godot;
    // Nine digits tell any two floats apart.
    const auto number = [scale](double value) { return QString::number(value * scale + 0.0, 'g', 9); };
    const auto listOf = [&](const Path &path) {
        QStringList points;
        for (const Vec point : path.points)
            points += QString(godot ? "Vector2(%1, %2)" : "[%1, %2]").arg(number(point.x), number(point.y));
        return QString(godot ? "PackedVector2Array([%1])" : "[%1]").arg(points.join(", "));
    };
    // The importer reads these notes back, so they are never translated.
    const auto noteOn = [](const Path &path) {
        if (path.isHole())
            return QString("closed, hole");
        return QString("%1, %2").arg(path.closed ? "closed" : "open", path.solid ? "solid" : "decoration");
    };
    const QString placement =
        QString("scale %1, nose %2").arg(number(1), noseChoices[static_cast<std::size_t>(nose)].key.data());
    const QString comment = godot ? " # %1" : " /* %1 */";
    if (shape.paths.size() == 1)
        return listOf(shape.paths.front()) + comment.arg(noteOn(shape.paths.front()) + ", " + placement);
    QString text = "[\n";
    for (const Path &path : shape.paths)
        text += (godot ? "\t" : "  ") + listOf(path) + u',' + comment.arg(noteOn(path)) + u'\n';
    return text + u']' + comment.arg(placement);
}

} // namespace sw
