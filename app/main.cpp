#include "app/cli/Commands.h"
#include "app/window/Language.h"
#include "engine/qt/QtText.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>

namespace {

using namespace sw;

enum class Needs { Nothing, Window };

struct Command {
    QLatin1String name;
    Needs needs;
    void (*run)(Call &);
    Label description;
};

/// The first is what runs when no command is named.
constexpr std::array commands{
    Command{QLatin1String(""), Needs::Window, studio,
            Label::tr("Opens the studio, in which you edit a vector arcade game while it runs.")},
    Command{QLatin1String("play"), Needs::Window, play, Label::tr("Opens the game alone.")},
    Command{QLatin1String("check"), Needs::Nothing, check, Label::tr("Validates project files.")},
    Command{QLatin1String("convert"), Needs::Nothing, convert,
            Label::tr("Converts between JSON, SVG, OBJ and PNG, or writes a game as a web page.")},
    Command{QLatin1String("simulate"), Needs::Nothing, simulate,
            Label::tr("Plays a game without a window, and prints the last tick as JSON.")},
    Command{QLatin1String("verify"), Needs::Nothing, verify,
            Label::tr("Plays a replay, and checks that it goes as it was recorded.")},
    Command{QLatin1String("playtest"), Needs::Nothing, playtest,
            Label::tr("Lets simulated players play, and prints a CSV row for each game.")},
    Command{QLatin1String("balance"), Needs::Nothing, balance,
            Label::tr("Finds the value of a setting that gives a wanted length of game or rate of wins.")},
    Command{QLatin1String("galaxy"), Needs::Nothing, galaxy,
            Label::tr("Prints galaxy N of Dangerous, from 1 to 8, as CSV.")},
    Command{QLatin1String("schema"), Needs::Nothing, schema, Label::tr("Prints the JSON Schema of a project file.")},
};

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Qt's own complaint names the plugin that it lacks, but not the package that has it.
void adviseOnWayland()
{
    const QString chosen = qEnvironmentVariable("QT_QPA_PLATFORM");
    const bool isWanted =
        chosen.isEmpty() ? !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") : chosen.startsWith("wayland");
    const QDir plugins(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/platforms");
    if (!isWanted || !plugins.entryList({"*wayland*"}).isEmpty())
        return;
    applyLanguage({});
    printMessage(
        "starwright: " +
        Text::tr(
            "To run on Wayland, install Qt's plugin for it. On Debian and Ubuntu, that is the package qt6-wayland."));
}

/// Qt aborts if the display does not answer, with advice to install the program again.
std::unique_ptr<QCoreApplication> connectToDisplay(int &argc, char **argv)
{
    static QStringList complaints;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
            if (type != QtFatalMsg) {
                complaints += message;
                return;
            }
            applyLanguage({});
            printMessage(
                "starwright: " +
                Text::tr("There is no display that a window can be opened on: %1").arg(complaints.value(0, message)));
            adviseOnWayland();
            std::_Exit(Failure);
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    std::ranges::for_each(complaints, printMessage);
    adviseOnWayland();
    return application;
}

/// Without a display, a window command still answers --help, and says what is wrong instead of aborting.
std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int &argc, char **argv)
{
    const auto isQuestion = [](QByteArrayView argument) {
        return argument.startsWith("--help") || argument == "-h" || argument == "--version" || argument == "-v";
    };
    if (needs == Needs::Window && hasDisplay() && std::none_of(argv, argv + argc, isQuestion))
        return connectToDisplay(argc, argv);
    // Text in a picture needs fonts, which take a while to find.
    const auto needsFonts = [](QByteArrayView argument) {
        return argument.startsWith("--screenshot") || argument.startsWith("--clip");
    };
    if (std::any_of(argv, argv + argc, needsFonts)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "none");
        // Qt looks for a desktop even so, and would remark on what it does not find.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
                if (type == QtFatalMsg)
                    printMessage(message);
            });
        auto application = std::make_unique<QGuiApplication>(argc, argv);
        qInstallMessageHandler(usual);
        return application;
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

QString descriptionOf(const Command &command)
{
    QString text = translated(command.description);
    if (command.name.isEmpty()) {
        text += "\n\n" + Text::tr("Commands, each with its own --help:");
        for (const Command &other : std::span(commands).subspan(1))
            text += QString("\n  %1%2").arg(other.name, -10).arg(translated(other.description));
    }
    return text;
}

} // namespace

int main(int argc, char **argv)
{
    installQtTextPlatform();
    const auto named = std::ranges::find(commands, QLatin1String(argc > 1 ? argv[1] : ""), &Command::name);
    const Command &command = named == commands.end() ? commands.front() : *named;
    const auto application = makeApplication(command.needs, argc, argv);
    QCoreApplication::setOrganizationName("starwright");
    QCoreApplication::setApplicationName("starwright");
    QCoreApplication::setApplicationVersion(STARWRIGHT_VERSION);
    applyLanguage(qobject_cast<QApplication *>(application.get()) ? chosenLanguage() : QString());

    QStringList arguments = QCoreApplication::arguments();
    if (!command.name.isEmpty())
        arguments.removeAt(1);
    try {
        Call call(command.name, arguments, descriptionOf(command));
        command.run(call);
        return Success;
    } catch (const Exit &exit) {
        return exit.status;
    }
}
