#include "engine/player/asteroids/Screens.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr int reminderTicks = 6 * ticksPerSecond;

constexpr std::array disqualifications{
    Choice{"none", {}},
    Choice{"edited", Label::tr("Edited during play: no high score")},
    Choice{"autopilot", Label::tr("Flown by the autopilot: no high score")},
    Choice{"headStart", Label::tr("Started with points: no high score")},
    Choice{"practice", Label::tr("Practice: no high score")},
    Choice{"rewound", Label::tr("Rewound: no high score")},
    Choice{"otherSpeed", Label::tr("Played at another speed: no high score")},
    Choice{"stepped", Label::tr("Played in single steps: no high score")},
};
static_assert(follows<Disqualification, disqualifications>());

/// A duel keeps no score in any case.
Label whyNoScore(const AsteroidsStage &stage)
{
    const auto reason = static_cast<std::size_t>(stage.session().disqualification());
    return isVersus(stage.session().world(), stage.config()) ? Label() : disqualifications[reason].label;
}

void drawTopTen(Page &page, std::span<const HighScore> scores, std::optional<std::size_t> highlighted)
{
    constexpr double top = 70;
    constexpr std::size_t rows = Records::tableSize / 2;
    if (!scores.empty())
        page.write(localised(Label::tr("Top ten")), {0, top}, {14, 0.6});
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const double centre = scores.size() <= rows ? 0 : (i < rows ? -210 : 210);
        const double y = top + 32 + 26.0 * static_cast<double>(i % rows);
        const double opacity = i == highlighted ? 1 : 0.7;
        page.write(std::to_string(i + 1), {centre - 95, y}, {14, opacity, Align::Right});
        page.write(scores[i].initials, {centre - 70, y}, {14, opacity, Align::Left, 60});
        page.write(std::to_string(scores[i].score), {centre + 115, y}, {14, opacity, Align::Right, 115});
        if (i == highlighted)
            page.write(">", {centre - 135, y}, {14});
    }
}

/// Such as "Move: W A S D".
std::string fourWays(const Label &label, const Bindings &bindings, Layout layout, Action left)
{
    std::vector<std::string> keys;
    for (const int way : {2, 0, 3, 1})
        keys.push_back(bindings.describe(layout, static_cast<Action>(static_cast<int>(left) + way), false));
    return localised(Label::tr("%1: %2"), localised(label), joined(keys, " "));
}

std::vector<std::string> controlLines(const AsteroidsStage &stage)
{
    using enum Action;
    const Bindings &bindings = stage.context().bindings;
    std::vector<Action> buttons;
    if (stage.config().number("bullets.most") > 0 || stage.config().kinds().triggers() & bitOf(Trigger::Fire))
        buttons.push_back(Fire);
    if (stage.config().flag("hyperspace.enabled"))
        buttons.push_back(Hyperspace);
    if (stage.config().uses().has(GameKey::Special))
        buttons.push_back(Special);

    const bool two = stage.seating() == Seating::Two;
    if (stage.context().view.touch && stage.context().view.gamepads == 0 && !two)
        return {localised(isDirect(stage.firstPersonsLayout())
                              ? Label::tr("Left thumb: move     Right thumb: aim and fire")
                              : Label::tr("Left thumb: point the ship     Right thumb: fire, thrust, or both"))};
    std::vector<std::string> lines;
    Layout last = Layout::Thrust;
    for (const std::optional<Layout> layout : stage.layouts()) {
        if (!layout)
            continue;
        last = *layout;
        const std::string moves = isDirect(last) ? joined({fourWays(Label::tr("Move"), bindings, last, MoveLeft),
                                                           fourWays(Label::tr("Aim"), bindings, last, AimLeft)})
                                                 : bindings.helpLine(last, {Left, Right, Thrust}, false);
        if (two)
            lines.push_back(joined(
                {localised(Label::tr("Player %1"), lines.size() + 1), moves, bindings.helpLine(last, buttons, false)}));
        else
            lines = {moves, joined({bindings.helpLine(last, buttons, false), bindings.helpLine(last, {Pause}, false)})};
    }
    if (stage.aimsWithMouse())
        lines.push_back(localised(isDirect(last)
                                      ? Label::tr("Mouse: point to aim, click to fire")
                                      : Label::tr("Mouse: point to aim, click to fire, right button to thrust")));
    if (const std::size_t pads = stage.context().view.gamepads; pads > 0) {
        if (!isDirect(last))
            buttons.insert(buttons.begin(), Thrust);
        lines.push_back(
            joined({two && pads == 1 ? localised(Label::tr("Player %1"), 2) : "",
                    localised(isDirect(last) ? Label::tr("Sticks: move and aim") : Label::tr("Stick: turn")),
                    bindings.helpLine(last, buttons, true)}));
    }
    return lines;
}

void drawControls(Page &page, const AsteroidsStage &stage)
{
    const std::vector<std::string> lines = controlLines(stage);
    for (std::size_t i = 0; i < lines.size(); ++i)
        page.write(lines[i], {0, 332 - 25.0 * static_cast<double>(lines.size() - 1 - i)}, {13, 0.8});
    if (stage.context().view.hidesStudio)
        page.write(localised(Label::tr("F11: studio     Ctrl+Q: quit")), {0, 362}, {11, 0.55});
}

std::string endTitle(const World &world, const LevelConfig &config)
{
    if (const std::optional<std::size_t> winner = winnerOf(world, config))
        return localised(Label::tr("Player %1 wins"), *winner + 1);
    return localised(world.phase == Phase::Victory ? Label::tr("Victory") : Label::tr("Game over"));
}

void drawEnd(Page &page, const AsteroidsStage &stage, const ScoreKeeper &scores)
{
    const Session &session = stage.session();
    const World &world = session.world();
    page.write(endTitle(world, stage.config()), {0, -240}, {60});
    if (world.isWon())
        drawLevelResult(page, stage, scores, 290);
    const std::int64_t first = world.players.front().score;
    if (world.players.size() == 1)
        page.write(localised(Label::tr("Score %1"), first), {0, -168}, {24});
    else if (isVersus(world, stage.config()))
        page.write(localised(Label::tr("Score %1 : %2"), first, world.score() - first), {0, -168}, {24});
    else
        page.write(localised(Label::tr("Score %1 + %2 = %3"), first, world.score() - first, world.score()), {0, -168},
                   {24});
    if (scores.initials) {
        page.write(localised(Label::tr("Place %1 in the top ten. Your initials:"), *scores.place() + 1), {0, -80},
                   {16, 0.85});
        scores.initials->draw(page, -10);
        page.write(localised(stage.context().view.touch ? Label::tr("Choose them with the stick")
                                                        : Label::tr("Type them, or choose them with the arrows")),
                   {0, 160}, {13, 0.7});
    } else {
        page.write(localised(whyNoScore(stage)), {0, -126}, {13, 0.7});
        drawTopTen(page, scores.table(), scores.place());
    }
}

} // namespace

std::string titleOf(const Context &context)
{
    if (!context.project().title.empty())
        return shownText(context.project().title);
    return context.view.standalone ? localised(gameChoices.front().label) : context.origin.name;
}

void remindOfControls(Notices &notices, const AsteroidsStage &stage)
{
    const bool areUnusual =
        stage.config().uses().has(GameKey::Special) ||
        stage.config().traitsOf(stage.config().playerKind()).choice<Control>(Property::Control) == Control::Direct;
    if (areUnusual && stage.needsPlayer() && stage.session().world().progress.ticks < reminderTicks &&
        !stage.isPaused()) {
        for (std::string &line : controlLines(stage))
            notices.push_back({std::move(line)});
    }
}

void drawLevelResult(Page &page, const AsteroidsStage &stage, const ScoreKeeper &scores, double top)
{
    if (isVersus(stage.session().world(), stage.config()))
        return;
    const LevelResult result = resultOf(stage.session().world());
    const LevelResult &before = scores.bestBefore();
    const bool counts = stage.session().disqualification() == Disqualification::None && !stage.session().isWatching();
    const auto line = [&](const std::string &figure, const std::string &best, bool isBetter) {
        page.write(figure, {best.empty() && !isBetter ? 0 : -16, top},
                   {18, 1, best.empty() && !isBetter ? Align::Centre : Align::Right});
        page.write(isBetter ? localised(Label::tr("Your best yet")) : best, {16, top},
                   {18, isBetter ? 1 : 0.6, Align::Left});
        top += 32;
    };
    const auto best = [](const std::string &figure) { return localised(Label::tr("Best %1"), figure); };
    const auto seconds = [](int ticks) { return localised(Label::tr("%1 s"), decimalText(toSeconds(ticks), 1)); };
    const auto percent = [](int share) { return localised(Label::tr("%1 %"), share); };
    page.setBacking(stage.config().colour("colours.background") & 0xd0ffffff);
    const LevelResult after = before.improvedBy(result);
    line(localised(Label::tr("Time %1"), seconds(*result.ticks)), before.ticks ? best(seconds(*before.ticks)) : "",
         counts && after.ticks != before.ticks);
    if (result.accuracy)
        line(localised(Label::tr("Accuracy %1"), percent(*result.accuracy)),
             before.accuracy ? best(percent(*before.accuracy)) : "", counts && after.accuracy != before.accuracy);
    page.setBacking(0);
}

void drawScreen(Page &page, const AsteroidsStage &stage, const ScoreKeeper &scores)
{
    if (stage.screen() == Screen::Title) {
        const bool isLower = stage.offersGames();
        page.write(titleOf(stage.context()), {0, isLower ? -232 : -255},
                   {isLower ? 52.0 : 72.0, 1, Align::Centre, 860});
        if (const std::string &author = stage.context().project().author; !author.empty())
            page.write(localised(Label::tr("by %1", "an author"), author), {0, -185}, {15, 0.75});
        drawTopTen(page, scores.table(), {});
        drawControls(page, stage);
    } else if (stage.screen() == Screen::Pause) {
        page.write(localised(Label::tr("Paused")), {0, -150}, {48});
        page.write(shownText(stage.config().level().hint), {0, -215}, {14, 0.75});
        drawControls(page, stage);
    } else {
        drawEnd(page, stage, scores);
    }
}

std::string statusLine(const AsteroidsStage &stage)
{
    const Session &session = stage.session();
    const bool keysElsewhere = stage.context().view.keysElsewhere;
    const bool namesNoKeys = keysElsewhere || stage.context().view.touch;
    Label state = session.isDemo() ? Label() : whyNoScore(stage);
    Label hint;
    if (session.isWatching()) {
        state = Label::tr("Replay");
        hint = namesNoKeys ? Label() : Label::tr("Enter: take over     Esc: title screen");
    } else if (session.isRewound()) {
        hint = namesNoKeys ? Label() : Label::tr("Enter: resume here     Esc: back to the present");
    } else if (stage.awaitsRest()) {
        hint = Label::tr("The game is over: let go of the controls");
    } else if (session.isRepeatingMoves()) {
        hint = Label::tr("Repeating your moves until you take over");
    } else if (session.isDemo()) {
        hint = keysElsewhere ? Label::tr("Demo: click here and press Enter to play")
                             : Label::tr("Demo: press Enter to play");
    } else if (stage.hasAutopilot()) {
        state = Label::tr("Autopilot: no high score");
    } else if (keysElsewhere) {
        state = Label::tr("The keys go to the editor: click here to fly");
    }
    return joined({stage.isPaused() ? localised(Label::tr("Paused at tick %1"), session.world().tick) : "",
                   localised(state), localised(hint)});
}

} // namespace sw
