#include "editor/shapes/VertexTable.h"

#include "editor/shapes/Vertices.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace sw {

class VertexTable::Model : public QAbstractTableModel
{
public:
    Model(Document &document, const ShapeHandles &shape, VertexTable *table)
        : QAbstractTableModel(table), m_document(document), m_shape(shape), m_table(table)
    {
    }

    void show(const std::vector<Vec> &vertices)
    {
        if (vertices.size() != m_vertices.size()) {
            beginResetModel();
            m_vertices = vertices;
            endResetModel();
            return;
        }
        // Report each changed cell separately, because the view repaints itself completely for a range of cells.
        for (int row = 0; row < rowCount({}); ++row) {
            const Vec before = std::exchange(m_vertices[row], vertices[row]);
            for (int column = 0; column < 2; ++column) {
                if (before[column] != vertices[row][column])
                    Q_EMIT dataChanged(index(row, column), index(row, column));
            }
        }
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_vertices.size());
    }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : 2; }
    Qt::ItemFlags flags(const QModelIndex &cell) const override
    {
        return QAbstractTableModel::flags(cell) | Qt::ItemIsEditable;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::DisplayRole && orientation == Qt::Horizontal)
            return section == 0 ? "x" : "y";
        return QAbstractTableModel::headerData(section, orientation, role);
    }

    QVariant data(const QModelIndex &cell, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        const double value = m_vertices[cell.row()][cell.column()];
        // A column has room for three decimal places. The cell's editor and its tooltip show more.
        if (role == Qt::DisplayRole)
            return shownNumber(roundTo(value, 0.001));
        return role == Qt::EditRole || role == Qt::ToolTipRole ? shownNumber(value) : QVariant();
    }

    bool setData(const QModelIndex &cell, const QVariant &text, int) override
    {
        // Ignore unchanged text, so that tabbing through a cell does not round its value.
        if (text == data(cell, Qt::EditRole))
            return false;
        const TypedNumber typed = parseNumber(text.toString(), {-1, 1}, false);
        if (!typed.value) {
            // Show the message after the cell has closed, because that change of focus would hide it.
            QMetaObject::invokeMethod(
                m_table, [table = m_table, typed] { tell(table, typed.refusal); }, Qt::QueuedConnection);
            return false;
        }
        const auto vertex = static_cast<std::size_t>(cell.row());
        const auto retype = [&](Vec point) {
            point[cell.column()] = *typed.value;
            return point;
        };
        m_document.edit(m_shape.texts().move, m_shape.place(), [&](Project &project) {
            m_shape.reshape(
                project, [&](sw::Shape &shape) { mapVertices(shape, {vertex}, retype, {m_shape.symmetry, vertex}); });
        });
        return true;
    }

private:
    Document &m_document;
    const ShapeHandles &m_shape;
    VertexTable *m_table;
    std::vector<Vec> m_vertices;
};

VertexTable::VertexTable(Document &document, const ShapeHandles &shape, HandleTool &tool)
    : m_tool(tool), m_model(new Model(document, shape, this))
{
    setAccessibleName(tr("Vertices"));
    setStatusTip(tr("Click a row to select its vertex, and type to set a coordinate."));
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | AnyKeyPressed | EditKeyPressed);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    connect(&tool, &HandleTool::changed, this, &VertexTable::followTool);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_following)
            return;
        Selection rows;
        for (const QModelIndex &cell : selectionModel()->selectedIndexes())
            rows.insert(static_cast<std::size_t>(cell.row()));
        const QScopedValueRollback guard(m_following, true);
        m_tool.select(rows);
    });
}

QSize VertexTable::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("00 -0.000 -0.000") + 44, 4 * fontMetrics().height()};
}

void VertexTable::followTool()
{
    if (m_following)
        return;
    const QScopedValueRollback guard(m_following, true);
    m_model->show(m_tool.handles());
    const Selection &selected = m_tool.selection();
    QItemSelection runs;
    for (auto first = selected.begin(); first != selected.end();) {
        const auto gap =
            std::adjacent_find(first, selected.end(), [](std::size_t a, std::size_t b) { return b != a + 1; });
        const auto last = gap == selected.end() ? std::prev(gap) : gap;
        runs.select(m_model->index(static_cast<int>(*first), 0), m_model->index(static_cast<int>(*last), 1));
        first = std::next(last);
    }
    if (runs == selectionModel()->selection())
        return;
    if (!runs.isEmpty() && !runs.contains(currentIndex()))
        selectionModel()->setCurrentIndex(runs.front().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
    scrollToSelection();
}

/// Scrolls to show the whole selection if it fits, and otherwise to show its first row.
void VertexTable::scrollToSelection()
{
    const Selection &selected = m_tool.selection();
    if (selected.empty())
        return;
    for (const std::size_t row : {*selected.rbegin(), *selected.begin()})
        scrollTo(m_model->index(static_cast<int>(row), 0));
}

void VertexTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    scrollToSelection();
}

void VertexTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Delete)
        m_tool.removeSelection();
    else
        QTableView::keyPressEvent(event);
}

} // namespace sw
