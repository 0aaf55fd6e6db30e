// Exports a game as one web page. The page's parts are resources of the program, which app/web/CMakeLists.txt adds.
#pragma once

#include "engine/content/GameId.h"
#include "engine/content/Project.h"

#include <QString>

namespace sw {

struct WrittenPage {
    QByteArray bytes;
    QString refusal; ///< If `bytes` is empty, the reason why.
    QString warning;
};

enum class PageForm {
    Html,
    Zip, ///< The form that game-jam sites ask for: the page as index.html, with cover.png.
};

/// If `replay` is given, the page shows it before it offers a game. It must be the text of a replay file for the same
/// game.
WrittenPage writePage(const Project &project, GameId game, std::string_view replay = {},
                      PageForm form = PageForm::Html);

} // namespace sw
