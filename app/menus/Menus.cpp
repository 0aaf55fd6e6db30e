#include "app/menus/Menus.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QMenuBar>

namespace sw {

Menus::Menus(MainWindow &window) : m_window(window), m_toolBar(window.addToolBar(tr("Toolbar")))
{
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({18, 18});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    makeGroups();
    addFileMenu(*window.menuBar()->addMenu(tr("&File")));
    addEditMenu(*window.menuBar()->addMenu(tr("&Edit")));
    QMenu &game = *window.menuBar()->addMenu(tr("&Game"));
    addGameChoices(game);
    addPlayActions(game);
    addPilotActions(game);
    addInputAndSoundActions(game);
    addViewMenu(*window.menuBar()->addMenu(tr("&View")));
    addHelpMenu(*window.menuBar()->addMenu(tr("&Help")));
}

void Menus::makeGroups()
{
    const auto addSpace = [this] {
        auto *space = new QWidget;
        space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        return m_toolBar->addWidget(space);
    };
    m_groupEnds[Group::Files] = m_toolBar->addSeparator();
    m_groupEnds[Group::Games] = addSpace();
    m_groupEnds[Group::Play] = m_toolBar->addSeparator();
    m_groupEnds[Group::Design] = addSpace();
    m_groupEnds[Group::Views] = m_toolBar->addSeparator();
    m_groupEnds[Group::Sound] = nullptr;
}

void Menus::addToToolBar(Group group, QAction *action, const QString &iconName, Look look)
{
    action->setIcon(icon(iconName));
    action->setIconVisibleInMenu(false);
    action->setPriority(look == Look::Labelled ? QAction::NormalPriority : QAction::LowPriority);
    if (!action->shortcut().isEmpty())
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    m_toolBar->insertAction(m_groupEnds.at(group), action);
    m_toolBar->widgetForAction(action)->setFocusPolicy(Qt::NoFocus);
}

QAction *Menus::addToToolBar(Group group, QWidget *widget)
{
    return m_toolBar->insertWidget(m_groupEnds.at(group), widget);
}

QAction *Menus::addPreference(QMenu &menu, const QString &text, bool Preferences::*member,
                              const QList<QKeySequence> &keys)
{
    QAction *action =
        add(menu, text, keys, [&player = m_window.player(), member](bool on) { player.setPreference(member, on); });
    action->setCheckable(true);
    action->setChecked(m_window.player().preferences().*member);
    return action;
}

void Menus::addSources(QMenu &menu, const QStringList &sources, ProjectFiles &files)
{
    for (const QString &source : sources)
        menu.addAction(menuText(displayName(source).toStdString()), [&files, source] { files.open(source); })
            ->setStatusTip(source);
}

QAction *Menus::onlyIn(GameId own, QAction *action)
{
    action->setVisible(m_window.player().current() == own);
    QObject::connect(&m_window.host(), &PlayerHost::chosen, action,
                     [own, action](GameId game) { action->setVisible(game == own); });
    return action;
}

} // namespace sw
