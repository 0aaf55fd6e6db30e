#include "app/input/BindingsDialog.h"
#include "app/menus/Menus.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"
#include "engine/text/PresetTexts.h"

#include <QActionGroup>
#include <QFileInfo>

namespace sw {
namespace {

constexpr int widestGameName = 24; ///< In average character widths.

/// The name of the project's game in the menu. It is the project's title, unless that is empty or "Starwright".
/// Otherwise it is "Asteroids" if the project has no levels, kinds or rules of its own, and the file's name or "My
/// Game" if it has.
QString gameNameOf(const Project &project, const QString &source)
{
    const QString title = QString::fromStdString(project.title).simplified();
    if (!title.isEmpty() && title != "Starwright")
        return QString::fromStdString(shownText(title.toStdString()));
    // A built-in kind that only has a different look, such as a trail or an animation, still counts as Asteroids.
    const auto onlyLooksDifferent = [](const Shared<KindDefinition> &kind) {
        return isBuiltIn(kind->id) && kind->rules.empty() &&
               std::ranges::all_of(kind->values.entries(), isCosmetic, &Properties::Entry::first);
    };
    if (project.levels.empty() && project.rules.empty() && std::ranges::all_of(project.kinds, onlyLooksDifferent))
        return translated(gameChoices[static_cast<std::size_t>(GameId::Asteroids)].label);
    return source.isEmpty() || isPreset(source) ? Menus::tr("My Game") : QFileInfo(source).completeBaseName();
}

} // namespace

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
        addToToolBar(Group::Games, action, choice.key.data(), Look::Labelled);
        if (id == GameId::Asteroids)
            nameAfterTheProject(action);
    }
    QObject::connect(&m_window, &MainWindow::aloneChanged, group,
                     [group, &player] { group->setEnabled(!player.context().view.standalone); });
    menu.addSeparator();
}

void Menus::nameAfterTheProject(QAction *action)
{
    const auto refresh = [action, &window = m_window] {
        const QFontMetrics font = window.fontMetrics();
        const QString name = font.elidedText(gameNameOf(window.document().project(), window.files().source()),
                                             Qt::ElideRight, widestGameName * font.averageCharWidth());
        action->setText(menuText(name.toStdString()));
        action->setIconText(action->text());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip("<nobr>" + tr("%1 (%2)").arg(name.toHtmlEscaped(), keys) + "</nobr>");
    };
    QObject::connect(&m_window.document(), &Document::changed, action, refresh);
    QObject::connect(&m_window.files(), &ProjectFiles::sourceChanged, action, refresh);
    refresh();
}

void Menus::addPlayActions(QMenu &menu)
{
    Player &player = m_window.player();
    GameArea &area = m_window.gameArea();
    QAction *pause =
        add(menu, tr("&Pause"), {Qt::Key_F5}, [&player] { player.stage().setPaused(!player.stage().isPaused()); });
    pause->setCheckable(true);
    pause->setChecked(player.stage().isPaused()); // The menus are made anew when the language changes.
    QObject::connect(&m_window.host(), &PlayerHost::pausedChanged, pause,
                     [pause, &player] { pause->setChecked(player.stage().isPaused()); });
    addToToolBar(Group::Play, pause, "pause", Look::Labelled);
    addToToolBar(Group::Play, add(menu, tr("&Step"), {Qt::Key_F6}, [&player] { player.stepOnce(); }), "step");
    add(menu, tr("Step &Back"), {Qt::SHIFT | Qt::Key_F6},
        [&player] { player.stage().seek(player.stage().span().now - 1); });
    addToToolBar(Group::Play,
                 add(menu, tr("&Restart"), {Qt::CTRL | Qt::Key_R},
                     [&player, &area] {
                         area.showGame();
                         player.stage().leave(Label::tr("Restart"), [&player] { player.stage().restart(); });
                     }),
                 "restart");
    QAction *level = add(menu, tr("&Edit the Level"), {Qt::Key_F2}, [&window = m_window, &player] {
        if (!player.context().view.standalone)
            window.editOrPlayLevel();
    });
    level->setStatusTip(tr("Goes between editing the level and playing it."));
    level->setCheckable(true);
    const auto showState = [level, &area] { level->setChecked(area.showsLevel()); };
    QObject::connect(&area, &GameArea::currentChanged, level, showState);
    QObject::connect(level, &QAction::triggered, level, showState);
    addToToolBar(Group::Design, onlyIn(GameId::Asteroids, level), "level", Look::Labelled);
    add(menu, tr("&Title Screen"), {}, [&player, &area] {
        player.stage().leave(Label::tr("Title screen"), [&player] { player.stage().showTitle(); });
        area.showGame();
    });
    QAction *chart = add(menu, tr("C&hart"), {}, [&player, &area] {
        player.stage().act(Action::Chart);
        area.showGame();
    });
    addToToolBar(Group::Design, onlyIn(GameId::Dangerous, chart), "chart", Look::Labelled);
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
    autopilot->setChecked(player.asteroids().hasAutopilot());
    autopilot->setStatusTip(tr("A simulated player flies while you edit."));
    addToToolBar(Group::Play, onlyIn(GameId::Asteroids, autopilot), "autopilot");
    addToToolBar(Group::Design,
                 onlyIn(GameId::Asteroids,
                        add(menu, tr("Pla&ytest"), {Qt::Key_F9}, [&window = m_window] { window.playtest(); })),
                 "playtest", Look::Labelled);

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
    addToToolBar(Group::Sound, mute, mute->isChecked() ? "mute" : "sound");
    QObject::connect(mute, &QAction::toggled, mute,
                     [mute](bool muted) { mute->setIcon(icon(muted ? "mute" : "sound")); });
    const auto slider = [&player](const QString &name, int Preferences::*member) {
        auto *made = new Slider(name, {0, 100}, true);
        made->setToolTip(name);
        made->setFixedWidth(80);
        made->showValue(player.preferences().*member);
        QObject::connect(made, &Slider::slid, made,
                         [&player, member](double value) { player.setPreference(member, static_cast<int>(value)); });
        return made;
    };
    addToToolBar(Group::Sound, slider(tr("Volume"), &Preferences::volume));

    // The music's volume slider is shown only if the project has a tune.
    auto *sign = new QLabel;
    sign->setPixmap(icon("music").pixmap(18));
    QAction *music = addToToolBar(
        Group::Sound, widgetOf(row({sign, slider(tr("Music volume"), &Preferences::musicVolume)}, {6, 0, 0, 0})));
    const Document &document = m_window.document();
    const auto offerMusic = [music, &document] { music->setVisible(!document.project().tunes.empty()); };
    QObject::connect(&document, &Document::changed, music, offerMusic);
    offerMusic();
}

} // namespace sw
