#include "editor/shapes/PathList.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/qt/QtGeometry.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace sw {
namespace {

// In logical pixels.
constexpr int pathRowHeight = 26;
constexpr int switchWidth = 20;

} // namespace

class PathList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(PathList *list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {0, pathRowHeight}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const std::size_t number = m_list.pathAt(index.row());
        Path path = m_list.m_shape.shapeIn(m_list.m_document.project())->paths[number];
        const PathMark mark = m_list.m_marks[number];
        const QRect row = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme::accent) : Qt::NoPen);
        painter->setBrush(theme::withAlpha(theme::accent, option.state.testFlag(QStyle::State_Selected) ? 70 : 0));
        painter->drawRect(row);

        const sw::Box bounds = path.bounds();
        const double scale = (pathRowHeight - 7) / std::max({bounds.size().x, bounds.size().y, 0.01});
        const Vec middle(row.left() + pathRowHeight / 2.0, row.top() + pathRowHeight / 2.0);
        const Transform toRow{{scale, 0}, middle - bounds.centre() * scale};
        path.width = std::min(path.width, 1.5);
        if (path.isHole())
            paintGuide(*painter, path, toRow, theme::text);
        else
            paintPaths(*painter, std::span(&path, 1), toRow,
                       inkOfShape(configOf(m_list.m_document).forLevel(LevelId::None), m_list.m_shape.id), 1.2);
        painter->setPen(mark.isEditable() ? theme::text : theme::faint);
        painter->drawText(row.adjusted(pathRowHeight + 2, 0, 0, 0), Qt::AlignVCenter, QString::number(number + 1));

        const auto paintSwitch = [&](bool PathMark::*which, const QString &whenOn, const QString &whenOff) {
            painter->setOpacity(mark.*which ? 1 : 0.45);
            icon(mark.*which ? whenOn : whenOff).paint(painter, switchIn(row, which).adjusted(2, 5, -2, -5));
        };
        paintSwitch(&PathMark::hidden, "hidden", "shown");
        paintSwitch(&PathMark::locked, "locked", "unlocked");
        painter->restore();
    }

private:
    const PathList &m_list;
};

PathList::PathList(Document &document, ShapeHandles &shape, HandleTool &tool, PathCommands &commands)
    : m_document(document), m_shape(shape), m_tool(tool), m_commands(commands)
{
    setAccessibleName(tr("Paths"));
    setStatusTip(tr("The paths, with the one in front at the top. Drag one to change the order."));
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&tool, &HandleTool::changed, this, &PathList::followTool);
    connect(this, &QListWidget::itemSelectionChanged, this, &PathList::selectChosenRows);
}

QSize PathList::minimumSizeHint() const
{
    return {pathRowHeight + fontMetrics().horizontalAdvance("00") + 2 * switchWidth + 18, 2 * pathRowHeight};
}

QRect PathList::switchIn(const QRect &row, bool PathMark::*mark)
{
    return {row.right() - (mark == &PathMark::hidden ? 2 : 1) * switchWidth, row.top(), switchWidth, row.height()};
}

void PathList::followTool()
{
    const sw::Shape *shape = m_shape.shapeIn(m_document.project());
    m_marks = shape ? m_shape.marks.of(*shape) : std::vector<PathMark>();
    viewport()->update();
    if (m_following)
        return;
    const QScopedValueRollback guard(m_following, true);
    while (count() > std::ssize(m_marks))
        delete takeItem(0);
    while (count() < std::ssize(m_marks)) {
        auto *added = new QListWidgetItem;
        added->setData(Qt::AccessibleTextRole, tr("Path %1").arg(count() + 1));
        insertItem(0, added);
    }
    QItemSelection rows;
    for (const std::size_t path : shape ? pathsOf(*shape, m_tool.selection()) : PathSet()) {
        const QModelIndex index = model()->index(count() - 1 - static_cast<int>(path), 0);
        rows.select(index, index);
    }
    if (!rows.isEmpty() && !rows.contains(currentIndex()))
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void PathList::selectChosenRows()
{
    const sw::Shape *shape = m_shape.shapeIn(m_document.project());
    if (m_following || !shape)
        return;
    const QScopedValueRollback guard(m_following, true);
    PathSet paths;
    for (const QModelIndex &index : selectedIndexes())
        paths.insert(pathAt(index.row()));
    m_tool.selectObjects(verticesOf(*shape, paths));
}

void PathList::toggle(int row, bool PathMark::*mark)
{
    if (row < 0)
        return;
    PathMark toggled = m_marks[pathAt(row)];
    toggled.*mark = !(toggled.*mark);
    m_shape.marks.set(*m_shape.shapeIn(m_document.project()), pathAt(row), toggled);
    m_tool.followDocument();
}

bool PathList::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QListWidget::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QRect row = visualRect(indexAt(help->pos()));
    if (switchIn(row, &PathMark::hidden).contains(help->pos()))
        QToolTip::showText(help->globalPos(), tr("Hide it on the canvas. The game still shows it."), this);
    else if (switchIn(row, &PathMark::locked).contains(help->pos()))
        QToolTip::showText(help->globalPos(), tr("Lock it against changes."), this);
    return true;
}

void PathList::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    for (const auto mark : {&PathMark::hidden, &PathMark::locked}) {
        if (event->button() == Qt::LeftButton && switchIn(visualRect(index), mark).contains(event->pos())) {
            toggle(index.row(), mark);
            return;
        }
    }
    QListWidget::mousePressEvent(event);
}

void PathList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Delete)
        m_tool.removeSelection();
    else if (event->key() == Qt::Key_H)
        toggle(currentRow(), &PathMark::hidden);
    else if (event->key() == Qt::Key_L)
        toggle(currentRow(), &PathMark::locked);
    else
        QListWidget::keyPressEvent(event);
}

void PathList::contextMenuEvent(QContextMenuEvent *event)
{
    const int row = currentRow();
    if (row < 0)
        return;
    popUp(viewport(), event->pos(), [this, row](QMenu &menu) {
        const PathMark mark = m_marks[pathAt(row)];
        addCheckable(menu, tr("Hide"), mark.hidden, [this, row] {
            toggle(row, &PathMark::hidden);
        })->setShortcut(Qt::Key_H);
        addCheckable(menu, tr("Lock"), mark.locked, [this, row] {
            toggle(row, &PathMark::locked);
        })->setShortcut(Qt::Key_L);
        menu.addSeparator();
        menu.addActions(m_commands.arranging());
        menu.addAction(tr("Delete"), [this] { m_tool.removeSelection(); })->setEnabled(!m_tool.selection().empty());
        menu.addSeparator();
        menu.addActions(m_commands.combining());
    });
}

void PathList::dropEvent(QDropEvent *event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    const bool isAbove = point.y() < visualRect(index).center().y();
    // The rows are rebuilt from the project, so the list must not move them as well.
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    if (!m_tool.selection().empty())
        m_commands.reorder(index.isValid() ? pathAt(index.row()) + (isAbove ? 1 : 0) : 0);
}

} // namespace sw
