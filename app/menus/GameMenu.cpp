#include "app/input/BindingsDialog.h"
#include "app/menus/Menus.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QActionGroup>

namespace sw {

void Menus::addGameChoices(QMenu &menu)
{
    Player &player = m_window.player();
    auto *group = new QActionGroup(&menu);
    for (const auto &[id, key] : {std::pair(GameId::Asteroids, Qt::Key_1), std::pair(GameId::Dangerous, Qt::Key_2)}) {
        const Choice &choice = gameChoices[static_cast<std::size_t>(id)];
        QAction *action = group->addAction(
            add(menu, translated(choice.label), {Qt::CTRL | key}, [&player, own = id] { player.choose(own); }));
        action->setCheckable(true);
        action->setChecked(player.current() == id);
        QObject::connect(&m_window.host(), &PlayerHost::chosen, action,
                         [action, own = id](GameId chosen) { action->setChecked(chosen == own); });
        addToToolBar(action, choice.key.data(), true);
    }
    QObject::connect(&m_window, &MainWindow::aloneChanged, group,
                     [group, &player] { group->setEnabled(!player.context().view.standalone); });
    menu.addSeparator();
    m_toolBar->addSeparator();
}

void Menus::addPlayActions(QMenu &menu)
{
    Player &player = m_window.player();
    GameArea &area = m_window.gameArea();
    QAction *pause =
        add(menu, tr("&Pause"), {Qt::Key_F5}, [&player] { player.stage().setPaused(!player.stage().isPaused()); });
    pause->setCheckable(true);
    QObject::connect(&m_window.host(), &PlayerHost::pausedChanged, pause,
                     [pause, &player] { pause->setChecked(player.stage().isPaused()); });
    addToToolBar(pause, "pause", true);
    addToToolBar(add(menu, tr("&Step"), {Qt::Key_F6}, [&player] { player.stepOnce(); }), "step", true);
    add(menu, tr("Step &Back"), {Qt::SHIFT | Qt::Key_F6},
        [&player] { player.stage().seek(player.stage().span().now - 1); });
    addToToolBar(add(menu, tr("&Restart"), {Qt::CTRL | Qt::Key_R},
                     [&player, &area] {
                         area.showGame();
                         player.stage().leave(Label::tr("Restart"), [&player] { player.stage().restart(); });
                     }),
                 "restart", true);
    QAction *level = add(menu, tr("&Edit the Level"), {Qt::Key_F2}, [&window = m_window, &player] {
        if (!player.context().view.standalone)
            window.editOrPlayLevel();
    });
    level->setIconText(tr("Level"));
    level->setStatusTip(tr("Goes between editing the level and playing it."));
    level->setCheckable(true);
    const auto showState = [level, &area] { level->setChecked(area.showsLevel()); };
    QObject::connect(&area, &GameArea::currentChanged, level, showState);
    QObject::connect(level, &QAction::triggered, level, showState);
    addToToolBar(onlyIn(GameId::Asteroids, level), "level", true);
    add(menu, tr("&Title Screen"), {}, [&player, &area] {
        player.stage().leave(Label::tr("Title screen"), [&player] { player.stage().showTitle(); });
        area.showGame();
    });
    QAction *chart = add(menu, tr("C&hart"), {}, [&player, &area] {
        player.stage().act(Action::Chart);
        area.showGame();
    });
    addToToolBar(onlyIn(GameId::Dangerous, chart), "chart", true);
    menu.addSeparator();
}

void Menus::addPilotActions(QMenu &menu)
{
    Player &player = m_window.player();
    QAction *autopilot = add(menu, tr("&Autopilot"), {Qt::Key_F7}, [&player](bool on) {
        player.asteroids().setAutopilot(on);
        if (on && (player.asteroids().session().isDemo() || player.asteroids().session().world().isFinished()))
            player.asteroids().restart();
    });
    autopilot->setCheckable(true);
    autopilot->setStatusTip(tr("A simulated player flies while you edit."));
    addToToolBar(onlyIn(GameId::Asteroids, autopilot), "autopilot", true);
    addToToolBar(onlyIn(GameId::Asteroids,
                        add(menu, tr("Pla&ytest"), {Qt::Key_F9}, [&window = m_window] { window.playtest(); })),
                 "playtest", true);
    m_toolBar->addSeparator();

    QMenu *skills = menu.addMenu(tr("Autopilot's S&kill"));
    onlyIn(GameId::Asteroids, skills->menuAction());
    auto *group = new QActionGroup(skills);
    for (std::size_t i = 0; i < skillTable.size(); ++i) {
        const auto skill = static_cast<Skill>(i);
        group->addAction(addCheckable(*skills, translated(skillTable[i].label), player.preferences().autopilot == skill,
                                      [&player, skill] { player.setPreference(&Preferences::autopilot, skill); }));
    }
    menu.addSeparator();
}

void Menus::addInputAndSoundActions(QMenu &menu)
{
    Player &player = m_window.player();
    add(menu, tr("&Controls…"), {}, [&window = m_window, &player] {
        BindingsDialog dialog(&window, player.bindings(), player.stage().firstPersonsLayout(), window.host().gamepad());
        if (dialog.exec() == QDialog::Accepted)
            player.setBindings(dialog.bindings());
    });
    QAction *mouse = addPreference(menu, tr("Aim with the M&ouse"), &Preferences::mouseAim);
    mouse->setStatusTip(tr("The ship turns towards the mouse, and a click fires. Some projects always do this."));
    QObject::connect(&menu, &QMenu::aboutToShow, mouse, [mouse, &player] {
        mouse->setChecked(player.stage().aimsWithMouse());
        mouse->setEnabled(player.stage().aimsWithMouse() == player.preferences().mouseAim);
    });
    menu.addSeparator();

    QAction *mute = addPreference(menu, tr("&Mute"), &Preferences::muted, {Qt::CTRL | Qt::Key_M});
    addToToolBar(mute, mute->isChecked() ? "mute" : "sound", false);
    QObject::connect(mute, &QAction::toggled, mute,
                     [mute](bool muted) { mute->setIcon(icon(muted ? "mute" : "sound")); });
    auto *volume = new Slider(tr("Volume"), {0, 100}, true);
    volume->setToolTip(tr("Volume"));
    volume->setFixedWidth(80);
    volume->showValue(player.preferences().volume);
    QObject::connect(volume, &Slider::slid, volume,
                     [&player](double value) { player.setPreference(&Preferences::volume, static_cast<int>(value)); });
    m_toolBar->addWidget(volume);
    m_toolBar->addSeparator();
}

} // namespace sw
