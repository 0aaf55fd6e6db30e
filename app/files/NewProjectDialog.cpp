#include "app/files/NewProjectDialog.h"

#include "app/files/ProjectFiles.h"
#include "editor/levels/TemplatePlacing.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"
#include "engine/formats/Files.h"
#include "engine/formats/Screenshot.h"
#include "engine/json/ProjectWriter.h"
#include "engine/playtest/Crew.h"
#include "engine/qt/QtText.h"

#include <QListWidget>
#include <QTabBar>

namespace sw {
namespace {

constexpr QSize pictureSize(152, 114);
constexpr int playerSide = 64; ///< The side of a player's picture, in logical pixels.
constexpr int columns = 6;
constexpr int rows = 2;

struct StartOffer {
    QString name;
    QString help;
    QIcon picture;
    StartingPoint start;
};

/// Lets a pilot play the start of the game, and draws the busiest moment after the level's name has left the screen.
/// Only the middle of the field is shown, since thin lines fade when a picture is scaled down.
QImage pictureOf(const Project &project, double pixelRatio)
{
    constexpr double shownShare = 0.6;
    constexpr int firstTick = 4 * ticksPerSecond;
    const GameConfig gameConfig(project);
    World world = startGame(gameConfig, project.firstLevel(), 1);
    const LevelConfig &config = gameConfig.forLevel(world.progress.level);
    const auto liveliness = [middle = Field{config.view().extent * shownShare}.box()](const World &moment) {
        double sum = 0;
        for (const Body &body : moment.bodies)
            sum += middle.contains(body.position) ? body.size : 0;
        return sum;
    };
    Crew crew(Skill::Novice, 1);
    Workspace workspace;
    World best;
    for (Budget budget(150'000); world.tick < firstTick ||
                                 (world.phase == Phase::Playing && budget.spend(50 + 10 * std::ssize(world.bodies)));) {
        step(world, gameConfig, crew.decide(world, gameConfig), workspace);
        if (world.tick == firstTick || (best.tick > 0 && world.ship() && liveliness(world) > liveliness(best)))
            best = world;
    }
    const QImage whole = screenshot(best, config, Banners::Hidden);
    QRect middle(QPoint(), pictureSize.scaled(whole.size() * shownShare, Qt::KeepAspectRatio));
    middle.moveCenter(whole.rect().center());
    QImage picture =
        whole.copy(middle).scaled(pictureSize * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

Project plainAsteroids()
{
    Project plain;
    spellOut(plain);
    // Writing the project and reading it back turns the built-in shapes into the project's own.
    return readProject(writeProject(plain)).project;
}

std::vector<StartOffer> playerOffers(double pixelRatio)
{
    Project empty = plainAsteroids();
    const LevelId level = empty.unusedLevelId();
    empty.levels.emplace_back(Level{.id = level,
                                    .name = Text::tr("Level %1").arg(1).toStdString(),
                                    .spawn = false,
                                    .bodies = {{.kind = Kind::Ship}}});
    const Shape &ship = **empty.findShape(empty.shapesOf(Role::Ship).front());
    std::vector<StartOffer> offers{
        {Text::tr("Ship"),
         Text::tr("It turns, thrusts and fires."),
         thumbnailOf(ship.paths, empty.settings.colour("colours.ship"), playerSide, pixelRatio),
         {empty, true}}};
    const GameConfig config(empty);
    for (const Template &player : playerTemplates()) {
        Project project = empty;
        const Template::Made made = player.make(project);
        placeTemplate(project, level, made, {}, config);
        offers.push_back({player.title, player.help, player.picture(playerSide, pixelRatio), {project, true}});
    }
    return offers;
}

std::vector<StartOffer> gameOffers(const PresetGroup &group, double pixelRatio)
{
    std::vector<StartOffer> offers;
    const auto offer = [&](const QString &name, const Project &project) {
        offers.push_back({name,
                          Text::tr("A copy of the whole game, to change as you like."),
                          QPixmap::fromImage(pictureOf(project, pixelRatio)),
                          {project}});
    };
    if (group.sources.contains(defaultPreset))
        offer(Text::tr("Plain Asteroids"), plainAsteroids());
    for (const QString &preset : group.sources)
        offer(displayName(preset), loadProject(preset).project);
    return offers;
}

void fill(QListWidget &list, const std::vector<StartOffer> &offers)
{
    list.clear();
    for (const StartOffer &offer : offers)
        new QListWidgetItem(offer.picture, offer.name, &list);
}

QListWidget *emptyList(const QString &name, QSize iconSize, int width, int lines)
{
    auto *list = new QListWidget;
    list->setAccessibleName(name);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(iconSize);
    list->setGridSize({width, iconSize.height() + list->fontMetrics().height() + 18});
    list->setFixedHeight(list->gridSize().height() * lines + 8);
    return list;
}

} // namespace

std::optional<StartingPoint> askForStartingPoint(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("New Project"));
    const std::vector<StartOffer> players = playerOffers(dialog.devicePixelRatio());
    std::vector<StartOffer> games;
    const int cell = pictureSize.width() + 14;
    QListWidget *playerList =
        emptyList(Text::tr("Players"), {playerSide, playerSide}, cell * columns / static_cast<int>(players.size()), 1);
    QListWidget *gameList = emptyList(Text::tr("Games"), pictureSize, cell, rows);
    gameList->setMinimumWidth(cell * columns + 24);
    QLabel *help = lineLabel(theme::faint);

    // Only one item is selected across both lists.
    const StartOffer *chosen = &players.front();
    const auto follow = [&](QListWidget *list, const std::vector<StartOffer> &offers, QListWidget *other) {
        QObject::connect(list, &QListWidget::itemSelectionChanged, &dialog, [&chosen, &offers, list, other, help] {
            if (list->selectedItems().isEmpty())
                return;
            chosen = &offers[list->row(list->selectedItems().constFirst())];
            help->setText(chosen->help);
            other->clearSelection();
        });
        QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    };
    follow(playerList, players, gameList);
    follow(gameList, games, playerList);
    fill(*playerList, players);
    playerList->setCurrentRow(0);

    auto *groups = new QTabBar;
    groups->setAccessibleName(Text::tr("Groups of games"));
    groups->setDrawBase(false);
    QObject::connect(groups, &QTabBar::currentChanged, &dialog, [&](int index) {
        // The list of games is about to be replaced, so move a selection that is in it to the first player.
        if (playerList->selectedItems().isEmpty()) {
            gameList->clearSelection();
            playerList->setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
        }
        games = gameOffers(presetGroups()[index], dialog.devicePixelRatio());
        fill(*gameList, games);
    });
    for (const PresetGroup &group : presetGroups())
        groups->addTab(translated(group.title));

    dialog.setLayout(column({new QLabel(Text::tr("What is the player?")), playerList,
                             row({new QLabel(Text::tr("Or start from a whole game:")), groups, nullptr}), gameList,
                             row({help, dialogButtons(dialog, Text::tr("Create"))})}));
    return dialog.exec() == QDialog::Accepted ? std::optional(chosen->start) : std::nullopt;
}

} // namespace sw
