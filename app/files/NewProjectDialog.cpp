#include "app/files/NewProjectDialog.h"

#include "app/files/ProjectFiles.h"
#include "editor/widgets/Widgets.h"
#include "engine/asteroids/Levels.h"
#include "engine/asteroids/Step.h"
#include "engine/asteroids/pilots/Pilot.h"
#include "engine/formats/Files.h"
#include "engine/formats/Screenshot.h"
#include "engine/formats/json/ProjectWriter.h"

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
    const QImage whole = screenshot(best, config);
    QRect middle(QPoint(), pictureSize.scaled(whole.size() * shownShare, Qt::KeepAspectRatio));
    middle.moveCenter(whole.rect().center());
    QImage picture =
        whole.copy(middle).scaled(pictureSize * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

NewProjectDialog::NewProjectDialog(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("New Project"));
    m_list->setAccessibleName(tr("Starting points"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(pictureSize);
    m_list->setGridSize(pictureSize + QSize(14, fontMetrics().height() + 18));
    m_list->setMinimumSize(m_list->gridSize().width() * columns + 24, m_list->gridSize().height() * rows + 8);

    Project plain;
    spellOut(plain);
    // Read back, its shapes are its own and no longer the built-in ones.
    plain = readProject(writeProject(plain)).project;
    Project empty = plain;
    empty.levels.emplace_back(Level{.id = empty.unusedLevelId(),
                                    .name = tr("Level %1").arg(1).toStdString(),
                                    .spawn = false,
                                    .bodies = {{.kind = Kind::Ship}}});
    offer(tr("An Empty Field"), std::move(empty));
    offer(tr("Plain Asteroids"), std::move(plain));
    for (const QString &preset : presets())
        offer(displayName(preset), loadProject(preset).project);
    m_list->setCurrentRow(0);

    setLayout(column({new QLabel(tr("Start from:")), m_list, dialogButtons(*this, tr("Create"))}));
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
}

void NewProjectDialog::offer(const QString &name, Project project)
{
    m_list->addItem(new QListWidgetItem(QPixmap::fromImage(pictureOf(project, devicePixelRatio())), name));
    m_projects.push_back(std::move(project));
}

bool NewProjectDialog::isEmptyChosen() const
{
    return m_list->currentRow() == 0;
}

const Project &NewProjectDialog::chosen() const
{
    return m_projects[static_cast<std::size_t>(m_list->currentRow())];
}

} // namespace sw
