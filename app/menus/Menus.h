#pragma once

#include "app/window/MainWindow.h"

#include <QCoreApplication>
#include <QMenu>
#include <QToolBar>

namespace sw {

/// The constructor builds the window's actions, menus and toolbar. The window owns them, so this object need not be
/// kept.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(sw::Menus)

public:
    explicit Menus(MainWindow &window);

private:
    /// The window gets the action too, so that its shortcut works while the menus are hidden.
    template <class Run>
    QAction *add(QMenu &menu, const QString &text, const QList<QKeySequence> &keys, Run run)
    {
        QAction *action = menu.addAction(text);
        action->setShortcuts(keys);
        QObject::connect(action, &QAction::triggered, &m_window, run);
        m_window.addAction(action);
        return action;
    }

    /// The parts of the toolbar, from left to right.
    enum class Group { Files, Games, Play, Design, Views, Sound };
    /// Only the most used buttons have a label, so that they stand out.
    enum class Look { Icon, Labelled };

    void makeGroups();
    void addToToolBar(Group group, QAction *action, const QString &iconName, Look look = Look::Icon);
    QAction *addToToolBar(Group group, QWidget *widget);
    QAction *addPreference(QMenu &menu, const QString &text, bool Preferences::*member,
                           const QList<QKeySequence> &keys = {});
    static void addSources(QMenu &menu, const QStringList &sources, ProjectFiles &files);
    /// Makes an action visible only while the game `own` is the one that is showing.
    QAction *onlyIn(GameId own, QAction *action);

    // FileMenus.cpp
    void addFileMenu(QMenu &menu);
    void addEditMenu(QMenu &menu);

    // GameMenu.cpp
    void addGameChoices(QMenu &menu);
    void nameAfterTheProject(QAction *action);
    void addPlayActions(QMenu &menu);
    void addPilotActions(QMenu &menu);
    void addInputAndSoundActions(QMenu &menu);

    // ViewMenus.cpp
    void addViewMenu(QMenu &menu);
    void addLanguages(QMenu &menu);
    void addHelpMenu(QMenu &menu);

    MainWindow &m_window;
    QToolBar *m_toolBar;
    std::map<Group, QAction *> m_groupEnds; ///< The separator or the space that follows each group.
};

} // namespace sw
