// The File menu's exports of a whole game, with the questions that they ask.
#pragma once

#include "engine/content/GameId.h"
#include "engine/recording/Timeline.h"

#include <QCoreApplication>

class QWidget;

namespace sw {

struct WrittenPage;

class Exports
{
    Q_DECLARE_TR_FUNCTIONS(sw::Exports)

public:
    /// `source` is the project's path or preset. `folder` is the folder that the user last used, which is suggested if
    /// the project has no file.
    Exports(QWidget *window, const ProjectPointer &project, const QString &source, const QString &folder);

    /// Offers to open the page once it is written.
    void webPage(GameId game) const;
    void zip(GameId game) const;
    void clip(const Timeline &timeline) const;

private:
    /// Asks where to save the page, and returns the path. If the page could not be made, it says why.
    std::optional<QString> save(const WrittenPage &page, const QString &title, const QString &extension,
                                const QString &filter) const;

    QWidget *m_window;
    ProjectPointer m_project;
    QString m_stem; ///< The suggested path, without its extension.
};

} // namespace sw
