#include "engine/formats/Text.h"

#include "engine/content/ValueText.h"
#include "engine/math/Ticks.h"

namespace sw {
namespace {

constexpr qsizetype mostLines = 20;
constexpr qsizetype longestQuote = 80;

QString shortened(const std::string &text)
{
    const QString whole = QString::fromStdString(text);
    return whole.size() > 2 * longestQuote ? whole.left(longestQuote) + u'…' + whole.right(longestQuote) : whole;
}

QString textOf(const Problem::Argument &argument)
{
    if (const auto *number = std::get_if<double>(&argument))
        return QString::fromStdString(numberText(*number));
    if (const auto *label = std::get_if<Label>(&argument))
        return translated(*label);
    return shortened(std::get<std::string>(argument));
}

} // namespace

QString translated(Label label)
{
    return QCoreApplication::translate("Label", label.source, label.meaning);
}

QString clockText(std::int64_t ticks)
{
    const std::int64_t seconds = ticks / ticksPerSecond;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString describe(const Problem &problem)
{
    QStringList texts;
    for (const Problem::Argument &argument : problem.arguments)
        texts += textOf(argument);
    // All arguments go in at once, so that a "%1" in the user's text stays text.
    QString message = translated(problem.message());
    if (texts.size() == 1)
        message = message.arg(texts[0]);
    else if (texts.size() == 2)
        message = message.arg(texts[0], texts[1]);
    else if (texts.size() == 3)
        message = message.arg(texts[0], texts[1], texts[2]);
    return problem.path.empty() ? message : shortened(problem.path) + ": " + message;
}

QStringList describe(const Problems &problems, const QString &fileName)
{
    QStringList lines;
    for (const bool errors : {true, false}) {
        for (const Problem &problem : problems) {
            if (problem.isError() == errors && lines.size() < mostLines)
                lines +=
                    (errors ? Text::tr("%1: error: %2") : Text::tr("%1: warning: %2")).arg(fileName, describe(problem));
        }
    }
    if (problems.size() >= mostProblems)
        lines += Text::tr("%1: and many more").arg(fileName);
    else if (const auto more = static_cast<int>(std::ssize(problems) - lines.size()); more > 0)
        lines += Text::tr("%1: and %n more", nullptr, more).arg(fileName);
    return lines;
}

} // namespace sw
