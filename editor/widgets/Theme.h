// One dark palette and one accent colour.
#pragma once

#include <QColor>
#include <QIcon>

class QWidget;

namespace sw {
namespace theme {

inline const QColor window{0x1b, 0x1f, 0x2a};
inline const QColor canvas{0x0d, 0x10, 0x18};
inline const QColor text{0xdd, 0xe3, 0xee};
inline const QColor faint{0x93, 0x9e, 0xb3};
inline const QColor accent{0x35, 0xc4, 0xe8};
inline const QColor warning{0xff, 0xb0, 0x4a};
inline const QColor number{0xe8, 0xc8, 0x6a}; ///< Of a number that can be dragged.
inline const QColor fired{0x6f, 0xe0, 0x8f}; ///< Of a rule that has just fired.

QColor withAlpha(QColor colour, int alpha);

/// A grid's fine lines are 0, its every fifth 1, and its axes 2.
QColor grid(int strength);

/// The accent frame of a canvas that has the keys.
void paintFocusFrame(QPainter &painter, const QWidget &widget);

void apply();

} // namespace theme

QIcon icon(const QString &name);

} // namespace sw
