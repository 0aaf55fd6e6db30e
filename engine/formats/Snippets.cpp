#include "engine/formats/Snippets.h"

#include <QStringList>

namespace sw {

QString snippetOf(Shape shape, Dialect dialect, double scale, Nose nose)
{
    turnNose(shape, Nose::Up, nose);
    const bool godot = dialect == Dialect::Godot;
    // Seven digits are what a float holds.
    const auto number = [scale](double value) { return QString::number(value * scale + 0.0, 'g', 7); };
    QStringList lists;
    for (const Path &path : shape.paths) {
        QStringList points;
        for (const Vec point : path.points)
            points += QString(godot ? "Vector2(%1, %2)" : "[%1, %2]").arg(number(point.x), number(point.y));
        lists += QString(godot ? "PackedVector2Array([%1])" : "[%1]").arg(points.join(", "));
    }
    const QString indent = godot ? "\n\t" : "\n  ";
    return lists.size() == 1 ? lists.front() : u'[' + indent + lists.join(u',' + indent) + "\n]";
}

} // namespace sw
