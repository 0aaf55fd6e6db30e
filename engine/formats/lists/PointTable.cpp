#include "engine/formats/lists/PointTable.h"

#include "engine/formats/lists/TableCells.h"
#include "engine/math/Budget.h"

#include <QRegularExpression>

#include <set>

namespace sw {
namespace {

ListedPaths faultAt(const TableRow &row, Label cause)
{
    return {.fault = Problem{problem::atLine, {}, {static_cast<double>(row.line), cause}}};
}

/// The columns whose heading names the axis, such as `x` or `X (mm)`.
std::vector<qsizetype> columnsOf(QChar axis, const TableRow &heading)
{
    std::vector<qsizetype> columns;
    for (qsizetype i = 0; i < heading.cells.size(); ++i) {
        const QString cell = heading.cells[i].toLower();
        if (cell.startsWith(axis) && (cell.size() == 1 || !cell[1].isLetterOrNumber()))
            columns.push_back(i);
    }
    return columns;
}

/// `1,250` may be one and a quarter, or over a thousand. Returns a fault unless the rest of the table shows that its
/// commas are decimal commas.
std::optional<ListedPaths> checkCommas(const TableCells &table)
{
    static const QRegularExpression likeThousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    const TableRow *withComma = nullptr;
    bool hasDecimalCommas = table.separator == u';';
    bool hasDecimalPoints = false;
    for (const TableRow &row : table.rows) {
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            const QString cell = row.numberAt(i) ? row.cells[i] : QString();
            hasDecimalPoints = hasDecimalPoints || cell.contains(u'.');
            if (cell.contains(u',')) {
                withComma = withComma ? withComma : &row;
                hasDecimalCommas = hasDecimalCommas || !cell.contains(likeThousands);
            }
        }
    }
    if (withComma && (hasDecimalPoints || !hasDecimalCommas || table.separator == u' '))
        return faultAt(*withComma, Label::tr("it is unclear what the comma means; write decimal points, and no other "
                                             "marks within a number"));
    return {};
}

/// Tests every pair of edges, so it gives up on very long outlines and takes them not to cross.
bool anyCrossesItself(const std::vector<Path> &paths)
{
    Budget budget;
    for (const Path &path : paths) {
        const std::size_t edges = path.points.size() - (path.points.front() == path.points.back() ? 1 : 0);
        for (std::size_t i = 2; i < edges && budget.spend(static_cast<std::int64_t>(i)); ++i) {
            for (std::size_t j = i + 1 == edges ? 1 : 0; j + 1 < i; ++j) {
                if (touch(path.edge(i), path.edge(j), 0))
                    return true;
            }
        }
    }
    return false;
}

/// Whether two rows make too little sense as a path each: they are segments that do not meet, or cross themselves.
bool mayBeXOverY(const std::vector<Path> &rows)
{
    if (rows.size() != 2 || rows[0].points.size() != rows[1].points.size())
        return false;
    if (rows[0].points.size() == 2)
        return std::ranges::find_first_of(rows[0].points, rows[1].points) == rows[0].points.end();
    return anyCrossesItself(rows);
}

class TableReader
{
public:
    explicit TableReader(const TableCells &table) : m_table(table)
    {
        const auto full = std::ranges::find_if(table.rows, [](const TableRow &row) { return row.numberCount() >= 2; });
        for (const TableRow &row : table.rows) {
            const bool isAbove = row.line < full->line;
            const bool isATitle = isAbove && !row.numbers.front() && row.cells.size() < full->cells.size();
            if (isAbove && !columnsOf(u'x', row).empty() && row.numberCount() == 0) {
                m_heading = &row;
                m_rows.clear();
            } else if (row.hasAnError() || (row.numberCount() > 0 && !isATitle)) {
                m_rows.push_back(&row);
            }
        }
        std::set<qsizetype> columns;
        for (const TableRow *row : m_rows) {
            for (qsizetype i = 0; i < row->cells.size(); ++i) {
                if (row->numberAt(i))
                    columns.insert(i);
            }
        }
        m_columns.assign(columns.begin(), columns.end());
        if (m_columns.size() % 2 == 1 && countsUp(m_columns.front()))
            m_columns.erase(m_columns.begin());
    }

    std::optional<ListedPaths> read() const
    {
        const TableRow heading = m_heading ? *m_heading : TableRow();
        const std::vector<qsizetype> xs = columnsOf(u'x', heading);
        const std::vector<qsizetype> ys = columnsOf(u'y', heading);
        // If blanks are the separator, they also split a heading's words, so the heading's columns are unreliable.
        const bool isHeaded = !xs.empty() && xs.size() == ys.size() && m_table.separator != u' ';
        if (isHeaded && columnsOf(u'z', heading).empty())
            return readColumns(xs, ys);
        if (m_rows.size() == 2 && m_rows[0]->cells[0].toLower() == "x" && m_rows[1]->cells[0].toLower() == "y")
            return readTwoRows();
        if (m_columns.size() == 2) {
            const bool startsWithY = xs.size() == 1 && ys.size() == 1 && ys < xs;
            return readColumns({m_columns[startsWithY ? 1 : 0]}, {m_columns[startsWithY ? 0 : 1]});
        }
        const ListedPaths listed = readRows();
        // Source code may break one list into lines anywhere.
        if (m_table.separator == u',' || m_table.separator == u' ')
            return areOutlines(listed) ? std::optional(listed) : std::nullopt;
        if (mayBeXOverY(listed.paths))
            return faultAt(*m_rows[0],
                           Label::tr("two rows may be two outlines, or the x and the y of one; start them with "
                                     "x and y, or put each point in a row of its own"));
        return listed;
    }

private:
    static ListedPaths lacksANumber(const TableRow &row)
    {
        return faultAt(row, Label::tr("a cell is empty, or holds no plain number"));
    }

    /// Whether the rows only make sense as an outline each. Lines that end in a comma are code, and go on in the next.
    bool areOutlines(const ListedPaths &rows) const
    {
        if (rows.fault || rows.paths.size() < 2 || m_rows.front()->cells.back().isEmpty() ||
            !std::ranges::all_of(rows.paths, &Path::enclosesArea) || anyCrossesItself(rows.paths))
            return false;
        Path joined;
        for (const Path &row : rows.paths)
            joined.points.insert(joined.points.end(), row.points.begin(), row.points.end());
        return anyCrossesItself({joined});
    }

    bool countsUp(qsizetype column) const
    {
        const double first = m_rows.front()->numberAt(column).value_or(-1);
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            if (m_rows[i]->numberAt(column) != first + static_cast<double>(i))
                return false;
        }
        return first == 0 || first == 1;
    }

    /// Reads each pair of columns as a list of points. Lists that stand side by side may differ in length.
    ListedPaths readColumns(const std::vector<qsizetype> &xs, const std::vector<qsizetype> &ys) const
    {
        ListedPaths listed;
        for (std::size_t list = 0; list < xs.size(); ++list) {
            std::vector<const TableRow *> rows;
            std::vector<Vec> points;
            for (const TableRow *row : m_rows) {
                const std::optional<double> x = row->numberAt(xs[list]);
                const std::optional<double> y = row->numberAt(ys[list]);
                // A word in a first column of numbers marks a row that is not a point, such as a row of totals.
                const bool hasAWordForANumber =
                    m_rows.front()->numberAt(0) && !row->numberAt(0) && !row->cells.front().isEmpty();
                if (x && y && !hasAWordForANumber) {
                    rows.push_back(row);
                    points.emplace_back(*x, *y);
                } else if (!(row->cells.value(xs[list]) + row->cells.value(ys[list])).isEmpty() || xs.size() == 1) {
                    return lacksANumber(*row);
                }
            }
            // An empty row may separate two outlines, or be a stray row within one. Split there only if the joined
            // outline crosses itself and the separate ones do not.
            const bool areNamed = std::min(xs.front(), ys.front()) > 0;
            std::vector<Path> joined = outlinesIn(rows, points, areNamed, false);
            std::vector<Path> parted = outlinesIn(rows, points, areNamed, true);
            const bool isParted =
                parted.size() > joined.size() && anyCrossesItself(joined) && !anyCrossesItself(parted);
            std::ranges::move(isParted ? parted : joined, std::back_inserter(listed.paths));
        }
        return listed;
    }

    /// Splits the points into outlines. A new outline begins after a heading, at a new name in the first column, or
    /// after a gap that follows a closed outline. With `gapsPart`, one begins after every gap. If that would leave an
    /// outline with too few points, all the points form one outline.
    std::vector<Path> outlinesIn(const std::vector<const TableRow *> &rows, const std::vector<Vec> &points,
                                 bool areNamed, bool gapsPart) const
    {
        std::vector<Path> paths;
        QString name;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const QString own = areNamed ? rows[i]->cells.front() : QString();
            bool begins = i == 0 || (!own.isEmpty() && own != name);
            name = own.isEmpty() ? name : own;
            for (int above = i == 0 ? rows[i]->line : rows[i - 1]->line + 1; above < rows[i]->line; ++above) {
                const TableRow &between = m_table.rows[static_cast<std::size_t>(above) - 1];
                const bool isAHeading = between.numberCount() == 0 && !between.cells.join(QString()).isEmpty();
                begins = begins || isAHeading || gapsPart ||
                         (paths.back().enclosesArea() && paths.back().points.front() == points[i - 1]);
            }
            if (begins)
                paths.emplace_back();
            paths.back().points.push_back(points[i]);
        }
        return std::ranges::all_of(paths, &Path::enclosesArea) ? paths : std::vector<Path>{{points}};
    }

    ListedPaths readTwoRows() const
    {
        Path path;
        for (qsizetype column = 1; column <= m_columns.back(); ++column) {
            for (const TableRow *row : m_rows) {
                if (!row->numberAt(column))
                    return lacksANumber(*row);
            }
            path.points.emplace_back(*m_rows[0]->numberAt(column), *m_rows[1]->numberAt(column));
        }
        return {{path}};
    }

    /// Each row is a segment or an outline.
    ListedPaths readRows() const
    {
        ListedPaths listed;
        for (const TableRow *row : m_rows) {
            std::vector<double> numbers;
            for (const qsizetype column : m_columns) {
                if (const std::optional<double> number = row->numberAt(column))
                    numbers.push_back(*number);
            }
            const auto hasANumber = [row](qsizetype column) { return row->numberAt(column).has_value(); };
            if (row->hasAnError() || !std::ranges::is_partitioned(m_columns, hasANumber))
                return lacksANumber(*row);
            if (numbers.size() % 2 != 0 || numbers.size() < 4)
                return faultAt(*row, Label::tr("each point needs two numbers, x and y"));
            Path &path = listed.paths.emplace_back();
            for (std::size_t i = 0; i < numbers.size(); i += 2)
                path.points.emplace_back(numbers[i], numbers[i + 1]);
        }
        return listed;
    }

    const TableCells &m_table;
    const TableRow *m_heading = nullptr; ///< The row that names the axes.
    std::vector<const TableRow *> m_rows; ///< The rows that hold data.
    std::vector<qsizetype> m_columns; ///< The columns that hold numbers, except for one that only numbers the rows.
};

} // namespace

std::optional<ListedPaths> readPointTable(const QString &text)
{
    const std::optional<TableCells> table = splitIntoCells(text);
    // A table with one empty column would otherwise be read as code, and its decimal commas as separators.
    static const QRegularExpression heading(R"(\A\W*x *[;\t] *y *\R)", QRegularExpression::CaseInsensitiveOption);
    if (!table && text.contains(heading))
        return faultAt({.line = 2}, Label::tr("each point needs two numbers, x and y"));
    std::optional<ListedPaths> listed = table ? TableReader(*table).read() : std::nullopt;
    if (listed && !listed->fault)
        return checkCommas(*table).value_or(*listed);
    return listed;
}

} // namespace sw
