#include "app/menus/Menus.h"
#include "app/window/Language.h"
#include "app/window/Manual.h"
#include "app/window/ShortcutSheet.h"
#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "editor/shapes/ShapesPanel.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"

#include <QApplication>
#include <QDockWidget>

namespace sw {

void Menus::addViewMenu(QMenu &menu)
{
    const auto addDock = [&](QDockWidget &dock, const QKeySequence &key) {
        QAction *action = dock.toggleViewAction();
        action->setShortcut(key);
        action->setShortcutContext(Qt::ApplicationShortcut);
        menu.addAction(action);
        m_window.addAction(action);
        return action;
    };
    addDock(m_window.editorDock(), Qt::Key_F4);
    addToToolBar(Group::Views, addDock(m_window.collisionDock(), Qt::Key_F3), "collision");
    addToToolBar(Group::Views, addDock(m_window.pipelineDock(), Qt::Key_F3), "collision");
    menu.addAction(onlyIn(GameId::Asteroids, m_window.playtestDock().toggleViewAction()));
    ShapesPanel &shapes = m_window.editor().shapes();
    QAction *large = add(menu, tr("&Shape in the Large View"), {Qt::Key_F12}, [&window = m_window, &shapes] {
        window.setAlone(false);
        shapes.setLarge(!shapes.isLarge());
    });
    large->setCheckable(true);
    QObject::connect(&shapes, &ShapesPanel::largeChanged, large, &QAction::setChecked);
    QAction *alone =
        add(menu, tr("&Game Alone"), {Qt::Key_F11}, [&window = m_window](bool on) { window.setAlone(on); });
    alone->setCheckable(true);
    QObject::connect(&m_window, &MainWindow::aloneChanged, alone, &QAction::setChecked);
    addToToolBar(Group::Views, alone, "alone");
    add(menu, tr("&Reset the Layout"), {}, [&window = m_window] { window.resetLayout(); });
    menu.addSeparator();

    const QAction *plain = addPreference(menu, tr("&Plain Lines"), &Preferences::plainLines);
    QAction *afterglow = onlyIn(GameId::Asteroids, addPreference(menu, tr("&Afterglow"), &Preferences::afterglow));
    afterglow->setDisabled(plain->isChecked());
    QObject::connect(plain, &QAction::toggled, afterglow, &QAction::setDisabled);
    onlyIn(GameId::Dangerous, addPreference(menu, tr("&Wireframe"), &Preferences::wireframe, {Qt::Key_F8}));
    addPreference(menu, tr("No &Shake or Flashing"), &Preferences::calm);
    menu.addSeparator();
    addLanguages(*menu.addMenu(tr("&Language")));

    ProjectFiles &files = m_window.files();
    QToolButton *chooser = menuButton({}, tr("Preset"), [&files](QMenu &list) { addSources(list, presets(), files); });
    chooser->setFocusPolicy(Qt::NoFocus);
    chooser->setAutoRaise(true);
    addToToolBar(Group::Games, chooser);
}

void Menus::addLanguages(QMenu &menu)
{
    const auto offer = [&](const QString &name, const QString &code) {
        QAction *action = menu.addAction(name);
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        // The call is queued, since changing the language deletes this menu.
        QObject::connect(
            action, &QAction::triggered, &m_window, [&window = m_window, code] { window.setLanguage(code); },
            Qt::QueuedConnection);
    };
    offer(tr("As the System"), {});
    for (const Language &language : languages)
        offer(language.name, language.code);
}

void Menus::addHelpMenu(QMenu &menu)
{
    add(menu, tr("&Manual"), {Qt::SHIFT | Qt::Key_F1}, [&window = m_window] { showManual(window); });
    add(menu, tr("&Keyboard Shortcuts"), {Qt::Key_F1},
        [&window = m_window] { showShortcutSheet(window, window.editor(), window.player()); });
    add(menu, tr("Take the &Tour"), {}, [&window = m_window] { window.tour().restart(); });
    menu.addSeparator();
    add(menu, tr("&About Starwright"), {}, [&window = m_window] {
        const QString text = tr(
            "Starwright %1\n\nA studio for vector arcade games: draw a ship, and the running game flies it on the next tick.\n\nRuns on Qt %2.");
        inform(&window, text.arg(QCoreApplication::applicationVersion(), qVersion()));
    });
    add(menu, tr("About &Qt"), {}, &QApplication::aboutQt);
}

} // namespace sw
