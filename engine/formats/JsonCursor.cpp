#include "engine/formats/JsonCursor.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <numeric>

namespace sw {
namespace {

QLatin1String latin1(std::string_view key)
{
    return QLatin1String(key.data(), std::ssize(key));
}

Label typeOf(const QJsonValue &value)
{
    switch (value.type()) {
    case QJsonValue::Bool:
        return Label::tr("true or false");
    case QJsonValue::Double:
        return Label::tr("a number");
    case QJsonValue::String:
        return Label::tr("text in quotes");
    case QJsonValue::Array:
        return Label::tr("a list");
    case QJsonValue::Object:
        return Label::tr("an object");
    default:
        return Label::tr("null");
    }
}

/// The number of letters to add, drop or change to turn one word into the other, whatever their case.
std::size_t editDistance(const QString &a, const QString &b)
{
    std::vector<std::size_t> row(static_cast<std::size_t>(b.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed =
                diagonal + (letter.toLower() == b[static_cast<qsizetype>(i) - 1].toLower() ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string_view nearestKey(const QString &unknown, const std::vector<std::string_view> &known)
{
    std::string_view nearest;
    std::size_t least = unknown.size() > 4 ? 3 : 2;
    for (const std::string_view key : known) {
        if (std::abs(unknown.size() - std::ssize(key)) > 2)
            continue;
        if (const std::size_t distance = editDistance(unknown, latin1(key)); distance < least) {
            least = distance;
            nearest = key;
        }
    }
    return nearest;
}

} // namespace

void JsonCursor::report(ProblemCode code, std::vector<Problem::Argument> arguments) const
{
    addProblem(*m_problems, {code, m_path, std::move(arguments)});
}

const JsonCursor &JsonCursor::required() const
{
    if (!exists())
        report(ProblemCode::Missing);
    return *this;
}

bool JsonCursor::expect(bool right, Label expected) const
{
    if (exists() && !right)
        report(ProblemCode::WrongType, {expected, typeOf(m_value)});
    return exists() && right;
}

std::optional<double> JsonCursor::number() const
{
    return expect(m_value.isDouble(), Label::tr("a number")) ? std::optional(m_value.toDouble()) : std::nullopt;
}

double JsonCursor::within(double least, double most) const
{
    const double value = required().number().value_or(least);
    if (value < least || value > most)
        report(ProblemCode::OutOfRange, {value, least, most});
    return std::clamp(value, least, most);
}

std::int64_t JsonCursor::whole(double least, double most) const
{
    const double value = within(least, most);
    if (value != std::floor(value))
        report(ProblemCode::NotWhole, {value});
    return static_cast<std::int64_t>(value);
}

std::optional<bool> JsonCursor::flag() const
{
    return expect(m_value.isBool(), Label::tr("true or false")) ? std::optional(m_value.toBool()) : std::nullopt;
}

std::optional<std::string> JsonCursor::text() const
{
    return expect(m_value.isString(), Label::tr("text in quotes")) ? std::optional(m_value.toString().toStdString())
                                                                   : std::nullopt;
}

std::optional<Vec> JsonCursor::pair() const
{
    if (!expect(m_value.isArray(), Label::tr("a pair [x, y]")))
        return {};
    const QJsonArray list = m_value.toArray();
    if (list.size() != 2) {
        report(list.size() < 2 ? ProblemCode::TooFew : ProblemCode::TooMany,
               {Label::tr("numbers"), static_cast<double>(list.size()), 2.0});
        return {};
    }
    if (list[0].isDouble() && list[1].isDouble())
        return Vec(list[0].toDouble(), list[1].toDouble());
    for (const JsonCursor &item : items(2, {}))
        item.number();
    return {};
}

std::optional<Colour> JsonCursor::colour() const
{
    if (!text())
        return {};
    static const QRegularExpression form("\\A#([[:xdigit:]]{3}|[[:xdigit:]]{6}|[[:xdigit:]]{8})\\z");
    QString digits = form.match(m_value.toString().trimmed()).captured(1);
    if (digits.isEmpty()) {
        report(ProblemCode::UnknownChoice, {*text(), std::string("#rgb, #rrggbb, #rrggbbaa")});
        return {};
    }
    if (digits.size() == 3)
        digits = QString(2, digits[0]) + QString(2, digits[1]) + QString(2, digits[2]);
    const Colour rgba = digits.leftJustified(8, u'f').toUInt(nullptr, 16);
    return rgba >> 8 | rgba << 24;
}

std::optional<std::size_t> JsonCursor::indexAmong(const std::vector<std::string_view> &keys) const
{
    const std::optional<std::string> word = text();
    if (!word)
        return {};
    if (const auto found = std::ranges::find(keys, *word); found != keys.end())
        return static_cast<std::size_t>(found - keys.begin());
    std::string all;
    for (const std::string_view key : keys)
        all.append(all.empty() ? "" : ", ").append(key);
    report(ProblemCode::UnknownChoice, {*word, all});
    return {};
}

QJsonArray JsonCursor::list(std::size_t limit, Label things) const
{
    expect(m_value.isArray(), Label::tr("a list"));
    QJsonArray all = m_value.toArray();
    if (static_cast<std::size_t>(all.size()) <= limit)
        return all;
    report(ProblemCode::TooMany, {things, static_cast<double>(all.size()), static_cast<double>(limit)});
    return {};
}

std::vector<JsonCursor> JsonCursor::items(std::size_t limit, Label things) const
{
    std::vector<JsonCursor> cursors;
    for (const QJsonValue value : list(limit, things))
        cursors.push_back(item(value, cursors.size()));
    return cursors;
}

JsonMembers::JsonMembers(JsonCursor cursor) : m_cursor(std::move(cursor)), m_object(m_cursor.value().toObject())
{
    m_cursor.expect(m_cursor.value().isObject(), Label::tr("an object"));
}

JsonCursor JsonMembers::take(std::string_view key)
{
    m_known.push_back(key);
    return m_cursor.member(m_object.take(latin1(key)), key);
}

JsonMembers &JsonMembers::section(std::string_view path)
{
    const std::size_t dot = path.find('.');
    const std::string_view key = path.substr(0, dot);
    auto found = std::ranges::find_if(m_sections, [key](const auto &entry) { return entry.first == key; });
    if (found == m_sections.end())
        found = m_sections.emplace(m_sections.end(), key, JsonMembers(take(key)));
    return dot == std::string_view::npos ? found->second : found->second.section(path.substr(dot + 1));
}

QJsonObject JsonMembers::remainder()
{
    for (const QString &key : m_object.keys()) {
        const JsonCursor unknown = m_cursor.member({}, key.toStdString());
        if (const std::string_view nearest = nearestKey(key, m_known); !nearest.empty())
            unknown.report(ProblemCode::MisspeltKey, {std::string(nearest)});
        else if (!key.startsWith(u'$')) // "$schema" and "$comment" are meant for text editors.
            unknown.report(ProblemCode::UnknownKey);
    }
    for (auto &[key, members] : m_sections) {
        if (const QJsonObject rest = members.remainder(); !rest.isEmpty())
            m_object.insert(latin1(key), rest);
    }
    return m_object;
}

Extras JsonMembers::finish()
{
    const QJsonObject rest = remainder();
    return rest.isEmpty() ? Extras() : QJsonDocument(rest).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace sw
