#include "app/files/NewProjectDialog.h"

#include "app/files/ProjectFiles.h"
#include "editor/widgets/Widgets.h"
#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"
#include "engine/formats/Files.h"
#include "engine/formats/Screenshot.h"
#include "engine/json/ProjectWriter.h"
#include "engine/playtest/Pilot.h"

#include <QListWidget>

namespace sw {
namespace {

constexpr QSize pictureSize(176, 132);
constexpr int columns = 4;
constexpr int rows = 3;

/// The liveliest moment of the start of a pilot's game, once the level's name has gone from the screen. It shows the
/// middle of the field, since thin lines fade as they shrink.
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

std::vector<StartingPoint> startingPoints()
{
    Project plain;
    spellOut(plain);
    // Read back, its shapes are its own and no longer the built-in ones.
    plain = readProject(writeProject(plain)).project;
    Project empty = plain;
    empty.levels.emplace_back(Level{.id = empty.unusedLevelId(),
                                    .name = Text::tr("Level %1").arg(1).toStdString(),
                                    .spawn = false,
                                    .bodies = {{.kind = Kind::Ship}}});
    std::vector<StartingPoint> all{{Text::tr("An Empty Field"), empty, true}, {Text::tr("Plain Asteroids"), plain}};
    for (const QString &preset : presets())
        all.push_back({displayName(preset), loadProject(preset).project});
    return all;
}

} // namespace

std::optional<StartingPoint> askForStartingPoint(QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("New Project"));
    auto *list = new QListWidget;
    list->setAccessibleName(Text::tr("Starting points"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(pictureSize);
    list->setGridSize(pictureSize + QSize(14, dialog.fontMetrics().height() + 18));
    list->setMinimumSize(list->gridSize().width() * columns + 24, list->gridSize().height() * rows + 8);
    const std::vector<StartingPoint> offers = startingPoints();
    for (const StartingPoint &offer : offers)
        new QListWidgetItem(QPixmap::fromImage(pictureOf(offer.project, dialog.devicePixelRatio())), offer.name, list);
    list->setCurrentRow(0);

    dialog.setLayout(column({new QLabel(Text::tr("Start from:")), list, dialogButtons(dialog, Text::tr("Create"))}));
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? std::optional(offers[list->currentRow()]) : std::nullopt;
}

} // namespace sw
