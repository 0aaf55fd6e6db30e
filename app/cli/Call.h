// One call of a command: its arguments, its two output streams and its exit status.
#pragma once

#include "engine/content/GameId.h"
#include "engine/content/Project.h"

#include <QCommandLineParser>

namespace sw {

enum ExitStatus { Success = 0, Failure = 1, WrongCall = 2 };

/// Thrown, once its message is printed, to end a command early.
struct Exit {
    ExitStatus status;
};

template <class Table>
QStringList keysOf(const Table &table)
{
    QStringList keys;
    for (const auto &entry : table)
        keys += QString::fromUtf8(entry.key.data(), std::ssize(entry.key));
    return keys;
}

class Call
{
public:
    /// `arguments` starts with the program's name, and no longer holds the command's.
    Call(QString command, QStringList arguments, const QString &description);

    void addOption(const QString &name, const QString &valueName, const QString &help);

    /// Parses the call, answers --help and --version, and gives the plain arguments. With no `help` they are projects.
    QStringList parse(const QString &syntax, qsizetype least, qsizetype most, const QString &help = {});

    /// The same for a command that takes one optional FILE.
    QString parseFile();

    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    std::uint64_t wholeNumber(const QString &option, std::uint64_t standard, std::uint64_t most,
                              std::uint64_t least = 0) const;

    /// The index of an option's value among `keys`.
    std::optional<std::size_t> choice(const QString &option, const QStringList &keys) const;

    /// The one that --game names, or else Asteroids.
    GameId game() const { return static_cast<GameId>(choice("game", keysOf(gameChoices)).value_or(0)); }
    /// The one that --level names, which must exist. None without that option.
    LevelId level(const Project &project, const QString &file) const;

    [[noreturn]] void refuse(const QString &message) const;

private:
    QString m_command;
    QStringList m_arguments;
    QCommandLineParser m_parser;
};

void printResult(QByteArrayView bytes);
void printMessage(const QString &line);
[[noreturn]] void fail(const QString &message);

/// Prints a file's problems, and gives its project if it has no errors.
std::optional<Project> loadAndReport(const QString &source);

/// The same, but a bad file ends the command.
Project loadOrFail(const QString &source);

void saveOrFail(const QString &path, QByteArrayView bytes);

} // namespace sw
