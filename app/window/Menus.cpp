#include "app/window/Menus.h"

#include "app/input/BindingsDialog.h"
#include "app/play/GameCanvas.h"
#include "app/window/GameArea.h"
#include "app/window/Language.h"
#include "app/window/MainWindow.h"
#include "app/window/ShortcutSheet.h"
#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "editor/exchange/CopyAsDialog.h"
#include "editor/exchange/ExportDialog.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

namespace sw {
namespace {

class Menus
{
    Q_DECLARE_TR_FUNCTIONS(sw::Menus)

public:
    explicit Menus(MainWindow &window) : m_window(window), m_toolBar(window.addToolBar(tr("Toolbar")))
    {
        m_toolBar->setObjectName("toolbar");
        m_toolBar->setMovable(false);
        m_toolBar->setIconSize({18, 18});
        m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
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

    void addToToolBar(QAction *action, const QString &iconName, bool labelled)
    {
        action->setIcon(icon(iconName));
        action->setIconVisibleInMenu(false);
        action->setPriority(labelled ? QAction::NormalPriority : QAction::LowPriority);
        if (!action->shortcut().isEmpty())
            action->setToolTip(
                tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        m_toolBar->addAction(action);
        m_toolBar->widgetForAction(action)->setFocusPolicy(Qt::NoFocus);
    }

    QAction *addPreference(QMenu &menu, const QString &text, bool Preferences::*member,
                           const QList<QKeySequence> &keys = {})
    {
        QAction *action = add(menu, text, keys, [&game = m_window.game(), member](bool on) {
            Preferences preferences = game.preferences();
            preferences.*member = on;
            game.setPreferences(preferences);
        });
        action->setCheckable(true);
        action->setChecked(m_window.game().preferences().*member);
        return action;
    }

    static void addSources(QMenu &menu, const QStringList &sources, ProjectFiles &files)
    {
        for (const QString &source : sources)
            menu.addAction(menuText(displayName(source).toStdString()), [&files, source] { files.open(source); })
                ->setStatusTip(source);
    }

    void addFileMenu(QMenu &menu)
    {
        ProjectFiles &files = m_window.files();
        add(menu, tr("&New"), {QKeySequence::New}, [&files] { files.create(); });
        addToToolBar(add(menu, tr("&Open…"), {QKeySequence::Open}, [&files] { files.chooseAndOpen(); }), "open", false);
        QMenu *recent = menu.addMenu(tr("Open &Recent"));
        QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
            recent->clear();
            addSources(*recent, files.recent(), files);
            recent->setEnabled(!recent->isEmpty());
        });
        addSources(*menu.addMenu(tr("Open a &Preset")), presets(), files);
        QAction *recover = add(menu, tr("Reco&ver Unsaved Edits…"), {}, [&files] { files.offerRecovery(); });
        QObject::connect(&menu, &QMenu::aboutToShow, recover,
                         [recover] { recover->setEnabled(!Recovery::orphans().empty()); });
        menu.addSeparator();
        addToToolBar(add(menu, tr("&Save"), {QKeySequence::Save}, [&files] { files.save(); }), "save", false);
        add(menu, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&files] { files.saveAs(); });
        menu.addSeparator();
        add(menu, tr("&Import…"), {Qt::CTRL | Qt::Key_I}, [&window = m_window] { window.imports().chooseAndImport(); });
        add(menu, tr("&Export…"), {Qt::CTRL | Qt::Key_E}, [&window = m_window] {
            ExportDialog(&window, window.editor().openPart(), window.document().project(), window.imports().folder())
                .run();
        });
        menu.addSeparator();
        ReplayFiles &replays = m_window.replays();
        add(menu, tr("Open a Rep&lay…"), {}, [&replays] { replays.chooseAndOpen(); });
        onlyIn(GameId::Asteroids, add(menu, tr("Save the Repla&y…"), {}, [&replays] { replays.save(); }));
        menu.addSeparator();
        add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&window = m_window] { window.close(); });
    }

    void addEditMenu(QMenu &menu)
    {
        Document &document = m_window.document();
        QAction *undo = add(menu, tr("&Undo"), {QKeySequence::Undo}, [&document] { document.undo(); });
        QAction *redo = add(menu, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                            [&document] { document.redo(); });
        addToToolBar(undo, "reset", false);
        addToToolBar(redo, "redo", false);
        m_toolBar->addSeparator();
        menu.addSeparator();
        add(menu, tr("&Copy the Shape As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [&window = m_window] {
            CopyAsDialog(&window, **window.document().project().findShape(window.editor().openShape())).exec();
        });
        add(menu, tr("&Paste as a New Shape…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
            [&window = m_window] { window.imports().paste(); });
        const auto refresh = [&document, undo, redo] {
            const QUndoStack &history = document.history();
            undo->setEnabled(history.canUndo() || document.isInGesture() || document.hasDraft());
            redo->setEnabled(history.canRedo());
            undo->setText(history.canUndo() && !document.hasDraft() ? tr("&Undo %1").arg(history.undoText())
                                                                    : tr("&Undo"));
            redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo"));
        };
        QObject::connect(&document.history(), &QUndoStack::indexChanged, undo, refresh);
        QObject::connect(&document, &Document::changed, undo, refresh);
        QObject::connect(&document, &Document::draftChanged, undo, refresh);
        refresh();
    }

    /// Shows an action only while that game does.
    QAction *onlyIn(GameId own, QAction *action)
    {
        action->setVisible(m_window.game().current() == own);
        QObject::connect(&m_window.game(), &Game::chosen, action,
                         [own, action](GameId game) { action->setVisible(game == own); });
        return action;
    }

    void addGameChoices(QMenu &menu)
    {
        Game &game = m_window.game();
        auto *group = new QActionGroup(&menu);
        for (const auto &[id, key] :
             {std::pair(GameId::Asteroids, Qt::Key_1), std::pair(GameId::Dangerous, Qt::Key_2)}) {
            const Choice &choice = gameChoices[static_cast<std::size_t>(id)];
            QAction *action = group->addAction(
                add(menu, translated(choice.label), {Qt::CTRL | key}, [&game, own = id] { game.choose(own); }));
            action->setCheckable(true);
            action->setChecked(game.current() == id);
            QObject::connect(&game, &Game::chosen, action,
                             [action, own = id](GameId chosen) { action->setChecked(chosen == own); });
            addToToolBar(action, choice.key.data(), true);
        }
        menu.addSeparator();
        m_toolBar->addSeparator();
    }

    void addPlayActions(QMenu &menu)
    {
        Game &game = m_window.game();
        GameArea &area = m_window.gameArea();
        QAction *pause =
            add(menu, tr("&Pause"), {Qt::Key_F5}, [&game] { game.stage().setPaused(!game.stage().isPaused()); });
        pause->setCheckable(true);
        QObject::connect(&game, &Game::pausedChanged, pause,
                         [pause, &game] { pause->setChecked(game.stage().isPaused()); });
        addToToolBar(pause, "pause", true);
        addToToolBar(add(menu, tr("&Step"), {Qt::Key_F6}, [&game] { game.stepOnce(); }), "step", true);
        onlyIn(GameId::Asteroids, add(menu, tr("Step &Back"), {Qt::SHIFT | Qt::Key_F6},
                                      [&game] { game.session().seek(game.session().world().tick - 1); }));
        addToToolBar(add(menu, tr("&Restart"), {Qt::CTRL | Qt::Key_R},
                         [&game, &area] {
                             area.showGame();
                             game.stage().restart();
                         }),
                     "restart", true);
        onlyIn(GameId::Asteroids, add(menu, tr("&Title Screen"), {}, [&game, &area] {
                   game.session().startDemo(LevelId::None);
                   area.showGame();
               }));
        addToToolBar(
            onlyIn(GameId::Dangerous, add(menu, tr("C&hart"), {}, [&game] { game.dangerous().act(Action::Chart); })),
            "chart", true);
        menu.addSeparator();
    }

    void addPilotActions(QMenu &menu)
    {
        Game &game = m_window.game();
        QAction *autopilot = add(menu, tr("&Autopilot"), {Qt::Key_F7}, [&game](bool on) {
            game.session().setAutopilot(on ? std::optional(game.preferences().autopilot) : std::nullopt);
            if (on && (game.session().isDemo() || game.session().world().isFinished()))
                game.session().startGame(game.session().world().progress.level);
        });
        autopilot->setCheckable(true);
        autopilot->setStatusTip(tr("A simulated player flies while you edit."));
        addToToolBar(onlyIn(GameId::Asteroids, autopilot), "autopilot", true);
        addToToolBar(onlyIn(GameId::Asteroids,
                            add(menu, tr("Play&test"), {Qt::Key_F9}, [&window = m_window] { window.playtest(); })),
                     "playtest", true);
        m_toolBar->addSeparator();

        QMenu *skills = menu.addMenu(tr("Autopilot's S&kill"));
        onlyIn(GameId::Asteroids, skills->menuAction());
        auto *group = new QActionGroup(skills);
        for (std::size_t i = 0; i < skillTable.size(); ++i) {
            QAction *action = group->addAction(add(*skills, translated(skillTable[i].label), {}, [&game, i] {
                Preferences preferences = game.preferences();
                preferences.autopilot = static_cast<Skill>(i);
                game.setPreferences(preferences);
            }));
            action->setCheckable(true);
            action->setChecked(game.preferences().autopilot == static_cast<Skill>(i));
        }
        menu.addSeparator();
    }

    void addInputAndSoundActions(QMenu &menu)
    {
        Game &game = m_window.game();
        add(menu, tr("&Controls…"), {}, [&window = m_window, &game] {
            if (BindingsDialog dialog(&window, game.bindings(), game.current(), game.gamepad());
                dialog.exec() == QDialog::Accepted)
                game.setBindings(dialog.bindings());
        });
        QAction *mouse = addPreference(menu, tr("Aim with the M&ouse"), &Preferences::mouseAim);
        mouse->setStatusTip(tr("The ship turns towards the mouse, and a click fires. Some projects always do this."));
        QObject::connect(&menu, &QMenu::aboutToShow, mouse, [mouse, &game] {
            mouse->setChecked(game.stage().aimsWithMouse());
            mouse->setEnabled(game.stage().aimsWithMouse() == game.preferences().mouseAim);
        });
        menu.addSeparator();

        QAction *mute = addPreference(menu, tr("&Mute"), &Preferences::muted, {Qt::CTRL | Qt::Key_M});
        addToToolBar(mute, mute->isChecked() ? "mute" : "sound", false);
        QObject::connect(mute, &QAction::toggled, mute,
                         [mute](bool muted) { mute->setIcon(icon(muted ? "mute" : "sound")); });
        auto *volume = new Slider(tr("Volume"), {0, 100}, true);
        volume->setToolTip(tr("Volume"));
        volume->setFixedWidth(80);
        volume->showValue(game.preferences().volume);
        QObject::connect(volume, &Slider::slid, &game, [&game](double value) {
            Preferences preferences = game.preferences();
            preferences.volume = static_cast<int>(value);
            game.setPreferences(preferences);
        });
        m_toolBar->addWidget(volume);
        m_toolBar->addSeparator();
    }

    void addViewMenu(QMenu &menu)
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
        addToToolBar(addDock(m_window.collisionDock(), Qt::Key_F3), "collision", true);
        addToToolBar(addDock(m_window.pipelineDock(), Qt::Key_F3), "collision", true);
        menu.addAction(onlyIn(GameId::Asteroids, m_window.playtestDock().toggleViewAction()));
        QAction *alone =
            add(menu, tr("&Game Alone"), {Qt::Key_F11}, [&window = m_window](bool on) { window.setAlone(on); });
        alone->setCheckable(true);
        QObject::connect(&m_window, &MainWindow::aloneChanged, alone, &QAction::setChecked);
        addToToolBar(alone, "alone", true);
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
        QToolButton *chooser =
            menuButton({}, tr("Preset"), [&files](QMenu &list) { addSources(list, presets(), files); });
        chooser->setFocusPolicy(Qt::NoFocus);
        m_toolBar->addSeparator();
        m_toolBar->addWidget(chooser);
    }

    void addLanguages(QMenu &menu)
    {
        const auto offer = [&](const QString &name, const QString &code) {
            QAction *action = menu.addAction(name);
            action->setCheckable(true);
            action->setChecked(code == chosenLanguage());
            // Later, since it deletes this menu.
            QObject::connect(
                action, &QAction::triggered, &m_window, [&window = m_window, code] { window.setLanguage(code); },
                Qt::QueuedConnection);
        };
        offer(tr("As the System"), {});
        for (const Language &language : languages)
            offer(language.name, language.code);
    }

    void addHelpMenu(QMenu &menu)
    {
        add(menu, tr("&Keyboard Shortcuts"), {Qt::Key_F1},
            [&window = m_window] { ShortcutSheet(window, window.editor(), window.game().bindings()).exec(); });
        add(menu, tr("Take the &Tour"), {}, [&window = m_window] { window.tour().restart(); });
        menu.addSeparator();
        add(menu, tr("&About Starwright"), {}, [&window = m_window] {
            const QString text = tr(
                "Starwright %1\n\nA studio for vector arcade games: draw a ship, and the running game flies it on the next tick.\n\nRuns on Qt %2.");
            PlainMessage(&window, QMessageBox::Information,
                         text.arg(QCoreApplication::applicationVersion(), qVersion()), QMessageBox::Ok)
                .exec();
        });
        add(menu, tr("About &Qt"), {}, &QApplication::aboutQt);
    }

    MainWindow &m_window;
    QToolBar *m_toolBar;
};

} // namespace

void addMenus(MainWindow &window)
{
    const Menus menus(window);
}

} // namespace sw
