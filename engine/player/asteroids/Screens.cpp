#include "engine/player/asteroids/Screens.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/player/asteroids/ControlHelp.h"
#include "engine/render/Scrolling.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

constexpr int reminderTicks = 6 * ticksPerSecond;

// In view units.
constexpr double helpLineHeight = 27;
constexpr double raisedHelpTop = 50; ///< Between the level's hint and a rule's message.

/// Whether a player starts where so many lines at the foot of the picture would be, as a paddle does. Going by the
/// start keeps the lines still while the body moves.
bool startsAtTheFoot(const AsteroidsStage &stage, const Page &page, std::size_t lines)
{
    const double top = page.corner().y - helpLineHeight * static_cast<double>(lines + 1);
    return !scrolls(stage.config()) &&
           std::ranges::any_of(stage.session().world().players, [&](const PlayerState &player) {
               return (player.start.position.y + stage.config().reachOf(player.start)) / viewUnit(stage.field()) > top;
           });
}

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

/// Whether two have played against each other, in a duel or until a rule named the winner.
bool isAContest(const World &world, const LevelConfig &config)
{
    return isVersus(world, config) || (world.players.size() > 1 && world.progress.winner);
}

void drawTopTen(Page &page, std::span<const HighScore> scores, std::optional<std::size_t> highlighted, double top = 70)
{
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

/// Returns the y below it.
double drawIntro(Page &page, const std::string &intro, double top)
{
    constexpr std::size_t lettersInALine = 76;
    constexpr double mostHeight = 96;
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < intro.size();) {
        const std::string paragraph = intro.substr(start, intro.find('\n', start) - start);
        for (std::string &line : wrapped(paragraph, lettersInALine))
            lines.push_back(std::move(line));
        start += paragraph.size() + 1;
    }
    for (const std::string &line : lines) {
        const double spacing = std::min(26.0, mostHeight / static_cast<double>(lines.size()));
        page.write(line, {0, top}, {0.55 * spacing, 0.9});
        top += spacing;
    }
    return top;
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
    if (const std::optional<std::size_t> winner = winnerOf(world, config); winner && world.players.size() > 1)
        return localised(Label::tr("Player %1 wins"), *winner + 1);
    return localised(world.phase == Phase::Victory ? Label::tr("Victory") : Label::tr("Game over"));
}

/// Breaks a text at spaces, into lines that can be read without being shrunk much.
std::vector<std::string> brokenIntoLines(const std::string &text)
{
    constexpr std::size_t mostLines = 3;
    const std::size_t bytesInALine = std::max<std::size_t>(60, text.size() / mostLines + 1);
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1)
        lines.push_back(text.substr(start, text.find(' ', start + bytesInALine) - start));
    return lines;
}

/// The title shrinks to make room for what the rule that ended the game had to say.
void drawEndTitle(Page &page, const World &world, const LevelConfig &config)
{
    const std::vector<std::string> lines = brokenIntoLines(world.progress.lastWords.filledIn());
    double y = -180 - 28.0 * static_cast<double>(lines.size());
    page.write(endTitle(world, config), {0, lines.empty() ? -240 : y - 46}, {lines.empty() ? 60.0 : 36.0});
    for (const std::string &line : lines) {
        page.write(line, {0, y}, {18});
        y += 28;
    }
}

void drawEnd(Page &page, const AsteroidsStage &stage, const ScoreKeeper &scores)
{
    const Session &session = stage.session();
    const World &world = session.world();
    drawEndTitle(page, world, stage.config());
    if (world.isWon())
        drawLevelResult(page, stage, scores, 290);
    const std::int64_t first = world.players.front().score;
    if (world.players.size() == 1)
        page.write(localised(Label::tr("Score %1"), first), {0, -168}, {24});
    else if (isAContest(world, stage.config()))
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

void remindOfControls(Page &page, Notices &notices, const AsteroidsStage &stage)
{
    const UsedControls used = stage.usedControls(stage.firstPerson());
    const bool areUnusual = used.steering != Control::Thrust || used.special || used.hasAim() || used.hasPointer();
    if (!areUnusual || !stage.needsPlayer() || stage.session().world().progress.ticks >= reminderTicks ||
        stage.isPaused())
        return;
    const std::vector<std::string> lines = controlLines(stage);
    if (!startsAtTheFoot(stage, page, lines.size() + 1)) {
        for (const std::string &line : lines)
            notices.push_back({line});
        return;
    }
    for (double y = raisedHelpTop; const std::string &line : lines) {
        page.write(line, {0, y}, {.height = 13, .opacity = 0.8});
        y += helpLineHeight;
    }
}

void drawLevelResult(Page &page, const AsteroidsStage &stage, const ScoreKeeper &scores, double top)
{
    if (isAContest(stage.session().world(), stage.config()))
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
        const double belowIntro = drawIntro(page, shownText(stage.context().project().intro), 45);
        drawTopTen(page, scores.table(), {}, std::max(belowIntro + 10, 70.0));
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
        state = Label::tr("The keys go to the editor: click here to play");
    }
    return joined({stage.isPaused() ? localised(Label::tr("Paused at tick %1"), session.world().tick) : "",
                   localised(state), localised(hint)});
}

} // namespace sw
