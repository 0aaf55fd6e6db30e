// Between the engine's texts and Qt's.
#pragma once

#include "engine/content/ProblemText.h"

#include <QCoreApplication>

class QFont;

namespace sw {

/// `Text::tr` translates in code that has no class of its own.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(Text)
};

QString translated(const Label &label);

/// Of an enum's value, in the table that follows the enum.
template <class Table, class Enum>
QString labelOf(const Table &table, Enum value)
{
    return translated(table[static_cast<std::size_t>(value)].label);
}

/// `problemLines` for Qt.
QStringList describe(const Problems &problems, const QString &fileName);

/// The font in which captions are measured and painted, to be scaled to their size. It needs a QGuiApplication.
QFont captionFont();

/// From now on the engine's texts follow Qt's translators, locale and font.
void installQtTextPlatform();

} // namespace sw
