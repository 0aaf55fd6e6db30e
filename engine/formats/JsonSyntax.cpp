#include "engine/formats/JsonSyntax.h"

#include "engine/formats/JsonSurvey.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cctype>
#include <utility>

namespace sw {
namespace {

struct Fault {
    qsizetype offset;
    Problem::Argument cause;
};

/// What is wrong with a word that stands outside quotes, if anything.
std::optional<Label> faultOfBareWord(const QByteArray &word)
{
    const auto isALiteral = [](const QByteArray &text) { return text == "true" || text == "false" || text == "null"; };
    if (isALiteral(word))
        return {};
    if (isALiteral(word.toLower()) || word == "None")
        return Label::tr("JSON writes true, false and null just so, in small letters");
    if (word == "NaN" || word == "Infinity")
        return Label::tr("JSON takes only finite numbers");
    return Label::tr("a key or a text needs double quotes around it");
}

/// Finds the first token outside quotes, up to the offset `last`, that looks right but is not JSON: a special space
/// from a word processor, or a bare word such as Python's None.
std::optional<Fault> strayToken(const QByteArray &text, qsizetype last)
{
    const auto isALetter = [](char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; };
    char previous = ',';
    for (qsizetype at = 0; at <= last && at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
            previous = '"';
        } else if ((text[at] & 0x80) != 0) {
            // A space is put in front, because Qt would drop a byte-order mark from the start of what it decodes.
            const QChar character = QString::fromUtf8(' ' + text.mid(at, 4)).at(1);
            if (character.isSpace() || character.category() == QChar::Other_Format)
                return Fault{at, Label::tr("this is a no-break or invisible space, and JSON takes only plain ones")};
            return {};
        } else if (isALetter(text[at]) && std::string_view(":,[{").find(previous) != std::string_view::npos) {
            const auto end = std::find_if_not(text.begin() + at, text.end(), isALetter);
            if (const std::optional<Label> cause = faultOfBareWord(text.sliced(at, end - text.begin() - at)))
                return Fault{at, *cause};
            previous = text[at];
        } else if (std::isspace(text[at]) == 0) {
            previous = text[at];
        }
    }
    return {};
}

/// Qt's error names only the construct that it was reading, such as "unterminated object". This examines the text at
/// that place for the mistakes that people commonly make when they type JSON.
Fault explain(const QByteArray &text, const QJsonParseError &error)
{
    // Qt stops either on the offending character or just past it.
    for (const qsizetype at : {qsizetype{error.offset} - 1, qsizetype{error.offset}}) {
        if (at < 0 || at >= text.size())
            continue;
        const QByteArray before = text.first(at).trimmed();
        const QByteArray rest = text.sliced(at).left(3);
        if (rest.startsWith("//") || rest.startsWith("/*") || rest.startsWith('#'))
            return {at, Label::tr("JSON does not allow comments")};
        if ((rest.startsWith(']') || rest.startsWith('}')) && before.endsWith(','))
            return {text.lastIndexOf(',', at), Label::tr("JSON does not allow a comma before a closing bracket")};
        if (rest.startsWith('\'') || rest == "“" || rest == "”")
            return {at, Label::tr("JSON takes only straight double quotes")};
    }
    if (const std::optional<Fault> stray = strayToken(text, error.offset))
        return *stray;
    const qsizetype at = std::clamp<qsizetype>(error.offset - 1, 0, text.size());
    const bool unclosed =
        error.error == QJsonParseError::UnterminatedObject || error.error == QJsonParseError::UnterminatedArray;
    if (error.offset >= text.trimmed().size() && (unclosed || error.error == QJsonParseError::UnterminatedString))
        return {at, Label::tr("the file ends before its brackets or quotes are closed")};
    if (unclosed || error.error == QJsonParseError::MissingValueSeparator)
        return {at, Label::tr("a comma, a closing bracket or the quotes around a key are missing")};
    return {at, error.errorString().toStdString()};
}

JsonNode treeOf(QJsonValue value);

/// Converts a value, and removes it from Qt's tree if it is a list or an object. Qt's tree thus shrinks as ours grows,
/// so that a large file is never in memory twice.
JsonNode takeTree(QJsonValueRef place)
{
    QJsonValue value = place;
    if (value.isArray() || value.isObject())
        place = QJsonValue();
    return treeOf(std::move(value));
}

JsonNode treeOf(QJsonValue value)
{
    if (value.isArray()) {
        QJsonArray array = std::exchange(value, {}).toArray();
        std::vector<JsonNode> items;
        items.reserve(array.size());
        for (const QJsonValueRef item : array)
            items.push_back(takeTree(item));
        return JsonNode::array(std::move(items));
    }
    if (value.isObject()) {
        QJsonObject object = std::exchange(value, {}).toObject();
        std::vector<JsonNode::Member> members;
        members.reserve(object.size());
        for (auto member = object.begin(); member != object.end(); ++member)
            members.push_back({member.key().toStdString(), takeTree(member.value())});
        return JsonNode::object(std::move(members));
    }
    if (value.isDouble())
        return value.toInteger() != 0 ? JsonNode(value.toInteger()) : value.toDouble();
    if (value.isString())
        return value.toString().toStdString();
    return value.isBool() ? value.toBool() : JsonNode(nullptr);
}

QByteArray withBackslashesDoubled(QByteArrayView text, const std::vector<qsizetype> &offsets)
{
    QByteArray doubled;
    qsizetype from = 0;
    for (const qsizetype offset : offsets) {
        doubled.append(text.sliced(from, offset + 1 - from));
        from = offset;
    }
    return doubled.append(text.sliced(from));
}

/// `typed` is the text before its backslashes at `offsets` were doubled.
Problem syntaxProblem(Fault fault, QByteArrayView typed, const std::vector<qsizetype> &offsets)
{
    for (const qsizetype offset : offsets)
        fault.offset -= offset < fault.offset ? 1 : 0;
    const QByteArray before = typed.first(fault.offset).toByteArray();
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    return {
        problem::syntax, {}, {static_cast<double>(before.count('\n') + 1), static_cast<double>(column), fault.cause}};
}

/// Sets `problems` to the survey's warnings. After a syntax error, sets it to that one error and returns an undefined
/// value.
QJsonValue parse(QByteArrayView typed, const JsonSurvey &survey, Problems &problems)
{
    const QByteArray text = withBackslashesDoubled(typed, survey.plainBackslashes);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        problems = {syntaxProblem(explain(text, error), typed, survey.plainBackslashes)};
        return QJsonValue::Undefined;
    }
    problems = survey.problems;
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace

Problems readJson(QByteArrayView bytes, const std::function<void(const JsonCursor &root, Problems &problems)> &read)
{
    // A byte-order mark would count as a column.
    const QByteArrayView text = bytes.sliced(bytes.startsWith("\xef\xbb\xbf") ? 3 : 0);
    const JsonSurvey survey = surveyJson(text);
    if (hasErrors(survey.problems))
        return survey.problems;
    if (!text.isValidUtf8())
        return {{problem::notUtf8}};
    if (text.trimmed().isEmpty())
        return {{problem::empty}};

    Problems problems;
    if (QJsonValue value = parse(text, survey, problems); !value.isUndefined())
        read(JsonCursor(treeOf(std::move(value)), {}, problems), problems);
    return problems;
}

} // namespace sw
