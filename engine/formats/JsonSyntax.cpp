#include "engine/formats/JsonSyntax.h"

#include "engine/formats/JsonSurvey.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace sw {
namespace {

struct Fault {
    qsizetype offset;
    Problem::Argument cause;
};

/// Qt names the construct that it was reading, such as "unterminated object". This looks at the text there for the
/// slips that people make when they type JSON.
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
    const qsizetype at = std::clamp<qsizetype>(error.offset - 1, 0, text.size());
    const bool unclosed =
        error.error == QJsonParseError::UnterminatedObject || error.error == QJsonParseError::UnterminatedArray;
    if (error.offset >= text.trimmed().size() && (unclosed || error.error == QJsonParseError::UnterminatedString))
        return {at, Label::tr("the file ends before its brackets or quotes are closed")};
    if (unclosed || error.error == QJsonParseError::MissingValueSeparator)
        return {at, Label::tr("a comma, a closing bracket or the quotes around a key are missing")};
    return {at, error.errorString().toStdString()};
}

} // namespace

QJsonValue parseJson(const QByteArray &bytes, Problems &problems)
{
    Problems surveyed = surveyJson(bytes);
    if (hasErrors(surveyed)) {
        problems.push_back(surveyed.front());
        return QJsonValue::Undefined;
    }

    // The decoder drops a byte-order mark, which would otherwise count as a column.
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QByteArray text = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError() || text.trimmed().isEmpty()) {
        problems.push_back({decoder.hasError() ? ProblemCode::NotUtf8 : ProblemCode::Empty});
        return QJsonValue::Undefined;
    }

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error == QJsonParseError::NoError) {
        std::ranges::move(surveyed, std::back_inserter(problems));
        return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    }

    const Fault fault = explain(text, error);
    const QByteArray before = text.first(fault.offset);
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    problems.push_back({ProblemCode::Syntax,
                        {},
                        {static_cast<double>(before.count('\n') + 1), static_cast<double>(column), fault.cause}});
    return QJsonValue::Undefined;
}

} // namespace sw
