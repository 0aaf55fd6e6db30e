#include "app/window/ShortcutSheet.h"

#include "editor/widgets/Widgets.h"
#include "engine/player/Player.h"
#include "engine/player/asteroids/ControlHelp.h"

#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QShortcut>
#include <QTreeWidget>

namespace sw {
namespace {

QTreeWidgetItem *addGroup(QTreeWidget &tree, const QString &title)
{
    auto *group = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setExpanded(true);
    return group;
}

QTreeWidgetItem *listActions(QTreeWidget &tree, const QString &title, const QList<QAction *> &actions)
{
    QTreeWidgetItem *group = addGroup(tree, title);
    for (const QAction *action : actions) {
        QStringList keys;
        for (const QKeySequence &sequence : action->shortcuts())
            keys += sequence.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            new QTreeWidgetItem(group, {action->iconText(), keys.join(" / ")});
    }
    return group;
}

/// Lists the keys that do something in the current level, with the names that the project gives to their actions.
void listUsedKeys(QTreeWidget &tree, const AsteroidsStage &stage)
{
    QTreeWidgetItem *group = addGroup(tree, Text::tr("This game"));
    for (const HelpEntry &entry : keyHelp(stage))
        new QTreeWidgetItem(group, {QString::fromStdString(entry.what), QString::fromStdString(entry.how)});
}

} // namespace

void showShortcutSheet(QMainWindow &window, const QWidget &editor, Player &player)
{
    QDialog dialog(&window);
    dialog.setWindowTitle(Text::tr("Keyboard Shortcuts"));
    std::array<QTreeWidget *, 2> trees{new QTreeWidget, new QTreeWidget};
    trees[0]->setAccessibleName(Text::tr("Commands"));
    trees[1]->setAccessibleName(Text::tr("Game controls"));
    for (const QAction *menu : window.menuBar()->actions()) {
        listActions(*trees[0], menu->iconText(), menu->menu()->actions());
        for (const QMenu *submenu : menu->menu()->findChildren<QMenu *>()) {
            if (std::ranges::any_of(submenu->actions(),
                                    [](const QAction *action) { return !action->shortcut().isEmpty(); }))
                listActions(*trees[0], submenu->menuAction()->iconText(), submenu->actions());
        }
    }
    QList<QAction *> editing;
    for (const QWidget *panel : editor.findChildren<QWidget *>() + window.centralWidget()->findChildren<QWidget *>())
        editing += panel->actions();
    // Each rule's widget has the same actions, so list each action only once.
    QSet<QString> listed;
    editing.removeIf([&listed](const QAction *action) {
        return std::exchange(listed, listed + QSet{action->text()}).contains(action->text());
    });
    QTreeWidgetItem *editorKeys = listActions(*trees[0], Text::tr("Editor"), editing);
    // Lists a key that is not an action's shortcut, such as one that the canvases handle themselves.
    const auto listKey = [](QTreeWidgetItem *group, const QString &text, const QKeySequence &keys) {
        new QTreeWidgetItem(group, {text, keys.toString(QKeySequence::NativeText)});
    };
    // The shape editor and the level editor have the same tools, so list each tool only once.
    for (const QShortcut *tool : window.findChildren<QShortcut *>()) {
        if (!tool->whatsThis().isEmpty() && !listed.contains(tool->whatsThis()))
            listKey(editorKeys, *listed.insert(tool->whatsThis()), tool->key());
    }
    listKey(editorKeys, Text::tr("Select all"), QKeySequence::SelectAll);
    listKey(editorKeys, Text::tr("Delete"), Qt::Key_Delete);
    new QTreeWidgetItem(editorKeys, {Text::tr("Nudge"), "← ↑ → ↓"});
    new QTreeWidgetItem(editorKeys, {Text::tr("In a rule: the next part, a number's value"), "← → / ↑ ↓"});
    listKey(editorKeys, Text::tr("In a rule: a part's menu"), Qt::Key_Return);
    listKey(editorKeys, Text::tr("Zoom to fit"), Qt::Key_Home);
    listKey(editorKeys, Text::tr("Cancel, or back to the game"), Qt::Key_Escape);

    const bool standalone = player.context().view.standalone;
    const AsteroidsStage &stage = player.asteroids();
    const bool hasOwnKeys =
        player.current() == GameId::Asteroids && stage.usedControls(stage.firstPerson()).steering != Control::Thrust;
    if (hasOwnKeys)
        listUsedKeys(*trees[1], stage);
    for (std::size_t index = 0; index < layoutTable.size(); ++index) {
        const auto layout = static_cast<Layout>(index);
        QTreeWidgetItem *group = addGroup(*trees[1], translated(infoOf(layout).label));
        for (const Action action : player.bindings().actionsOf(layout))
            new QTreeWidgetItem(group, {translated(infoOf(action).label),
                                        QString::fromStdString(player.bindings().describe(layout, action, false))});
        if (layout != Layout::Dangerous)
            listKey(group, Text::tr("Rewind"), Qt::Key_Backspace);
        group->setExpanded(!hasOwnKeys && (layout == Layout::Thrust || layout == Layout::Dangerous));
        group->setHidden(standalone && (layout == Layout::Dangerous) != (player.current() == GameId::Dangerous));
    }
    for (QTreeWidget *tree : trees) {
        tree->setHeaderLabels({tree->accessibleName(), Text::tr("Keys")});
        tree->header()->setStretchLastSection(false);
        tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        tree->setRootIsDecorated(tree == trees[1]);
        tree->setSelectionMode(QAbstractItemView::NoSelection);
        tree->setMinimumWidth(tree->header()->length() + 40);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(column({row({trees[0], trees[1]}), buttons}));
    trees[0]->setHidden(standalone);
    dialog.resize(standalone ? 0 : 820, 620);
    dialog.exec();
}

} // namespace sw
