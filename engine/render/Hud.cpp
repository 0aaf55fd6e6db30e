#include "engine/render/Hud.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/render/Column.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

constexpr double bannerSeconds = 3.5;
constexpr double hintSeconds = 6;
constexpr double messageSeconds = 2;

std::string goalText(const Level &level)
{
    const auto target = static_cast<int>(std::ceil(level.goal.target));
    switch (level.goal.type) {
    case GoalType::Clear:
        return level.spawn && target > 1 ? localised(Label::tr("Clear %n waves", nullptr, target))
                                         : localised(Label::tr("Clear the field"));
    case GoalType::Survive:
        return localised(Label::tr("Survive for %n s", nullptr, target));
    case GoalType::Score:
        return localised(Label::tr("Reach a score of %1"), target);
    case GoalType::None:
        break;
    }
    return {};
}

std::string progressText(const World &world, const LevelConfig &config)
{
    const Level &level = config.level();
    const auto left = world.isWon() ? 0 : static_cast<int>(goalRemaining(world, config));
    const int wave = std::max(world.progress.waves, 1);
    switch (level.goal.type) {
    case GoalType::Clear:
        if (level.spawn && level.goal.target > 1)
            return localised(Label::tr("Clear wave %1 of %2: %n left", nullptr, left), wave,
                             std::lround(std::ceil(level.goal.target)));
        return localised(Label::tr("Clear the field: %n left", nullptr, left));
    case GoalType::Survive:
        return localised(Label::tr("Survive: %1"), clockText(toTicks(left)));
    case GoalType::Score:
        return localised(Label::tr("Score %n more", nullptr, left));
    case GoalType::None:
        break;
    }
    return level.spawn && config.choice<Arrival>("arrival.mode") == Arrival::Waves
               ? localised(Label::tr("Wave %1"), wave)
               : std::string();
}

std::string winText(const World &world, const LevelConfig &config, std::optional<std::size_t> you)
{
    const auto isLost = [&world](std::size_t player) { return world.players[player].state == ShipState::Lost; };
    if (!isVersus(world, config) || (!isLost(0) && !isLost(1)))
        return localised(Label::tr("Level complete"));
    if (isLost(0) && isLost(1))
        return localised(Label::tr("The round is a draw"));
    if (you)
        return localised(isLost(*you) ? Label::tr("The round goes to your rival") : Label::tr("The round goes to you"));
    return localised(Label::tr("The round goes to player %1"), isLost(1) ? 1 : 2);
}

std::string numberText(double value)
{
    return decimalText(value, std::abs(value - std::round(value)) < 0.05 || std::abs(value) >= 100 ? 0 : 1);
}

Show showOf(const CounterRow &row)
{
    return row.source->values.choice<Show>(Property::Show);
}

/// A rewound world may lack a counter that was added to the project later. Its start value is shown then.
void drawCounters(Column &column, const World &world, const LevelConfig &config, Per per, std::size_t player)
{
    for (const CounterRow &row : config.kinds().counters()) {
        const CounterValue *counter = world.findCounter(row.id);
        // A per-body counter is listed with the player's counters, and shows the value of the player's own body.
        if ((row.per == Per::Game) != (per == Per::Game) || showOf(row) == Show::None || column.isFull())
            continue;
        double value = counter ? counter->values[player] : row.start;
        if (const Body *ship = world.ship(player); ship && row.per == Per::Body)
            value = row.valueIn(*ship);
        const std::string name = shownText(row.source->name);
        const double least = row.source->values.has(Property::Least) ? row.least : 0;
        const double most = row.source->values.has(Property::Most) ? row.most : std::max(row.start, value);
        if (showOf(row) == Show::Bar)
            column.bar(name, most > least ? (value - least) / (most - least) : 0);
        else
            column.line(name + ' ' + numberText(value));
    }
}

/// Empty for a timer that does not show under this player's score.
std::string nameOfPower(const VariableKey &variable, const Timer &timer, std::size_t player, const LevelConfig &config)
{
    if (timer.label)
        return timer.label->player == player ? timer.label->text.filledIn() : std::string();
    // A timer shorter than a second is taken to be a detail of some rule, and is not shown as a power.
    if (variable.holder != player || timer.until - timer.from < ticksPerSecond)
        return {};
    if (variable.quantity == Quantity::Setting)
        return localised(settingTable[variable.index].label);
    const std::span<const CounterRow> rows = config.kinds().counters();
    const auto row = std::ranges::find(rows, static_cast<CounterId>(variable.index), &CounterRow::id);
    return variable.quantity == Quantity::Counter && row != rows.end() ? shownText(row->source->name) : std::string();
}

void drawPowers(Column &column, const World &world, const LevelConfig &config, std::size_t player)
{
    const auto timed = [](const std::string &name, std::int64_t ticks) {
        return localised(Label::tr("%1: %2 s"), name, (ticks + ticksPerSecond - 1) / ticksPerSecond);
    };
    // One power may have several timers, for several properties or several bodies. Show each name only once.
    std::vector<std::string> shown;
    for (const auto &[variable, timer] : world.timers) {
        const std::string name = !column.isFull() ? nameOfPower(variable, timer, player, config) : std::string();
        if (name.empty() || std::ranges::count(shown, name) > 0)
            continue;
        shown.push_back(name);
        const std::int64_t left = timer.until - world.tick;
        column.bar(timed(name, left), static_cast<double>(left) /
                                          static_cast<double>(std::max<std::int64_t>(timer.until - timer.from, 1)));
    }
    // Show a countdown only for god mode that lasts longer than a new ship's. For that, and for the last half second,
    // the ship's blinking is enough.
    const Body *ship = world.ship(player);
    if (const int left = world.players[player].godTicks;
        ship && left > ticksPerSecond / 2 && left + ship->age > config.ticks("respawn.godMode"))
        column.line(timed(localised(SettingKey("respawn.godMode").info().label), left));
}

void drawLives(Column &column, const PlayerState &player, const LevelConfig &config)
{
    Body next = player.start;
    if (!config.kindOf(next).exists)
        next.kind = usualKind::player; // The player's own kind was deleted during the game.
    followTraits(next, config);
    column.icons(config.figureOf(next).picture, player.lives);
}

void drawPlayer(Column &column, const World &world, const LevelConfig &config, std::size_t index, const Notice &note)
{
    if (config.flag("hud.score"))
        column.line(std::to_string(world.players[index].score), 24, 1);
    if (!note.text.empty()) {
        const Colour usual = column.page().ink().line;
        column.page().setColour(note.colour.value_or(usual));
        column.line(note.text);
        column.page().setColour(usual);
    }
    if (config.flag("hud.lives"))
        drawLives(column, world.players[index], config);
    drawCounters(column, world, config, Per::Player, index);
    drawPowers(column, world, config, index);
}

} // namespace

void drawHud(Page &page, const World &world, const LevelConfig &config, const Notice &note)
{
    const bool two = world.players.size() > 1;
    const Colour usual = page.ink().line;
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        if (two)
            page.setColour(player == 0 ? config.colour("colours.ship") : config.colour("colours.secondShip"));
        Column column =
            player == 0 ? Column(page, Align::Left, 0, two ? 0.31 : 0.46) : Column(page, Align::Right, 0.69, 1);
        drawPlayer(column, world, config, player, player == 0 ? note : Notice());
    }
    page.setColour(usual);
    // With two players, the second takes the right side, so the level's lines move to the middle.
    Column common = two ? Column(page, Align::Centre, 0.33, 0.67) : Column(page, Align::Right, 0.48, 1);
    common.line(shownText(config.level().name));
    common.line(progressText(world, config));
    drawCounters(common, world, config, Per::Game, 0);
}

double hudHeightOfCounters(const LevelConfig &config)
{
    const auto isShown = [](const CounterRow &row) { return row.per != Per::Game && showOf(row) != Show::None; };
    const auto powers = config.kinds().triggers() == 0 ? 0 : 2;
    return Room().pitchOf(14) * static_cast<double>(std::min<std::ptrdiff_t>(
                                    std::ranges::count_if(config.kinds().counters(), isShown) + powers, 12));
}

void drawNotices(Page &page, const Notices &notices, const Settings &settings)
{
    for (std::size_t i = notices.size(); i-- > 0;) {
        const Notice &notice = notices[i];
        page.setBacking(notice.colour ? Page::backingFor(settings) : 0);
        page.writeNear(notice.text, page.room().safe.max.y - 22,
                       {.height = 13, .opacity = notice.colour ? 1 : 0.8, .colour = notice.colour});
    }
    page.setBacking(0);
}

void drawBanner(Page &page, const World &world, const LevelConfig &config, std::optional<std::size_t> you)
{
    const Level &level = config.level();
    if (world.isWon()) {
        page.writeNear(winText(world, config, you), -150, {34});
    } else if (world.phase == Phase::Playing) {
        // A level may begin with a crowd just where these texts are.
        page.setBacking(Page::backingFor(config));
        // The hint stays longest, so it is placed first. Then it does not move when the other texts disappear.
        if (const double left = hintSeconds - toSeconds(world.progress.ticks); left > 0)
            page.writeNear(shownText(level.hint), -138, {14, std::min(left, 0.75)});
        // A small screen has little room, and the HUD already shows the level's name and goal.
        if (const double left = bannerSeconds - toSeconds(world.progress.ticks); left > 0 && !page.room().isCramped()) {
            page.writeNear(shownText(level.name), -220, {34, left});
            page.writeNear(goalText(level), -172, {18, left});
        }
        page.setBacking(0);
    }
    if (const double left = messageSeconds - toSeconds(world.tick - world.progress.messageTick); left > 0) {
        const std::string text = world.progress.message.filledIn();
        page.writeNear(text, 190, {codePoints(text).size() <= 52 ? 36.0 : 22.0, 3 * left, Align::Centre, 720});
    }
}

} // namespace sw
