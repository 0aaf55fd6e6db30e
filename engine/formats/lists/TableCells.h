#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace sw {

/// One line of a table.
struct TableRow {
    int line = 0; ///< Counted from 1.
    QStringList cells; ///< Without their quotes and surrounding blanks.
    std::vector<std::optional<double>> numbers; ///< One for each cell. A comma in a number is a decimal comma.

    std::size_t numberCount() const;
    std::optional<double> numberAt(qsizetype column) const;
    /// Whether a cell holds what a spreadsheet shows for a formula that failed.
    bool hasAnError() const;
};

struct TableCells {
    QChar separator;
    std::vector<TableRow> rows;
};

/// Splits the text at tabs, semicolons, bars, commas or blanks, whichever is the first to give rows of numbers. Returns
/// nothing if the text is code.
std::optional<TableCells> splitIntoCells(const QString &text);

} // namespace sw
