#pragma once

#include "engine/text/Label.h"

#include <QJsonObject>

namespace sw {

inline constexpr Label noScriptText = Label::tr("This game needs JavaScript, which is turned off in this browser.");

/// For each language, the plural forms of every label whose English is somewhere in `program`. A label's key is its
/// English, with a "|" and its meaning if it has one.
QJsonObject cataloguesFor(const QByteArray &program);

} // namespace sw
