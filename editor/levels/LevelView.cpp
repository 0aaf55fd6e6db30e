#include "editor/levels/LevelView.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/kinds/KindEntries.h"
#include "editor/kinds/Topics.h"
#include "editor/levels/BodyClipboard.h"
#include "editor/levels/Overlaps.h"
#include "editor/levels/Placing.h"
#include "editor/levels/TemplatePlacing.h"
#include "editor/levels/Tracks.h"
#include "editor/widgets/CheckedEdit.h"
#include "engine/arcade/Placement.h"

#include <QKeyEvent>

namespace sw {
namespace {

/// Overlaps and trails are computed after every change. With more bodies than this, dragging would stutter.
constexpr std::size_t mostCheckedBodies = 2000;

constexpr int narrowestView = 400; ///< Logical pixels.

} // namespace

LevelView::LevelView(Document &document) : m_document(document)
{
    m_title->setAlignment(Qt::AlignCenter);
    setLayout(column({makeToolRow(), {m_canvas, 1}}, {.margins = {2, 2, 2, 0}, .between = 2}));
    setMinimumWidth(narrowestView); // The row of tools must not keep the docks from growing.
    setFocusProxy(m_canvas);
    makeActions();

    const auto addWall = [this](Project &project, const std::vector<Path> &paths) {
        m_walls.addDrawing(project, paths);
    };
    const auto bookmark = [this] {
        return [this, place = m_level.place()] {
            Q_EMIT m_document.revealed(place);
            Q_EMIT wanted();
        };
    };
    m_canvas->setOwner({addWall, bookmark});
    connect(m_canvas, &LevelCanvas::drawn, this, &LevelView::takeDrawing);
    connect(m_canvas, &LevelCanvas::drawingAbandoned, this, &LevelView::chooseSelect);
    connect(m_canvas, &LevelCanvas::menuOpening, this, &LevelView::fillMenu);
    connect(&m_canvas->tool(), &HandleTool::changed, this, &LevelView::followSelection);
    connect(&document, &Document::changed, this, &LevelView::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_level.stamp = {};
        m_level.drawnWalls.clear();
        m_duplicator = {};
    });
}

LevelView::~LevelView()
{
    // The canvas refers to m_level, which would otherwise be destroyed first.
    m_canvas->dropDrawing();
    delete m_canvas;
}

QLayout *LevelView::makeToolRow()
{
    QBoxLayout *tools = m_canvas->makeToolButtons(this);
    m_cutOut->setCheckable(true);
    m_cutOut->setStatusTip(tr("While it is on, what you draw is cut out of the walls: a hole, a tunnel or a bay."));
    giveKey(*m_cutOut, Qt::Key_X, this);
    m_track->setCheckable(true);
    m_track->setStatusTip(tr("While it is on, what you draw is an unseen track. The selected body will follow it."));
    giveKey(*m_track, Qt::Key_T, this);
    using enum WallCommands::Use;
    connect(m_cutOut, &QToolButton::clicked, this, [this](bool on) { setUse(on ? CutOut : Wall); });
    connect(m_track, &QToolButton::clicked, this, [this](bool on) { setUse(on ? Track : Wall); });

    QToolButton *paint = m_canvas->addModeButton(LevelCanvas::paintMode, labelledButton("paint", tr("Paint")));
    paint->setStatusTip(tr("Lays bodies along a drag: like the last one selected, or of the kind that you click."));
    giveKey(*paint, Qt::Key_K, this);

    QToolButton *repeat = menuButton({}, tr("Repeat"), [this](QMenu &menu) { addRepeats(menu, {}); });
    repeat->setStatusTip(tr("Copies the selected bodies in rows and columns, or round a centre."));
    QToolButton *align = menuButton({}, tr("Align"), [this](QMenu &menu) { m_arrange.addAlignments(menu); });
    align->setStatusTip(tr("Lines the selected bodies up with each other, or a single one with the field."));
    QToolButton *walls = menuButton({}, tr("Walls"), [this](QMenu &menu) { m_walls.addTo(menu); });
    walls->setStatusTip(tr("Unites, subtracts, rounds or smooths the selected walls."));
    QToolButton *play = labelledButton("play", tr("Play (F2)"), [this] { Q_EMIT playRequested(); });
    play->setStatusTip(tr("Plays this level. F2 comes back here."));
    return row({tools, m_cutOut, m_track, paint, repeat, align, walls, m_title, play});
}

void LevelView::setUse(WallCommands::Use use)
{
    using enum WallCommands::Use;
    m_walls.setUse(use);
    m_cutOut->setChecked(use == CutOut);
    m_track->setChecked(use == Track);
    // Cut Out and Track do nothing without a drawing tool, so choose one.
    if (use != Wall && (m_canvas->mode() == PenCanvas::Mode::Select || m_canvas->mode() == LevelCanvas::paintMode))
        m_canvas->setMode(use == Track ? PenCanvas::Mode::Pen : PenCanvas::Mode::Freehand);
}

void LevelView::addRepeats(QMenu &menu, std::optional<Vec> centre)
{
    menu.addAction(tr("Repeat in Rows and Columns…"), [this] { m_arrange.repeatInRows(); });
    menu.addAction(centre ? tr("Repeat Round This Point…") : tr("Repeat Round a Centre…"),
                   [this, centre] { m_arrange.repeatRound(centre); });
}

void LevelView::makeActions()
{
    const auto copy = [this] { copyBodies(m_document.project(), m_level.id, m_canvas->tool().selection()); };
    addPanelAction(this, tr("Cut Bodies"), QKeySequence::Cut, [this, copy] {
        copy();
        m_canvas->tool().removeSelection();
    });
    addPanelAction(this, tr("Copy Bodies"), QKeySequence::Copy, copy);
    addPanelAction(this, tr("Duplicate Bodies"), Qt::CTRL | Qt::Key_D, [this] {
        m_document.finishDraft();
        add(tr("Duplicate Bodies"), [this](Project &project, LevelId level) {
            return m_duplicator.duplicate(project, level, m_canvas->tool().selection());
        });
    });
    addPanelAction(this, tr("Paste Bodies"), QKeySequence::Paste, [this] {
        m_document.finishDraft();
        if (clipboardHasBodies())
            add(tr("Paste Bodies"),
                [](Project &project, LevelId level) { return placeAside(project, level, takeCopiedBodies(project)); });
        else
            tell(m_canvas, tr("The clipboard holds no bodies."));
    });
    followSelection();
}

void LevelView::fillMenu(QMenu &menu, Vec point)
{
    menu.addActions(actions());
    if (!m_canvas->tool().selection().empty()) {
        menu.addSeparator();
        // A right-click on a body only picks that body, so the point is not offered as the centre for copies.
        const bool isOnABody = m_canvas->tool().handleAt(m_canvas->tool().viewport.toPixels(point)).has_value();
        addRepeats(menu, isOnABody ? std::nullopt : std::optional(point));
        m_arrange.addAlignments(*menu.addMenu(tr("Align")));
        m_walls.addTo(*menu.addMenu(tr("Walls")));
        menu.addSeparator();
    }
    QMenu *kinds = menu.addMenu(tr("Place Here"));
    for (const Kind kind : m_document.project().allKinds())
        kinds->addAction(menuText(titleOf(m_document.project(), kind).toStdString()),
                         [this, point, kind] { placeAt(kind, m_canvas->tool().viewport.toPixels(point)); });
}

void LevelView::turnTo(LevelId level)
{
    m_canvas->tool().select({});
    // Keep the tool when the Paint tool creates the project's first level in the middle of a stroke.
    if (std::exchange(m_level.id, level) != LevelId::None || !m_document.isInGesture())
        chooseSelect();
    m_canvas->tool().reset();
    m_canvas->fit();
    refresh();
}

bool LevelView::add(const QString &text, const std::function<Selection(Project &, LevelId)> &change)
{
    const LevelId level = m_level.id == LevelId::None ? m_document.project().unusedLevelId() : m_level.id;
    Selection added;
    if (!editWithinLimits(m_canvas, m_document, text, {.panel = Place::Panel::Levels, .level = level},
                          [&](Project &project) { added = change(project, ensureLevel(project, level)); }))
        return false;
    Q_EMIT wanted();
    chooseSelect();
    m_canvas->tool().select(added);
    if (added.empty())
        tell(m_canvas, tr("Each player has a ship already. Drag it to where it should start."));
    return true;
}

void LevelView::takeDrawing(const std::vector<Path> &paths)
{
    if (!m_walls.takeDrawing(paths))
        return;
    Q_EMIT wanted();
    // The user is likely to adjust a track or a pen-drawn wall next, so switch to Select. A figure or a cut is usually
    // followed by another, so keep those tools.
    using enum WallCommands::Use;
    if (m_walls.use() == Track || (m_walls.use() == Wall && !m_canvas->drawsFigures()))
        chooseSelect();
}

void LevelView::chooseSelect()
{
    m_canvas->setMode(PenCanvas::Mode::Select);
    setUse(WallCommands::Use::Wall);
}

std::optional<Topic> LevelView::place(const Template &source)
{
    m_document.finishDraft();
    const Box everywhere{Vec(-infinity), Vec(infinity)};
    const Box area = isVisible()
                         ? m_canvas->tool().viewport.toModel(Box{{0, 0}, {m_canvas->width(), m_canvas->height()}})
                         : everywhere;
    Topic topic;
    const bool isPlaced = add(source.title.isEmpty() ? tr("Place Body") : tr("New %1").arg(source.title),
                              [&](Project &project, LevelId level) {
                                  const Template::Made made = source.make(project);
                                  topic = made.topic;
                                  return placeTemplate(project, level, made, area, configOf(m_document));
                              });
    return isPlaced ? std::optional(topic) : std::nullopt;
}

void LevelView::place(Kind kind)
{
    place({.make = [body = usualBodyOf(kind, configOf(m_document), m_level.id)](Project &) {
        return Template::Made{body.kind, {body}};
    }});
}

void LevelView::useKind(Kind kind)
{
    const PlacedBody body = usualBodyOf(kind, configOf(m_document), m_level.id);
    const bool isAShip = bodyFrom(body, 0, configOf(m_document).forLevel(m_level.id)).has(Property::Control);
    if (m_canvas->mode() != LevelCanvas::paintMode || isAShip) {
        place(kind);
        return;
    }
    m_canvas->tool().select({}); // Otherwise the selected body would replace the stamp.
    m_level.stamp = body;
    m_canvas->setFocus();
}

void LevelView::drop(Kind kind, QPoint point)
{
    if (const QPoint pixel = m_canvas->mapFromGlobal(point); isVisible() && m_canvas->rect().contains(pixel)) {
        placeAt(kind, {pixel.x(), pixel.y()});
        m_canvas->setFocus();
    }
}

void LevelView::placeAt(Kind kind, Vec pixel)
{
    m_document.finishDraft();
    m_canvas->tool().select({}); // Otherwise the selected body would replace the stamp.
    const PlacedBody earlier = std::exchange(m_level.stamp, usualBodyOf(kind, configOf(m_document), m_level.id));
    m_canvas->tool().insertAt(pixel, {});
    // A ship does not stay as the stamp, because ships are not painted or placed one after another.
    if (bodyFrom(m_level.stamp, 0, configOf(m_document).forLevel(m_level.id)).has(Property::Control))
        m_level.stamp = earlier;
}

std::vector<PlacedBody> LevelView::selectedBodies() const
{
    const PlacedBodies &bodies = configOf(m_document).forLevel(m_level.id).level().bodies;
    std::vector<PlacedBody> selected;
    for (const std::size_t i : m_canvas->tool().selection())
        selected.push_back(bodies[i]);
    return selected;
}

void LevelView::followSelection()
{
    const std::size_t count = m_canvas->tool().selection().size();
    m_duplicator.follow(configOf(m_document).forLevel(m_level.id).level(), m_canvas->tool().selection());
    // The last action is Paste, which needs no selection.
    for (QAction *action : actions().first(actions().size() - 1))
        action->setEnabled(count > 0);
    if (count == 1 &&
        !bodyFrom(selectedBodies().front(), 0, configOf(m_document).forLevel(m_level.id)).has(Property::Control))
        m_level.stamp = selectedBodies().front();
    const bool isAnother = std::exchange(m_selection, m_canvas->tool().selection()) != m_canvas->tool().selection();
    if (isAnother && count == 1 && selectedBodies().front().shape == ShapeId::None)
        Q_EMIT kindSelected(selectedBodies().front().kind);
}

void LevelView::refresh()
{
    if (!isVisible())
        return;
    m_title->setText(m_level.id == LevelId::None ? tr("Place or draw something to make the first level")
                                                 : tr("Editing: %1").arg(titleOf(m_document.project(), m_level.id)));
    flagOverlaps();
    m_canvas->setTrackKinds(trackKindsOf(m_document.project()));
    const bool few = m_canvas->tool().handles().size() <= mostCheckedBodies;
    m_canvas->setPreview(few ? previewOf(configOf(m_document), m_level.id) : LevelPreview());
}

void LevelView::flagOverlaps()
{
    const LevelConfig &config = configOf(m_document).forLevel(m_level.id);
    const std::optional<Selection> overlapping =
        config.level().bodies.size() > mostCheckedBodies ? std::nullopt : overlappingBodies(config);
    if (!overlapping) {
        m_canvas->setOverlaps({},
                              tr("Too many bodies to flag overlaps here. \"starwright check --overlaps\" lists them."));
        return;
    }
    const auto count = static_cast<int>(overlapping->size());
    m_canvas->setOverlaps(*overlapping, count == 0 ? QString() : tr("%n bodies overlap at the start.", nullptr, count));
}

void LevelView::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous() && m_canvas->mode() != PenCanvas::Mode::Select)
        m_document.finishDraft();
}

void LevelView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT playRequested();
    else
        event->ignore();
}

} // namespace sw
