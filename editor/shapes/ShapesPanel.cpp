#include "editor/shapes/ShapesPanel.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/shapes/Frames.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/PathBar.h"
#include "editor/shapes/PathColumn.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/shapes/VertexTable.h"
#include "editor/widgets/MenuSearch.h"

#include <QShortcut>

#include <utility>

namespace sw {
namespace {

// Heights of the panel, in lines of text.
constexpr int shortestLines = 19;
constexpr int leastTallLines = 32;

/// The shape of the player's kind if it has its own, and otherwise the ship's shape.
ShapeId playersShape(const GameConfig &gameConfig)
{
    const Project &project = gameConfig.project();
    const LevelConfig &config = gameConfig.forLevel(project.firstLevel());
    const ShapeId own = config.traitsOf(config.playerKind()).shape;
    const auto isOwn = [own](const Shared<Shape> &shape) { return shape->id == own; };
    return std::ranges::any_of(libraryOf(project), isOwn) ? own : project.shapesOf(Role::Ship).front();
}

} // namespace

ShapesPanel::ShapesPanel(Document &document) : m_document(document)
{
    makeBoard();
    connectSolid();
    shareKeysWithLargeView();

    // The notice lies over the canvas, so that the canvas does not change size under the mouse as it comes and goes.
    m_canvas->setLayout(column({nullptr, row({m_notice, m_mend})}, {.margins = {6, 4, 6, 4}}));
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);

    setLayout(column({m_list, row({{m_libraryBar, 1}, m_enlarge}, noMargins), m_frameBar, {m_board, 1}},
                     {.margins = {4, 3, 4, 2}, .between = 3}));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        const ShapeId id = libraryOf(m_document.project())[row]->id;
        m_document.finishDraft();
        open(id);
    });
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { popUp(m_list, at, [this](QMenu &menu) { m_libraryBar->fillContextMenu(menu); }); });
    connect(m_libraryBar, &LibraryBar::chosen, this, &ShapesPanel::open);
    connect(m_frameBar, &FrameBar::chosen, this, &ShapesPanel::open);
    connect(m_frameBar, &FrameBar::nextFrameRequested, m_libraryBar, &LibraryBar::duplicateAsNextFrame);
    connect(m_libraryBar, &LibraryBar::drawingRequested, this, [this](std::optional<Role> role) {
        m_document.finishDraft();
        if (role == Role::Asteroid)
            m_tools->setMirror(false);
        startAfresh({role, m_shape.id});
    });
    m_canvas->setOwner({std::bind_front(&ShapesPanel::addDrawing, this), [this] { return bookmark(); }});
    connect(m_canvas, &ShapeCanvas::drawn, this, &ShapesPanel::takeDrawing);
    connect(m_canvas, &ShapeCanvas::drawingAbandoned, this,
            [this] { open(m_freshStart ? m_freshStart->previous : m_shape.id); });
    connect(m_canvas, &ShapeCanvas::modeChanged, this, &ShapesPanel::refreshNotice);
    connect(m_canvas, &ShapeCanvas::menuOpening, this, [this](QMenu &menu) {
        for (QAction *action : actions()) {
            if (action->isEnabled())
                menu.addAction(action);
        }
    });
    connect(m_commands, &ShapeCommands::pasteDeclined, this, &ShapesPanel::pasteDeclined);
    connect(m_mend, &QToolButton::clicked, this, [this] { m_commands->change(tr("Fix Shape"), mendFlaws); });
    connect(&document, &Document::opened, this, [this] {
        m_shape.marks.clear();
        m_shape.id = ShapeId::None;
        open(ShapeId::None);
    });
    connect(&document, &Document::changed, this, &ShapesPanel::refresh);
    open(ShapeId::None);
}

ShapesPanel::~ShapesPanel()
{
    // Delete the canvas and the bars now, because they refer to m_shape. They may be children of the large view.
    m_canvas->dropDrawing();
    delete m_board;
    delete m_largeView;
}

void ShapesPanel::makeBoard()
{
    HandleTool &tool = m_canvas->tool();
    m_enlarge->setToolTip(tr("Large View (F12)"));
    m_enlarge->setStatusTip(tr("Draws in the large view, with the game small beside it."));
    m_tools = new BoardTools(this, m_document, m_shape, *m_canvas,
                             menuButton({}, tr("Modify"), [this](QMenu &menu) { fillModifyMenu(menu); }));
    connect(m_tools, &BoardTools::changed, this, &ShapesPanel::refresh);

    QToolButton *eyedropper =
        m_canvas->addModeButton(PenCanvas::Mode::Custom, toolButton("eyedropper", tr("Eyedropper")));
    giveKey(*eyedropper, Qt::Key_D, this);
    auto *pathBar = new PathBar(m_document, m_shape, tool, eyedropper);
    connect(m_canvas, &ShapeCanvas::colourPicked, pathBar, &PathBar::paintPaths);

    auto *table = new VertexTable(m_document, m_shape, tool);
    m_canvas->setNumbersFor(table);
    QToolButton *tableSwitch = toggleButton("table", tr("Show the vertices' coordinates"));
    m_board = new BoardLayout({m_tools, m_canvas, pathBar,
                               makePathColumn(m_document, m_shape, tool, *m_pathCommands, tableSwitch), table,
                               row({m_preview, m_loop, m_solid}, noMargins), tableSwitch},
                              *m_largeView);
    m_largeView->hide();
    m_largeView->setFocusProxy(m_canvas);
    connect(m_enlarge, &QToolButton::toggled, this, [this](bool large) {
        arrange();
        m_largeView->setVisible(large);
        Q_EMIT largeChanged(large);
        if (m_canvas->isVisible())
            m_canvas->setFocus();
    });
}

/// Keeps the same path selected in the canvas and in the 3D view.
void ShapesPanel::connectSolid()
{
    HandleTool &tool = m_canvas->tool();
    connect(&tool, &HandleTool::changed, m_solid, [this, &tool] {
        const Shape *shape = m_shape.shapeIn(m_document.project());
        if (shape && !tool.selection().empty())
            m_solid->setCurrentPath(locate(*shape, *tool.selection().begin()).path);
    });
    connect(m_solid, &SolidEditor::pathPicked, this, [this, &tool](std::size_t path) {
        tool.selectObjects(verticesOf(*m_shape.shapeIn(m_document.project()), {path}));
    });
    connect(m_canvas, &ShapeCanvas::modeChanged, m_solid, [this] {
        if (m_canvas->mode() != PenCanvas::Mode::Select)
            m_solid->setLarge(false);
    });
}

/// Gives the panel's shortcuts to the large view too, because that view is outside the panel.
void ShapesPanel::shareKeysWithLargeView()
{
    m_largeView->addActions(actions());
    for (QShortcut *own : findChildren<QShortcut *>(Qt::FindDirectChildrenOnly)) {
        auto *shared = new QShortcut(own->key(), m_largeView, own, &QShortcut::activated, own->context());
        shared->setAutoRepeat(false);
    }
}

void ShapesPanel::fillModifyMenu(QMenu &menu)
{
    if (m_freshStart) {
        menu.addAction(tr("Stop Drawing"), [this] {
            m_canvas->discardDrawing();
            open(m_freshStart->previous);
        });
        return;
    }
    menu.addAction(tr("Redraw"), [this] {
        m_canvas->discardDrawing();
        startAfresh({.previous = m_shape.id, .replaces = true});
    });
    menu.addActions(actions());
    addSearch(menu);
}

/// `ShapeId::None` opens the player's shape. If the shape is gone, this opens the one that took its place in the list.
void ShapesPanel::open(ShapeId id)
{
    const Project &project = m_document.project();
    ShapeId wanted = project.findShape(id) ? id : playersShape(configOf(m_document));
    if (id != ShapeId::None && !project.findShape(id) && !project.shapes.empty())
        wanted = project.shapes[std::min(m_row, project.shapes.size() - 1)]->id;
    m_freshStart.reset();
    m_canvas->setMode(ShapeCanvas::Mode::Select);
    if (std::exchange(m_shape.id, wanted) != wanted) {
        m_canvas->tool().reset();
        m_canvas->fit();
    }
    refresh();
}

void ShapesPanel::startAfresh(const FreshStart &start)
{
    m_freshStart = start;
    m_shape.id = ShapeId::None;
    m_canvas->tool().reset();
    m_canvas->fit();
    m_canvas->setMode(ShapeCanvas::Mode::Pen);
    refresh();
}

std::function<void()> ShapesPanel::bookmark()
{
    return [this, start = m_freshStart, id = m_shape.id] {
        Q_EMIT m_document.revealed({Place::Panel::Shapes, start ? start->previous : id});
        if (start)
            startAfresh(*start);
    };
}

/// Makes the paths solid, unless they belong to a flame, which never collides.
std::vector<Path> ShapesPanel::suitedToRole(std::vector<Path> paths) const
{
    const bool isFlame =
        m_freshStart ? m_freshStart->role == Role::Flame : playsRole(m_document.project(), m_shape.id, Role::Flame);
    for (Path &path : paths)
        path.solid = !isFlame;
    return paths;
}

/// The shape that the drawing goes into. This is an unused id if the drawing makes a new shape.
ShapeId ShapesPanel::shapeForDrawing() const
{
    if (!m_freshStart)
        return m_shape.id;
    const Project &project = m_document.project();
    const bool replaces = m_freshStart->replaces && project.findShape(m_freshStart->previous);
    return replaces ? m_freshStart->previous : project.unusedShapeId();
}

void ShapesPanel::addDrawing(Project &project, const std::vector<Path> &drawn) const
{
    const std::vector<Path> paths = suitedToRole(drawn);
    const Shape *open = m_shape.shapeIn(project);
    const std::size_t points = Shape{.paths = paths}.pointCount() + (open ? open->pointCount() : 0);
    if ((!open && !m_freshStart) || points > limits::pointsPerShape)
        return;
    const ShapeId id = shapeForDrawing();
    if (!m_freshStart) {
        std::ranges::copy(paths, std::back_inserter(editShape(project, id).paths));
    } else if (project.findShape(id)) {
        editShape(project, id).paths = paths;
    } else {
        const std::optional<Role> role = m_freshStart->role;
        const std::string_view name = role ? roleTable[static_cast<std::size_t>(*role)].key : "shape";
        addShape(project, {.name = std::string(role == Role::Asteroid ? "rock" : name), .paths = paths});
        if (role)
            setRole(project, id, *role, true);
    }
}

void ShapesPanel::takeDrawing(const std::vector<Path> &paths)
{
    if (!m_freshStart) {
        m_commands->addPaths(tr("Draw Path"), suitedToRole(paths));
        if (!m_canvas->drawsFigures())
            m_canvas->setMode(ShapeCanvas::Mode::Select);
        return;
    }
    const ShapeId id = shapeForDrawing();
    m_document.edit(tr("Draw Shape"), {Place::Panel::Shapes, id},
                    [&](Project &project) { addDrawing(project, paths); });
    if (!m_document.project().findShape(id))
        tell(m_canvas, tr("The shape would have too many points."));
    const ShapeCanvas::Mode next = m_canvas->drawsFigures() ? m_canvas->mode() : ShapeCanvas::Mode::Select;
    open(id);
    m_canvas->setMode(next);
}

void ShapesPanel::refresh()
{
    if (!m_freshStart && !m_document.project().findShape(m_shape.id)) {
        open(m_shape.id);
        return;
    }
    // After an undo has reordered the paths, the selected vertex numbers may no longer cover whole paths.
    HandleTool &tool = m_canvas->tool();
    if (const Shape *shape = m_shape.shapeIn(m_document.project());
        shape && tool.selectsObjects() && verticesOf(*shape, pathsOf(*shape, tool.selection())) != tool.selection())
        tool.select({});
    refreshList();
    m_libraryBar->refresh();
    m_frameBar->refresh();
    m_loop->setHidden(m_frameBar->isHidden());
    m_preview->setHidden(!m_frameBar->isHidden());
    m_preview->update();
    m_solid->setShape(m_shape.id);
    refreshGhost();
    refreshNotice();
}

void ShapesPanel::refreshList()
{
    const LevelConfig &config = configOf(m_document).forLevel(LevelId::None);
    std::vector<ThumbnailList::Entry> entries;
    const std::set<ShapeId> used = usedShapes(m_document.project());
    int current = -1;
    for (const Shared<Shape> &shape : libraryOf(m_document.project())) {
        if (shape->id == m_shape.id)
            current = static_cast<int>(m_row = entries.size());
        entries.push_back({QString::fromStdString(shape->name), pictureOf(shape, inkOfShape(config, shape->id)),
                           used.contains(shape->id)});
    }
    m_list->setEntries(std::move(entries));
    m_list->showCurrentRow(current);
}

void ShapesPanel::refreshGhost()
{
    const Project &project = m_document.project();
    const ShapeId subject = m_freshStart && m_freshStart->replaces ? m_freshStart->previous : m_shape.id;
    const bool isFlame =
        playsRole(project, subject, Role::Flame) || (m_freshStart && m_freshStart->role == Role::Flame);
    const ShapeId ship = project.shapesOf(Role::Ship).front();
    ShapeId usual = m_freshStart && m_freshStart->replaces ? subject : frameBefore(project, subject);
    if (isFlame)
        usual = ship;
    const ShapeId ghost = m_tools->chosenGhost().value_or(usual);

    // The game puts the flame's origin at the ship's tail.
    Vec offset{0, 0};
    if (isFlame && ghost == ship)
        offset = -tailOf(**project.findShape(ship));
    else if (subject == ship && playsRole(project, ghost, Role::Flame))
        offset = tailOf(**project.findShape(ship));
    m_canvas->setGhost({ghost, offset});
}

void ShapesPanel::refreshNotice()
{
    const Shared<Shape> *shape = m_document.project().findShape(m_shape.id);
    if (!shape) {
        m_checked.reset();
        m_canvas->setFlaws({});
        m_mend->hide();
        const bool isARock = m_freshStart && m_freshStart->role == Role::Asteroid;
        if (isARock && wouldReplaceStockRocks(m_document.project(), ShapeId::None))
            m_notice->setText(LibraryBar::stockRocksNotice());
        else if (m_canvas->mode() != PenCanvas::Mode::Pen)
            m_notice->clear();
        else if (m_shape.symmetry.mirror)
            m_notice->setText(tr("Click from the centre line down one side, and back to it."));
        else
            m_notice->setText(tr("Click each corner, and then the first again."));
        return;
    }
    if (m_checked && m_checked->isSameAs(*shape))
        return;
    m_checked = *shape;
    Flaws flaws = flawsOf(**shape);
    QStringList notes;
    if (!flaws.crossings.empty())
        notes += tr("The outline crosses itself.");
    if (!flaws.duplicates.empty())
        notes += tr("A point repeats its neighbour.");
    m_notice->setText(notes.join(u' '));
    m_mend->setVisible(!notes.isEmpty());
    m_canvas->setFlaws(std::move(flaws));
}

void ShapesPanel::setGameScale(double scale)
{
    // Ignore the scale while the large view is open, because the game beside it is smaller than anyone plays it.
    if (!isLarge() && scale > 0)
        m_preview->setGameScale(scale);
}

QSize ShapesPanel::minimumSizeHint() const
{
    // Ask only for the height of the short arrangement, so that the panel switches to it instead of enlarging the
    // window.
    return {QWidget::minimumSizeHint().width(), shortestLines * fontMetrics().height()};
}

void ShapesPanel::resizeEvent(QResizeEvent *)
{
    arrange();
}

void ShapesPanel::arrange()
{
    using enum BoardLayout::Arrangement;
    const bool isShort = height() < leastTallLines * fontMetrics().height();
    const BoardLayout::Arrangement inPanel = isShort ? Short : Tall;
    m_board->arrange(isLarge() ? Large : inPanel);
    m_list->setHidden(isShort && !isLarge());
    m_libraryBar->setGalleryShown(!m_list->isHidden());
}

} // namespace sw
