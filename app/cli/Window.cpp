#include "app/cli/Commands.h"
#include "app/sound/Output.h"
#include "app/window/MainWindow.h"
#include "editor/widgets/Theme.h"
#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/qt/QtText.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>

namespace sw {
namespace {

constexpr auto lastKey = "files/last";

/// Goes back to the project that the studio had open last, or says why it cannot.
void reopenLast(ProjectFiles &files)
{
    const QString last = QSettings().value(lastKey).toString();
    if (last.isEmpty())
        return;
    if (Imported read = loadAsProject(last); read.isValid() && read.format != Format::Replay)
        files.adopt(std::move(read), last);
    else
        Q_EMIT files.noticed(
            Text::tr("The last project was not reopened.\n%1").arg(describe(read.problems, last).value(0)));
}

/// With no source, the studio reopens the last project.
void openWindow(const std::optional<QString> &wanted, bool alone, GameId game = GameId::Asteroids,
                std::optional<Seating> seating = {})
{
    const QString source = wanted.value_or(defaultPreset);
    Imported file = loadAsProject(source);
    const bool isAReplay = file.format == Format::Replay;
    const bool imports = isArtwork(source) && file.isValid() && !alone;
    Imported read = isAReplay || imports ? loadAsProject(defaultPreset) : file;
    if (!imports)
        file = {};
    const bool hasWindows = qobject_cast<QApplication *>(QCoreApplication::instance());
    if (hasWindows) {
        QApplication::setApplicationDisplayName("Starwright");
        QApplication::setDesktopFileName("starwright");
        theme::apply();
    }
    if (!read.isValid() && !read.needsFitting()) {
        printMessage(describe(read.problems, source).join(u'\n'));
        // Whoever opened the file from a desktop has no terminal to read that in.
        if (hasWindows && QApplication::platformName() != "offscreen")
            ProjectFiles::refuse(nullptr, displayName(source), describe(read.problems, displayName(source)));
        throw Exit{Failure};
    }
    if (!hasWindows)
        fail(Text::tr("There is no display to open a window on. Only the studio and play need one."));

    MainWindow window;
    const bool standalone = alone && !isPreset(source);
    // Warnings are for the game's maker, and not for its players.
    if (standalone && read.isValid())
        std::ranges::for_each(describe(std::exchange(read.problems, {}), source), printMessage);
    if (!window.files().adopt(std::move(read), isAReplay || isArtwork(source) ? defaultPreset : source))
        throw Exit{Failure};
    if (isAReplay && !window.replays().open(source, ReplayFiles::WithProject::Yes))
        throw Exit{Failure};
    if (!wanted)
        reopenLast(window.files());
    if (!alone) {
        const auto remember = [&window] { QSettings().setValue(lastKey, window.files().source()); };
        QObject::connect(&window.files(), &ProjectFiles::sourceChanged, &window, remember);
        remember();
    }
    window.player().asteroids().setSeating(seating);
    if (!isAReplay)
        window.player().choose(game);
    window.setAlone(alone, standalone);
    window.show();

    // After the first frame, since finding the sound server takes a while.
    std::optional<Output> output;
    QTimer::singleShot(100, &window, [&] {
        output.emplace(window.player().mixer());
        if (!alone)
            window.files().offerRecovery();
        if (imports)
            window.imports().offerFile(std::move(file), source);
    });
    QApplication::exec();
}

} // namespace

void studio(Call &call)
{
    const QStringList words = call.parse("[FILE]", 0, std::numeric_limits<qsizetype>::max());
    const QString source = words.value(0, defaultPreset);
    if (!isPreset(source) && !source.contains(u'.') && !source.contains(u'/') && !QFileInfo::exists(source))
        call.refuse(Text::tr("\"%1\" is neither a command nor a file.").arg(source));
    if (words.size() > 1)
        call.refuse(Text::tr("Unexpected argument \"%1\".").arg(words[1]));
    openWindow(words.isEmpty() ? std::nullopt : std::optional(source), false);
}

void play(Call &call)
{
    call.addOption("game", "NAME", Text::tr("Which game to play: asteroids, which is the default, or dangerous."));
    call.addOption("players", "N", Text::tr("How many play: 1 or 2. The default is the project's."));
    const QString source = call.parseFile();
    const GameId game = call.game();
    const std::uint64_t players = call.wholeNumber("players", 0, limits::players, 1);
    openWindow(source, true, game,
               players == 0 ? std::nullopt : std::optional(players == 1 ? Seating::One : Seating::Two));
}

} // namespace sw
