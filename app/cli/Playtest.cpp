#include "app/cli/Commands.h"
#include "engine/qt/PlaytestRunner.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// Turns a name that the user chose into a CSV cell. A name that starts with a sign such as = or + gets an apostrophe,
/// or a spreadsheet would read it as a formula.
QByteArray cellOf(std::string_view name)
{
    QByteArray text(name.data(), std::ssize(name));
    if (!text.isEmpty() && QByteArray("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    return text.contains(',') || text.contains('"') || text.contains('\n') || text.contains('\r')
               ? '"' + text.replace('"', "\"\"") + '"'
               : text;
}

/// For each limit that a game met, prints the warning that `simulate` would give for the first such game. Also warns if
/// the pilots found no control that has an effect.
void warnAbout(std::span<const GameReport> reports, const QString &file)
{
    for (std::size_t limit = 0; limit < limitTable.size(); ++limit) {
        const auto metIt = [limit](const GameReport &report) { return report.limitsMet[limit].has_value(); };
        if (const auto first = std::ranges::find_if(reports, metIt); first != reports.end())
            printMessage(
                Text::tr("%1 (in %n games)", nullptr, static_cast<int>(std::ranges::count_if(reports, metIt)))
                    .arg(translated(limitTable[limit].warning).arg(file, QString::number(*first->limitsMet[limit]))));
    }
    if (std::ranges::none_of(reports, &GameReport::foundAControl))
        printMessage(Text::tr("%1: warning: the pilots found no control that changes anything").arg(file));
}

} // namespace

void playtest(Call &call)
{
    call.addOption("games", "N", Text::tr("How many games each pilot plays. The default is 200."));
    call.addOption("seed", "N", Text::tr("The first game's seed. The next ones count up from it. The default is 1."));
    call.addOption("pilot", "P", Text::tr("Who flies: novice, average or expert. The default is all three."));
    call.addOption("jobs", "N", Text::tr("How many threads play. The default is one for each core."));
    call.addOption(
        "seconds", "N",
        Text::tr("A game is cut off after this long in one level. The default is %1.").arg(Trial::usualSeconds));
    call.addOption("level", "NAME", Text::tr("Play this level alone."));
    const QString file = call.parseFile();
    const auto games = static_cast<int>(call.wholeNumber("games", 200, 1'000'000, 1));
    const std::uint64_t seed = call.wholeNumber("seed", 1, std::numeric_limits<std::uint64_t>::max());
    const auto seconds = static_cast<int>(call.wholeNumber("seconds", Trial::usualSeconds, 86'400, 1));
    const std::optional<std::size_t> pilot = call.choice("pilot", keysOf(skillTable));

    PlaytestRunner runner(static_cast<int>(call.wholeNumber("jobs", QThread::idealThreadCount(), 1024, 1)));
    const auto project = std::make_shared<const Project>(loadOrFail(file));
    runner.start(project, trialsFor(std::span(allSkills).subspan(pilot.value_or(0), pilot ? 1 : allSkills.size()),
                                    games, seed, seconds, call.level(*project, file)));
    runner.wait();

    QByteArray csv = "seed,pilot,score,seconds,ending,levels_won";
    for (const Choice &cause : causeTable)
        csv += ",lost_to_" + QByteArray(cause.key.data());
    csv += ",last_level,last_lost_to,rules_fired";
    const std::vector<GameReport> reports = runner.reports();
    warnAbout(reports, file);
    for (const GameReport &report : reports) {
        QByteArrayList cells{QByteArray::number(static_cast<qulonglong>(report.trial.seed)),
                             skillTable[static_cast<std::size_t>(report.trial.skill)].key.data(),
                             QByteArray::number(static_cast<qlonglong>(report.score)),
                             QByteArray::number(toSeconds(report.ticks), 'f', 2),
                             endingKeys[static_cast<std::size_t>(report.ending)],
                             QByteArray::number(report.levelsWon)};
        for (const int deaths : report.deaths)
            cells += QByteArray::number(deaths);
        const Level *last = project->findLevel(report.lastLevel);
        cells += {cellOf(last ? last->name : ""),
                  cellOf(report.losses.empty() ? "" : killerOf(report.losses.back(), *project)),
                  QByteArray::number(std::ssize(report.fired))};
        csv += '\n' + cells.join(',');
    }
    printResult(csv + '\n');
}

} // namespace sw
