#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace sw {

/// One line of a table.
struct TableRow {
    int line = 0; ///< Counted from 1.
    QStringList cells; ///< Without quotes and blanks round them.
    std::vector<std::optional<double>> numbers; ///< For each cell. A comma in one is a decimal comma.

    std::size_t numberCount() const;
    std::optional<double> numberAt(qsizetype column) const;
    /// Whether a cell holds what a spreadsheet shows for a formula that failed.
    bool hasAnError() const;
};

struct TableCells {
    QChar separator;
    std::vector<TableRow> rows;
};

/// Splits at tabs, semicolons, bars, commas or blanks: the first that gives rows of numbers. None if the text is code.
std::optional<TableCells> splitIntoCells(const QString &text);

} // namespace sw
