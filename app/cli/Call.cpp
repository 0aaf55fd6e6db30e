#include "app/cli/Call.h"

#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/qt/QtText.h"

#include <cstdio>
#include <cstring>

namespace sw {

Call::Call(QString command, QStringList arguments, const QString &description)
    : m_command(std::move(command)), m_arguments(std::move(arguments))
{
    m_parser.setApplicationDescription(description);
    m_parser.addHelpOption();
    m_parser.addVersionOption();
}

void Call::addOption(const QString &name, const QString &valueName, const QString &help)
{
    m_parser.addOption({name, help, valueName});
}

QStringList Call::parse(const QString &syntax, qsizetype least, qsizetype most, const QString &help)
{
    if (most == 0)
        m_parser.addPositionalArgument({}, {}, m_command);
    else
        m_parser.addPositionalArgument(
            help.isEmpty() ? "FILE" : syntax,
            help.isEmpty() ? Text::tr("A project file, or one of: %1.").arg(presets().join(", ")) : help,
            (m_command + u' ' + syntax).trimmed());
    if (!m_parser.parse(m_arguments))
        refuse(m_parser.errorText());
    if (has("help") || has("help-all") || has("version")) {
        printResult(
            (has("version") ? "starwright " + QCoreApplication::applicationVersion() + u'\n' : m_parser.helpText())
                .toUtf8());
        throw Exit{Success};
    }
    QStringList plain = m_parser.positionalArguments();
    if (plain.size() < least)
        refuse(Text::tr("Too few arguments: expected %1.").arg(syntax));
    if (plain.size() > most)
        refuse(Text::tr("Unexpected argument \"%1\".").arg(plain[most]));
    return plain;
}

QString Call::parseFile()
{
    return parse("[FILE]", 0, 1).value(0, defaultPreset);
}

std::uint64_t Call::wholeNumber(const QString &option, std::uint64_t standard, std::uint64_t most,
                                std::uint64_t least) const
{
    if (!has(option))
        return standard;
    bool isNumber = false;
    const std::uint64_t number = text(option).toULongLong(&isNumber);
    if (!isNumber || number > most || number < least)
        refuse(Text::tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                   .arg(option, QString::number(least), QString::number(most), text(option)));
    return number;
}

std::optional<std::size_t> Call::choice(const QString &option, const QStringList &keys) const
{
    if (!has(option))
        return {};
    if (!keys.contains(text(option)))
        refuse(Text::tr("--%1 takes one of %2, not \"%3\".").arg(option, keys.join(", "), text(option)));
    return keys.indexOf(text(option));
}

LevelId Call::level(const Project &project, const QString &file) const
{
    if (!has("level"))
        return LevelId::None;
    if (const Level *named = project.findLevel(text("level").toStdString()))
        return named->id;
    QStringList names;
    for (const Shared<Level> &each : project.levels)
        names += u'"' + QString::fromStdString(each->name) + u'"';
    const QString missing = Text::tr("%1 has no level named \"%2\".").arg(file, text("level"));
    refuse(names.isEmpty() ? missing : missing + u' ' + Text::tr("It has: %1.").arg(names.join(", ")));
}

void Call::refuse(const QString &message) const
{
    printMessage("starwright: " + message);
    printMessage(Text::tr("Try \"%1 --help\".").arg(("starwright " + m_command).trimmed()));
    throw Exit{WrongCall};
}

void printResult(QByteArrayView bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        fail(Text::tr("The result cannot be written: %1").arg(QString::fromLocal8Bit(std::strerror(errno))));
}

void printMessage(const QString &line)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void fail(const QString &message)
{
    printMessage("starwright: " + message);
    throw Exit{Failure};
}

std::optional<Project> loadAndReport(const QString &source)
{
    ReadResult result = loadAsProject(source);
    for (const QString &line : describe(result.problems, source))
        printMessage(line);
    if (result.needsFitting())
        printMessage(Text::tr("%1: open it in the studio to have such shapes fitted").arg(source));
    return result.isValid() ? std::optional(std::move(result.project)) : std::nullopt;
}

Project loadOrFail(const QString &source)
{
    std::optional<Project> project = loadAndReport(source);
    if (!project)
        throw Exit{Failure};
    return std::move(*project);
}

void saveOrFail(const QString &path, QByteArrayView bytes)
{
    if (const std::optional<QString> reason = saveAtomically(path, bytes))
        fail(Text::tr("%1 cannot be written: %2").arg(path, *reason));
}

} // namespace sw
