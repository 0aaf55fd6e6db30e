#include "editor/shapes/ShapesPanel.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/PathBar.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/shapes/VertexTable.h"

#include <utility>

namespace sw {

ShapesPanel::ShapesPanel(Document &document) : m_document(document)
{
    m_details->addWidget(new VertexTable(document, m_shape, m_canvas->tool()), 1);
    m_details->addLayout(row({m_preview, m_solid}));
    m_middle->addWidget(m_canvas, 4);
    m_middle->addLayout(m_details, 1);

    // The notice lies over the canvas, so that the canvas does not change size under the mouse as it comes and goes.
    m_canvas->setLayout(column({nullptr, row({m_notice, m_mend})}, {.margins = {6, 4, 6, 4}}));
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);

    setLayout(
        column({m_list, m_libraryBar, makeToolRow(), {m_middle, 1}, new PathBar(document, m_shape, m_canvas->tool())},
               panelSpacing));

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
    connect(m_libraryBar, &LibraryBar::drawingRequested, this, [this](std::optional<Role> role) {
        m_document.finishDraft();
        if (role == Role::Asteroid)
            m_mirror->setChecked(false);
        startAfresh({role, m_shape.id});
    });
    m_canvas->setOwner({std::bind_front(&ShapesPanel::addDrawing, this), [this] { return bookmark(); }});
    connect(m_canvas, &ShapeCanvas::drawn, this, &ShapesPanel::takeDrawing);
    connect(m_canvas, &ShapeCanvas::drawingAbandoned, this,
            [this] { open(m_freshStart ? m_freshStart->previous : m_shape.id); });
    connect(m_canvas, &ShapeCanvas::menuOpening, this, [this](QMenu &menu) { menu.addActions(actions()); });
    connect(m_commands, &ShapeCommands::pasteDeclined, this, &ShapesPanel::pasteDeclined);
    connect(m_mend, &QToolButton::clicked, this, [this] { m_commands->change(tr("Fix Shape"), mendFlaws); });
    connect(&document, &Document::opened, this, [this] { open(ShapeId::None); });
    connect(&document, &Document::changed, this, &ShapesPanel::refresh);
    open(ShapeId::None);
}

std::optional<Hangar::Model> ShapesPanel::modelIn(Hangar &hangar) const
{
    if (!m_document.project().findShape(m_shape.id))
        return {};
    return Hangar::Model{hangar.solidOf(m_shape.id, m_document.project()),
                         inkOfShape(configOf(m_document).forLevel(LevelId::None), m_shape.id).line};
}

QLayout *ShapesPanel::makeToolRow()
{
    using enum PenCanvas::Mode;
    QToolButton *select = m_canvas->addModeButton(Select, toolButton("select", tr("Select and move vertices")));
    QToolButton *pen = m_canvas->addModeButton(Pen, toolButton("pen", tr("Pen: add a path corner by corner")));
    QToolButton *freehand =
        m_canvas->addModeButton(Freehand, toolButton("freehand", tr("Freehand: add a path in one stroke")));

    m_mirror = toggleButton("mirror", tr("Mirror: whatever is done on one side is done on the other"));
    m_mirror->setText(tr("Mirror"));
    m_mirror->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_mirror, &QToolButton::toggled, this, [this](bool on) {
        m_shape.mirror = on;
        m_canvas->update();
        refreshNotice();
    });
    QToolButton *snap = toggleButton("snap", tr("Snap to the grid. Ctrl inverts it"));
    connect(snap, &QToolButton::clicked, &m_canvas->tool(), &HandleTool::setSnapping);
    connect(&m_canvas->tool(), &HandleTool::changed, snap,
            [this, snap] { snap->setChecked(m_canvas->tool().snaps()); });

    QToolButton *ghost = menuButton({}, tr("Ghost"), [this](QMenu &menu) { fillGhostMenu(menu); });
    ghost->setStatusTip(tr("Shows another shape faintly behind this one."));
    return row({select, pen, freehand, m_mirror, snap, nullptr, ghost,
                menuButton({}, tr("Edit"), [this](QMenu &menu) { fillEditMenu(menu); })});
}

void ShapesPanel::fillEditMenu(QMenu &menu)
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
}

void ShapesPanel::fillGhostMenu(QMenu &menu)
{
    const auto offer = [&](const QString &text, std::optional<ShapeId> id) {
        addCheckable(menu, text, m_chosenGhost == id, [this, id] {
            m_chosenGhost = id;
            refreshGhost();
        });
    };
    offer(tr("The Ship under Its Flame"), {});
    offer(tr("None"), ShapeId::None);
    menu.addSeparator();
    for (const Shared<Shape> &shape : libraryOf(m_document.project()))
        offer(menuText(shape->name), shape->id);
}

/// `ShapeId::None` opens the ship. For a shape that has gone, the one that took its place in the list follows.
void ShapesPanel::open(ShapeId id)
{
    const Project &project = m_document.project();
    ShapeId wanted = project.findShape(id) ? id : project.shapesOf(Role::Ship).front();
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

/// A flame never collides.
std::vector<Path> ShapesPanel::suitedToRole(std::vector<Path> paths) const
{
    const bool isFlame =
        m_freshStart ? m_freshStart->role == Role::Flame : playsRole(m_document.project(), m_shape.id, Role::Flame);
    for (Path &path : paths)
        path.solid = !isFlame;
    return paths;
}

/// It is an unused id if the drawing makes a new shape.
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
        m_canvas->setMode(ShapeCanvas::Mode::Select);
        return;
    }
    const ShapeId id = shapeForDrawing();
    m_document.edit(tr("Draw Shape"), {Place::Panel::Shapes, id},
                    [&](Project &project) { addDrawing(project, paths); });
    open(id);
}

void ShapesPanel::refresh()
{
    if (!m_freshStart && !m_document.project().findShape(m_shape.id)) {
        open(m_shape.id);
        return;
    }
    refreshList();
    m_libraryBar->refresh();
    m_preview->update();
    m_solid->update();
    refreshGhost();
    refreshNotice();
}

void ShapesPanel::refreshList()
{
    const LevelConfig &config = configOf(m_document).forLevel(LevelId::None);
    std::vector<ThumbnailList::Entry> entries;
    int current = -1;
    for (const Shared<Shape> &shape : libraryOf(m_document.project())) {
        if (shape->id == m_shape.id)
            current = static_cast<int>(m_row = entries.size());
        entries.push_back({QString::fromStdString(shape->name), pictureOf(shape, inkOfShape(config, shape->id))});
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
    const ShapeId usual = isFlame ? ship : (m_freshStart && m_freshStart->replaces ? subject : ShapeId::None);
    const ShapeId ghost = m_chosenGhost.value_or(usual);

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
        m_mend->hide();
        m_notice->setText(m_shape.mirror ? tr("Click from the centre line down one side, and back to it.")
                                         : tr("Click each corner, and then the first again."));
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

QSize ShapesPanel::minimumSizeHint() const
{
    // When it gets less room, the table moves beside the canvas. The window must not grow to keep it below.
    const bool tall = m_middle->direction() == QBoxLayout::TopToBottom;
    return QWidget::minimumSizeHint() - QSize(0, tall ? m_details->minimumSize().height() : 0);
}

void ShapesPanel::resizeEvent(QResizeEvent *)
{
    // The table goes wherever it leaves the larger square for the canvas.
    const bool tall = height() - 8 * fontMetrics().height() - 40 > width() * 0.92;
    m_middle->setDirection(tall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_details->setDirection(tall ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_details->setStretch(1, tall ? 2 : 0);
}

} // namespace sw
