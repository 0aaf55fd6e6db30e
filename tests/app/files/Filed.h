#pragma once

#include "engine/json/ProjectWriter.h"
#include "tests/app/Studio.h"
#include "tests/support/Scratch.h"

#include <QDir>

namespace sw {

/// A studio with a file open.
struct Filed : Scratch, Studio {
    explicit Filed(const QString &name = "game.json")
    {
        QObject::connect(&window.files(), &ProjectFiles::noticed, &window,
                         [this](const QString &text) { notice = text; });
        QDir().mkpath(QFileInfo(path(name)).path());
        window.files().open(write(name, original));
    }

    const std::string original = titled("");
    QString notice;

    static std::string titled(const char *title)
    {
        Project project = scene({shipAt({0, 0})});
        project.title = title;
        return writeProject(project);
    }
};

} // namespace sw
