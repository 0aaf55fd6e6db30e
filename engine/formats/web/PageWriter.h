// A game as one web page. Its parts are resources of the program: app/web/CMakeLists.txt puts them there.
#pragma once

#include "engine/content/GameId.h"
#include "engine/content/Project.h"

#include <QString>

namespace sw {

struct WrittenPage {
    QByteArray bytes;
    QString refusal; ///< Why there are none.
    QString warning;
};

enum class PageForm {
    Html,
    Zip, ///< As game-jam sites ask for it: the page as index.html, with cover.png.
};

/// The page shows the replay, if there is one, before it offers a game. It is a file's text, and of the same game.
WrittenPage writePage(const Project &project, GameId game, std::string_view replay = {},
                      PageForm form = PageForm::Html);

} // namespace sw
