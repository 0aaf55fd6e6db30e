// Puts the engine's labels and problems into the user's language.
#pragma once

#include "engine/content/Problem.h"

#include <QCoreApplication>

namespace sw {

/// `Text::tr` translates in code that has no class of its own.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(Text)
};

QString translated(Label label);

/// The shortest text that reads back as the same number, in every locale.
QString numberText(double value);

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
QString colourText(std::uint32_t colour);

/// Ticks as minutes and seconds, such as 2:05.
QString clockText(std::int64_t ticks);

/// "path: message".
QString describe(const Problem &problem);

/// A line for each problem, errors first, each starting with the file's name. A long list is cut, and says so.
QStringList describe(const Problems &problems, const QString &fileName);

} // namespace sw
