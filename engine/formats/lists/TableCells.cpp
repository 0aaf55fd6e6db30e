#include "engine/formats/lists/TableCells.h"

#include <QRegularExpression>

namespace sw {
namespace {

QStringList cellsOf(const QString &line, QChar separator)
{
    QStringList cells{QString()};
    bool isQuoted = false;
    for (const QChar letter : separator == u' ' ? line.simplified() : line) {
        if (letter == u'"')
            isQuoted = !isQuoted;
        else if (letter == separator && !isQuoted)
            cells.emplace_back();
        else
            cells.back() += letter;
    }
    for (QString &cell : cells)
        cell = cell.trimmed();
    return cells;
}

std::optional<double> numberIn(QString cell)
{
    // A no-break or thin space groups thousands.
    static const QRegularExpression form(
        R"(^[-+]?(?:\d++(?:[\x{a0}\x{2009}\x{202f}]\d{3})*+(?:\.\d*+|,\d++)?|\.\d++)(?:[eE][-+]?\d{1,2})?$)");
    if (cell.size() > 40 || !cell.contains(form))
        return {};
    return cell.removeIf([](QChar letter) { return letter.isSpace(); }).replace(u',', u'.').toDouble();
}

std::optional<TableCells> splitAt(QChar separator, const QStringList &lines)
{
    static const QRegularExpression point(
        R"(^[-+\d.]++\s*+,\s*+(?:[-+]|\d*+\.|(?<=\s))[\d.]*+$|^[-+]?\d*+\.\d++,\d++$)");
    static const QRegularExpression brackets(R"([\[\](){}=])");
    TableCells table{separator};
    int fullRows = 0;
    for (const QString &line : lines) {
        TableRow &row = table.rows.emplace_back();
        row.line = static_cast<int>(table.rows.size());
        row.cells = cellsOf(line, separator);
        for (const QString &cell : row.cells) {
            if (cell.contains(point))
                return {};
            row.numbers.push_back(numberIn(cell));
        }
        // In a table only a heading has brackets, so brackets in a row of numbers mean code. With commas or blanks as
        // the separator, so do brackets in any line after the first row of numbers.
        const bool mayBeCode = row.numberCount() > 0 || (fullRows > 0 && (separator == u',' || separator == u' '));
        if (mayBeCode && line.contains(brackets))
            return {};
        fullRows += row.numberCount() >= 2 ? 1 : 0;
    }
    return fullRows >= 2 ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace

std::size_t TableRow::numberCount() const
{
    return numbers.size() - static_cast<std::size_t>(std::ranges::count(numbers, std::optional<double>()));
}

std::optional<double> TableRow::numberAt(qsizetype column) const
{
    return column < std::ssize(numbers) ? numbers[static_cast<std::size_t>(column)] : std::nullopt;
}

bool TableRow::hasAnError() const
{
    static const QRegularExpression error(R"(^(?:#\S*[!?]|#\S+/\S+|##+|#NV|Err:\d+|NaN|N/?A|null|-)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(cells, [](const QString &cell) { return cell.contains(error); });
}

std::optional<TableCells> splitIntoCells(const QString &text)
{
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    static const QRegularExpression comment(R"(//[^\r\n]*+|(?<!\S)(?:#|--) [^\r\n]*+)");
    if (text.contains("/*"))
        return {};
    const QStringList lines = QString(text).remove(comment).split(lineEnd);
    for (const QChar separator : QStringView(u"\t;|, ")) {
        if (std::optional<TableCells> table = text.contains(separator) ? splitAt(separator, lines) : std::nullopt)
            return table;
    }
    return {};
}

} // namespace sw
