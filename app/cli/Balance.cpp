#include "engine/playtest/Balance.h"

#include "app/cli/Commands.h"
#include "engine/content/Spelling.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/PlaytestRunner.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

BalanceTarget targetOf(const Call &call)
{
    if (call.has("length") == call.has("wins"))
        call.refuse(Text::tr("Give either --length or --wins."));
    const bool isALength = call.has("length");
    const Range range = isALength ? Range{1, 3600} : Range{0, 100};
    const QString option = isALength ? "length" : "wins";
    bool isANumber = false;
    const double value = call.text(option).toDouble(&isANumber);
    if (!isANumber || !range.contains(value))
        call.refuse(Text::tr("--%1 takes a number from %2 to %3.").arg(option).arg(range.min).arg(range.max));
    return {isALength ? BalanceTarget::Measure::Length : BalanceTarget::Measure::Wins, value,
            static_cast<Skill>(
                call.choice("pilot", keysOf(skillTable)).value_or(static_cast<std::size_t>(Skill::Average)))};
}

Parameter parameterNamed(const Call &call, const Project &project, LevelId level)
{
    const std::string key = call.text("vary").toStdString();
    std::vector<std::string> keys;
    for (Parameter &parameter : parametersOf(project, level)) {
        if (parameter.key == key)
            return std::move(parameter);
        keys.push_back(parameter.key);
    }
    call.refuse(
        Text::tr("\"%1\" is neither a numeric setting of Asteroids nor a number in a kind. The nearest is \"%2\".")
            .arg(call.text("vary"), QString::fromUtf8(nearestWord(key, keys))));
}

} // namespace

void balance(Call &call)
{
    call.addOption("vary", "SETTING", Text::tr("The number to find, such as game.difficulty or boss.health."));
    call.addOption("length", "SECONDS", Text::tr("The median length of a game that is wanted."));
    call.addOption("wins", "PERCENT", Text::tr("The share of games that should be won."));
    call.addOption("level", "NAME", Text::tr("Play this level alone. A setting becomes its override."));
    call.addOption("pilot", "P", Text::tr("Who flies: novice, average or expert. The default is average."));
    call.addOption("any-sign", {}, Text::tr("Let the number change its sign."));
    call.addOption("patient", {}, Text::tr("Play as many games where they are slow, for a narrower interval."));
    call.addOption("output", "OUT", Text::tr("Write the project with the value that was found."));
    const QString file = call.parseFile();
    if (!call.has("vary"))
        call.refuse(Text::tr("Give --vary, with the number to find."));
    BalanceTarget target = targetOf(call);
    Project project = loadOrFail(file);
    target.level = call.level(project, file);
    target.mayChangeSign = call.has("any-sign");
    if (call.has("patient"))
        target.allowance = infinity;
    const Parameter parameter = parameterNamed(call, project, target.level);

    PlaytestRunner runner(QThread::idealThreadCount());
    const auto play = [&runner](const ProjectPointer &tried, const std::vector<Trial> &trials) {
        runner.start(tried, trials);
        runner.wait();
        return runner.reports();
    };
    const auto [verdict, best, searched] =
        sw::balance(project, parameter, target, {play, [](const BalanceSample &, double) {}});

    const auto number = [](double value) { return std::round(value * 100) / 100; };
    const JsonNode result =
        JsonNode::object({{"setting", parameter.key},
                          {"value", best.value},
                          {"reached", verdict == BalanceResult::Verdict::Reached},
                          {call.has("length") ? "length" : "wins", number(best.result.value)},
                          {"interval", JsonNode::line({number(best.result.low), number(best.result.high)})},
                          {"games", best.games},
                          {"searched", JsonNode::line({searched.min, searched.max})}});
    if (verdict == BalanceResult::Verdict::Reached && call.has("output")) {
        parameter.set(project, best.value);
        saveOrFail(call.text("output"), writeProject(project));
    }
    printResult(result.toBytes());
    if (verdict == BalanceResult::Verdict::NoEffect)
        fail(Text::tr("%1 has no effect: the games went alike at every value from %2 to %3.")
                 .arg(call.text("vary"), QString::number(searched.min), QString::number(searched.max)));
    const QString miss =
        verdict == BalanceResult::Verdict::Enclosed
            ? Text::tr(
                  "From %4 to %5 there are results on both sides of the target, but no try met it. The nearest result was %1, with %2 at %3.")
            : Text::tr("The target is out of reach from %4 to %5. The nearest result was %1, with %2 at %3.");
    if (verdict != BalanceResult::Verdict::Reached)
        fail(miss.arg(QString::number(best.result.value, 'f', 1) + (best.isCut ? "+" : ""), call.text("vary"),
                      QString::number(best.value), QString::number(searched.min), QString::number(searched.max)));
}

} // namespace sw
