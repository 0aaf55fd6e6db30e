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

/// Ticks as minutes and seconds, such as 2:05.
QString clockText(std::int64_t ticks);

/// "path: message".
QString describe(const Problem &problem);

/// A line for each problem, errors first, each starting with the file's name. A long list is cut, and says so.
QStringList describe(const Problems &problems, const QString &fileName);

} // namespace sw
