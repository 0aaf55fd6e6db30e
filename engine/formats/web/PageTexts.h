#pragma once

#include "engine/text/Label.h"

#include <QJsonObject>

namespace sw {

inline constexpr Label noScriptText = Label::tr(
    "This game needs JavaScript, which does not run here. A phone’s preview of a file runs none, so open the game at a web address. A site’s Content-Security-Policy must allow inline scripts.");

/// For each language, the plural forms of the labels in one part of a page. `part` is "script" or a game's key. A
/// label's key is its English text, followed by "|" and its meaning if it has one.
QJsonObject cataloguesFor(const QString &part);

} // namespace sw
