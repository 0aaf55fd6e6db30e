#pragma once

#include "engine/content/GameId.h"

#include <QJsonObject>

namespace sw {

inline constexpr Label noScriptText = Label::tr(
    "This game needs JavaScript, which does not run here. A phone’s preview of a file runs none, so open the game at a web address. A site’s Content-Security-Policy must allow inline scripts.");

// A catalogue gives the plural forms of labels in one language. A label's key is its English text, followed by "|" and
// its meaning if it has one. These functions return a catalogue for each language.

QJsonObject scriptsCatalogues();
/// The game's own texts, and those of the presets' texts that occur in the project.
QJsonObject playersCatalogues(GameId game, const QByteArray &projectJson);

} // namespace sw
