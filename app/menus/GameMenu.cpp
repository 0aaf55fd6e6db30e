#include "app/input/BindingsDialog.h"
#include "app/menus/Menus.h"
#include "app/window/GameArea.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtText.h"

#include <QActionGroup>

namespace sw {

void Menus::addGameChoices(QMenu &menu)
{
    Game &game = m_window.game();
    auto *group = new QActionGroup(&menu);
    for (const auto &[id, key] : {std::pair(GameId::Asteroids, Qt::Key_1), std::pair(GameId::Dangerous, Qt::Key_2)}) {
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

void Menus::addPlayActions(QMenu &menu)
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

void Menus::addPilotActions(QMenu &menu)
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

void Menus::addInputAndSoundActions(QMenu &menu)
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

} // namespace sw
