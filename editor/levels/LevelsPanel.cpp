#include "editor/levels/LevelsPanel.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/levels/BodyForm.h"
#include "editor/levels/LevelCanvas.h"
#include "editor/levels/LevelForm.h"
#include "editor/levels/LevelList.h"
#include "editor/widgets/Widgets.h"
#include "engine/asteroids/CollisionFinder.h"
#include "engine/asteroids/Placement.h"

#include <QMenu>
#include <QTabWidget>

namespace sw {
namespace {

/// Overlaps and trails are found after every change, and more bodies than this would make dragging stutter.
constexpr std::size_t mostCheckedBodies = 2000;

constexpr std::array placedKinds{Kind::Asteroid, Kind::Saucer, Kind::Ship};

QString nameOf(Kind kind)
{
    return translated(kindChoices[static_cast<std::size_t>(kind)].label);
}

} // namespace

LevelsPanel::LevelsPanel(Document &document)
    : m_document(document),
      m_list(new LevelList(document)),
      m_canvas(new LevelCanvas(document, m_level)),
      m_placing(makePlacingRow()),
      m_forms(new QTabWidget),
      m_levelForm(new LevelForm(document, m_level)),
      m_bodyForm(new BodyForm(document, m_level, m_canvas->tool()))
{
    m_forms->setDocumentMode(true);
    m_forms->addTab(m_levelForm, tr("Level"));
    m_forms->addTab(m_bodyForm, tr("Body"));

    // The panel scrolls rather than squeeze the field, as when the collision view is open below it.
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_list);
    layout->addWidget(m_placing);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(m_forms);
    m_canvas->setMinimumHeight(220);
    QScrollArea *area = scrollArea();
    area->setWidget(page);
    setLayout(row({area}));
    this->layout()->setContentsMargins({});

    connect(m_list, &LevelList::currentChanged, this, &LevelsPanel::turnToCurrentLevel);
    connect(m_list, &LevelList::playRequested, this, [this] { Q_EMIT playRequested(m_level.id); });
    connect(m_levelForm, &LevelForm::overridesRequested, this, &LevelsPanel::overridesRequested);
    connect(&m_canvas->tool(), &HandleTool::changed, this, &LevelsPanel::followSelection);
    connect(m_canvas, &LevelCanvas::menuOpening, this, [this](QMenu &menu, Vec point) {
        menu.addAction(tr("Duplicate"), this, &LevelsPanel::duplicateSelection)->setEnabled(!m_selection.empty());
        for (const Kind kind : placedKinds)
            menu.addAction(tr("Place Here: %1").arg(nameOf(kind)), [this, kind, point] { place(kind, point); });
    });
    connect(&document, &Document::opened, this, &LevelsPanel::turnToCurrentLevel);
    connect(&document, &Document::changed, this, &LevelsPanel::refresh);
    turnToCurrentLevel();
}

QWidget *LevelsPanel::makePlacingRow()
{
    auto *widget = new QWidget;
    widget->setLayout(row({}));
    widget->layout()->setContentsMargins({});
    for (const Kind kind : placedKinds) {
        QToolButton *button = labelledButton("add", nameOf(kind));
        button->setIconSize({12, 12});
        button->setStatusTip(tr("Places one on the field. A double-click on the field then places more."));
        connect(button, &QToolButton::clicked, this, [this, kind] {
            const PlacedBodies &bodies = configOf(m_document).forLevel(m_level.id).level().bodies;
            const auto ship = std::ranges::find(bodies, Kind::Ship, &PlacedBody::kind);
            if (kind == Kind::Ship && ship != bodies.end()) {
                m_canvas->tool().select({static_cast<std::size_t>(std::distance(bodies.begin(), ship))});
                tell(m_canvas, tr("A level has one ship. Drag it to where it should start."));
            } else {
                place(kind, freeSpot());
            }
        });
        widget->layout()->addWidget(button);
    }
    widget->layout()->setAlignment(Qt::AlignLeft);
    return widget;
}

PlacedBody LevelsPanel::stampFor(Kind kind) const
{
    const double speed = kind == Kind::Saucer ? configOf(m_document).forLevel(m_level.id).number("saucers.speed") : 0;
    return {.kind = kind, .velocity = {speed, 0}};
}

void LevelsPanel::place(Kind kind, Vec point)
{
    m_level.stamp = stampFor(kind);
    m_canvas->tool().insertAt(m_canvas->tool().viewport.toPixels(point), {});
    if (kind == Kind::Ship)
        m_level.stamp = stampFor(Kind::Asteroid);
    m_canvas->setFocus();
}

/// Of a few dozen spots, the one farthest from every body and from the centre.
Vec LevelsPanel::freeSpot() const
{
    const Vec room = configOf(m_document).forLevel(m_level.id).field().extent * 0.36;
    Random random;
    Vec best{0, 0};
    double mostRoom = 0;
    for (int attempt = 0; attempt < 40; ++attempt) {
        const double x = random.within(room.x);
        const Vec spot(x, random.within(room.y));
        double nearest = length(spot);
        for (const Vec position : m_canvas->tool().handles())
            nearest = std::min(nearest, length(spot - position));
        if (nearest > mostRoom) {
            mostRoom = nearest;
            best = spot;
        }
    }
    return best;
}

void LevelsPanel::duplicateSelection()
{
    const Selection originals = m_selection;
    Selection copies;
    m_document.edit(tr("Duplicate Bodies"), m_level.place(), [&](Project &project) {
        PlacedBodies &bodies = editLevel(project, m_level.id).bodies;
        for (const std::size_t i : originals) {
            if (bodies[i].kind != Kind::Ship && bodies.size() < limits::bodiesPerLevel) {
                copies.insert(bodies.size());
                bodies.push_back(bodies[i]);
            }
        }
        m_level.move(project, copies, 0, m_level.gridStep(m_canvas->tool().viewport) * 5.0);
    });
    m_canvas->tool().select(copies);
}

void LevelsPanel::reveal(LevelId level)
{
    m_list->setCurrent(level);
}

void LevelsPanel::turnToCurrentLevel()
{
    m_level.id = m_list->current();
    m_canvas->tool().reset();
    m_canvas->fit();
    m_forms->setEnabled(m_level.id != LevelId::None);
    m_canvas->setEnabled(m_level.id != LevelId::None);
    refresh();
}

void LevelsPanel::followSelection()
{
    if (m_selection == m_canvas->tool().selection())
        return;
    m_selection = m_canvas->tool().selection();
    m_forms->setCurrentWidget(m_selection.empty() ? static_cast<QWidget *>(m_levelForm) : m_bodyForm);
    m_forms->setTabText(1, m_selection.size() > 1 ? tr("%n Bodies", nullptr, static_cast<int>(m_selection.size()))
                                                  : tr("Body"));
    m_bodyForm->refresh();
}

void LevelsPanel::refresh()
{
    if (!isVisible())
        return;
    m_levelForm->refresh();
    m_bodyForm->refresh();
    flagOverlaps();
    const bool few = m_canvas->tool().handles().size() <= mostCheckedBodies;
    m_canvas->setTrails(few ? levelTrails(configOf(m_document), m_level.id) : std::vector<Trail>());
}

void LevelsPanel::flagOverlaps()
{
    const LevelConfig &config = configOf(m_document).forLevel(m_level.id);
    const PlacedBodies &bodies = config.level().bodies;
    const auto overlaps = bodies.size() > mostCheckedBodies ? std::nullopt : CollisionFinder().atStart(config);
    if (!overlaps) {
        m_canvas->setOverlaps({},
                              tr("Too many bodies to flag overlaps here. \"starwright check --overlaps\" lists them."));
        return;
    }
    Selection overlapping;
    for (const auto &[a, b] : *overlaps) {
        // Walls are built by overlapping fixed bodies, which never meet.
        const auto isScenery = [&](std::size_t i) {
            return (bodies[i].kind == Kind::Asteroid || !isBuiltIn(bodies[i].kind)) &&
                   bodyFrom(bodies[i], i, config).traits.fixed;
        };
        if (!isScenery(a) || !isScenery(b))
            overlapping.insert({a, b});
    }
    const QString notice = overlapping.empty()
                               ? QString()
                               : tr("%n bodies overlap at the start.", nullptr, static_cast<int>(overlapping.size()));
    m_canvas->setOverlaps(std::move(overlapping), notice);
}

void LevelsPanel::showEvent(QShowEvent *)
{
    refresh();
}

} // namespace sw
