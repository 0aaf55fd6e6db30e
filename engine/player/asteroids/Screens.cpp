#include "engine/player/asteroids/Screens.h"

#include "engine/arcade/contacts/Pairs.h"
#include "engine/player/asteroids/ControlHelp.h"
#include "engine/player/asteroids/Gallery.h"
#include "engine/player/asteroids/TopTen.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"
#include "engine/text/Utf8.h"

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

/// Empty for a duel, which never enters a high score.
Label whyNoScore(const AsteroidsStage &stage)
{
    const Session &session = stage.session();
    if (isVersus(session.world(), stage.config()))
        return {};
    if (session.disqualification() == Disqualification::Autopilot && session.lonePerson())
        return Label::tr("Played with the computer: no high score");
    return disqualifications[static_cast<std::size_t>(session.disqualification())].label;
}

/// Whether two players played against each other: the game is a duel, or a rule has named a winner.
bool isAContest(const World &world, const LevelConfig &config)
{
    return isVersus(world, config) || (world.players.size() > 1 && world.progress.winner);
}

std::string endTitle(const Session &session, const LevelConfig &config)
{
    const World &world = session.world();
    if (!isAContest(world, config))
        return localised(world.phase == Phase::Victory ? Label::tr("Victory") : Label::tr("Game over"));
    // If a duel runs out of levels with no winner, the player with more lives left wins.
    const int lead = world.players[0].lives - world.players[1].lives;
    if (!world.progress.winner && lead == 0)
        return localised(Label::tr("It is a draw"));
    const std::size_t winner = world.progress.winner.value_or(lead > 0 ? 0 : 1);
    if (const std::optional<std::size_t> person = session.lonePerson())
        return localised(person == winner ? Label::tr("You win") : Label::tr("Your rival wins"));
    return localised(Label::tr("Player %1 wins"), winner + 1);
}

std::string scoreLine(const World &world, const LevelConfig &config)
{
    if (world.score() == 0 && !config.flag("hud.score"))
        return {};
    const std::int64_t first = world.players.front().score;
    if (world.players.size() == 1)
        return localised(Label::tr("Score %1"), first);
    if (isAContest(world, config))
        return localised(Label::tr("Score %1 : %2"), first, world.score() - first);
    return localised(Label::tr("Score %1 + %2 = %3"), first, world.score() - first, world.score());
}

/// Whether the picture would be much larger with the phone on its side.
bool suggestsTurning(const AsteroidsStage &stage)
{
    const ViewState &view = stage.context().view;
    const Vec window = view.surroundings.window.size();
    const Vec extent = stage.field().extent;
    const auto scaleIn = [extent](Vec size) { return std::min(size.x / extent.x, size.y / extent.y); };
    return view.touch && window.y > window.x && scaleIn({window.y, window.x}) > 1.2 * scaleIn(view.size);
}

void addControls(MenuScreen &screen, const AsteroidsStage &stage)
{
    for (std::string &line : controlLines(stage))
        screen.help.push_back({std::move(line), 13, 0.8, Need::Useful});
    if (stage.context().view.hidesStudio)
        screen.help.push_back({localised(Label::tr("F11: studio     Ctrl+Q: quit")), 11, 0.55, Need::Extra});
}

void addTitleWords(MenuScreen &screen, const AsteroidsStage &stage, const ScoreKeeper &scores)
{
    const Project &project = stage.context().project();
    const Room room = stage.room();
    const std::string title = titleOf(stage.context());
    const bool isLong = codePoints(title).size() > 16;
    screen.head.push_back({title, isLong ? 40.0 : (stage.offersGames() ? 52.0 : 72.0)});
    if (!project.author.empty())
        screen.head.push_back({localised(Label::tr("by %1", "an author"), project.author), 15, 0.75, Need::Useful});
    screen.foot.push_back({shownText(project.intro), 14, 0.9, Need::Useful});
    if (suggestsTurning(stage))
        screen.foot.push_back(
            {localised(Label::tr("Turn the phone for a larger picture")), 13, 1, Need::Useful, warningColour});
    addTopTen(screen, scores.table(), {}, room);
    addControls(screen, stage);
    if (stage.offersGames()) {
        screen.area = room.clearArea();
        screen.area.min.y = galleryBottom;
    }
}

void addEndWords(MenuScreen &screen, const AsteroidsStage &stage, const ScoreKeeper &scores)
{
    const World &world = stage.session().world();
    const Room room = stage.room();
    const std::string lastWords = world.progress.lastWords.filledIn();
    // The screen for entering initials may leave these lines out, because the end screen that follows repeats them.
    const Need need = scores.initials ? Need::Useful : Need::Essential;
    screen.head = {{endTitle(stage.session(), stage.config()), lastWords.empty() ? 60.0 : 36.0, 1, need},
                   {lastWords, 18, 1, need},
                   {scoreLine(world, stage.config()), 24}};
    if (const std::optional<Race> &race = stage.race()) {
        const Label verdict = world.score() > race->finalScore() ? Label::tr("You have beaten your friend’s %1")
                                                                 : Label::tr("Your friend scored %1");
        screen.head.push_back({localised(verdict, race->finalScore()), 16, 1, need, Race::colour});
    }
    if (scores.initials) {
        screen.head.push_back(
            {localised(Label::tr("Place %1 in the top ten. Your initials:"), *scores.place() + 1), 16, 0.85});
        screen.head.push_back({.height = Initials::heightIn(room),
                               .figure = [&scores](Page &page, const Box &box) { scores.initials->draw(page, box); }});
        if (!stage.context().view.touch)
            screen.foot.push_back({localised(Label::tr("Type them, or choose them with the arrows")), 13, 0.7, need});
    } else {
        screen.head.push_back({localised(whyNoScore(stage)), 13, 0.7, Need::Useful});
        addTopTen(screen, scores.table(), scores.place(), room);
    }
    if (world.isWon()) {
        for (std::string &line : levelResultLines(stage, scores))
            screen.help.push_back({std::move(line), 16, 1, Need::Extra});
    }
}

} // namespace

std::string titleOf(const Context &context)
{
    if (!context.project().title.empty())
        return shownText(context.project().title);
    return context.view.standalone ? localised(gameChoices.front().label) : context.origin.name;
}

void addWords(MenuScreen &screen, const AsteroidsStage &stage, const ScoreKeeper &scores)
{
    const Screen shown = stage.screen();
    if (shown == Screen::Title) {
        addTitleWords(screen, stage, scores);
    } else if (shown == Screen::Pause) {
        screen.head = {{localised(Label::tr("Paused")), 48},
                       {shownText(stage.config().level().hint), 14, 0.75, Need::Useful}};
        addControls(screen, stage);
    } else if (shown == Screen::Signing || shown == Screen::End) {
        addEndWords(screen, stage, scores);
    } else if (shown == Screen::Replay && stage.race()) {
        screen.head.push_back({localised(Label::tr("Your friend scored %1"), stage.race()->finalScore()), 24, 1,
                               Need::Essential, Race::colour});
        screen.head.push_back(
            {localised(Label::tr("The score is checked. Race it from the same start")), 13, 0.75, Need::Useful});
    }
}

void remindOfControls(Notices &notices, const AsteroidsStage &stage)
{
    const UsedControls used = stage.usedControls(stage.firstPerson());
    const bool areUnusual = used.steering != Control::Thrust || used.special || used.hasAim() || used.hasPointer();
    // Touch buttons have labels and need no reminder. But nothing shows that the picture itself can be touched.
    const bool areInSight = stage.context().view.touch && !used.hasPointer() && !stage.sharesTouchScreen();
    if (!areUnusual || areInSight || !stage.needsPlayer() || stage.session().world().progress.ticks >= reminderTicks ||
        stage.isPaused())
        return;
    for (std::string &line : controlLines(stage))
        notices.push_back({std::move(line)});
}

std::vector<std::string> levelResultLines(const AsteroidsStage &stage, const ScoreKeeper &scores)
{
    if (isAContest(stage.session().world(), stage.config()))
        return {};
    const LevelResult result = resultOf(stage.session().world());
    const LevelResult &before = scores.bestBefore();
    const bool counts = stage.session().disqualification() == Disqualification::None && !stage.session().isWatching();
    std::vector<std::string> lines;
    const auto line = [&](const std::string &figure, const std::string &best, bool isBetter) {
        lines.push_back(joined({figure, counts && isBetter ? localised(Label::tr("Your best yet")) : best}));
    };
    const auto best = [](const std::string &figure) { return localised(Label::tr("Best %1"), figure); };
    const auto seconds = [](int ticks) { return localised(Label::tr("%1 s"), decimalText(toSeconds(ticks), 1)); };
    const auto percent = [](int share) { return localised(Label::tr("%1 %"), share); };
    const LevelResult after = before.improvedBy(result);
    line(localised(Label::tr("Time %1"), seconds(*result.ticks)), before.ticks ? best(seconds(*before.ticks)) : "",
         after.ticks != before.ticks);
    if (result.accuracy)
        line(localised(Label::tr("Accuracy %1"), percent(*result.accuracy)),
             before.accuracy ? best(percent(*before.accuracy)) : "", after.accuracy != before.accuracy);
    return lines;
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
    const Label paused = stage.context().view.standalone ? Label::tr("Paused") : Label::tr("Paused at tick %1");
    return joined({stage.isPaused() ? localised(paused, session.world().tick) : "", localised(state), localised(hint)});
}

} // namespace sw
