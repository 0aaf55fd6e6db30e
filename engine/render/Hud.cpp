#include "engine/render/Hud.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/render/Page.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

constexpr double margin = 24;
constexpr int mostLifeIcons = 6;
constexpr double bannerSeconds = 3.5;
constexpr double hintSeconds = 6;
constexpr double messageSeconds = 2;
constexpr double lineHeight = 27;
constexpr double lowestLine = 200; ///< Of a column of counters.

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

std::string winText(const World &world, const LevelConfig &config)
{
    const auto isLost = [&world](std::size_t player) { return world.players[player].state == ShipState::Lost; };
    if (!isVersus(world, config) || (!isLost(0) && !isLost(1)))
        return localised(Label::tr("Level complete"));
    return isLost(0) && isLost(1) ? localised(Label::tr("The round is a draw"))
                                  : localised(Label::tr("The round goes to player %1"), isLost(1) ? 1 : 2);
}

/// Lays lines out downwards from the top of the page.
struct Column {
    Page &page;
    double side; ///< -1 at the left, 0 in the middle and 1 at the right.
    double y = -page.corner().y + margin + 12;

    Vec at(double inset) const { return {side * (page.corner().x - margin - inset), y}; }
    Align align() const { return side < 0 ? Align::Left : (side > 0 ? Align::Right : Align::Centre); }

    void line(const std::string &text, std::optional<double> share = {})
    {
        constexpr double barWidth = 110;
        // In the middle, the bar is to the left of the centre and its name to the right.
        const Vec start = at(0) - Vec(side == 0 ? barWidth + 5 : 0, 0);
        const Vec inwards(side > 0 ? -1 : 1, 0);
        if (share) {
            page.bar(Box::between(start - Vec(0, 6), start + inwards * barWidth + Vec(0, 6)), *share);
            page.write(text, start + inwards * (barWidth + 10), {14, 0.85, side > 0 ? Align::Right : Align::Left, 200});
        } else {
            page.write(text, at(0), {14, 0.85, align(), side == 0 ? 340.0 : 400.0});
        }
        y += lineHeight;
    }
};

std::string numberText(double value)
{
    return decimalText(value, std::abs(value - std::round(value)) < 0.05 || std::abs(value) >= 100 ? 0 : 1);
}

Show showOf(const CounterRow &row)
{
    return row.source->values.choice<Show>(Property::Show);
}

/// A rewound world may not have the counters of the project that it is shown under.
void drawCounters(Column &column, const World &world, const LevelConfig &config, Per per, std::size_t player)
{
    for (const CounterRow &row : config.kinds().counters()) {
        const CounterValue *counter = world.findCounter(row.id);
        // Of a counter that each body has, it shows that of the player's own.
        if ((row.per == Per::Game) != (per == Per::Game) || showOf(row) == Show::None || column.y > lowestLine)
            continue;
        double value = counter ? counter->values[player] : row.start;
        if (const Body *ship = world.ship(player); ship && row.per == Per::Body)
            value = row.valueIn(*ship);
        const std::string name = shownText(row.source->name);
        const double least = row.source->values.has(Property::Least) ? row.least : 0;
        const double most = row.source->values.has(Property::Most) ? row.most : std::max(row.start, value);
        if (showOf(row) == Show::Bar)
            column.line(name, most > least ? (value - least) / (most - least) : 0);
        else
            column.line(name + ' ' + numberText(value));
    }
}

/// Empty for a timer that does not show under this player's score.
std::string nameOfPower(const VariableKey &variable, const Timer &timer, std::size_t player, const LevelConfig &config)
{
    if (timer.label)
        return timer.label->player == player ? timer.label->text.filledIn() : std::string();
    // One of under a second is no power, but a part of some rule.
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
    // One power may set several things, or one thing of several bodies.
    std::vector<std::string> shown;
    for (const auto &[variable, timer] : world.timers) {
        const std::string name = column.y <= lowestLine ? nameOfPower(variable, timer, player, config) : std::string();
        if (name.empty() || std::ranges::count(shown, name) > 0)
            continue;
        shown.push_back(name);
        const std::int64_t left = timer.until - world.tick;
        column.line(timed(name, left), static_cast<double>(left) /
                                           static_cast<double>(std::max<std::int64_t>(timer.until - timer.from, 1)));
    }
    // The god mode that every new ship has shows well enough by its blinking, and so does a moment of it.
    const Body *ship = world.ship(player);
    if (const int left = world.players[player].godTicks;
        ship && left > ticksPerSecond / 2 && left + ship->age > config.ticks("respawn.godMode"))
        column.line(timed(localised(SettingKey("respawn.godMode").info().label), left));
}

void drawMessage(Page &page, const std::string &text, double opacity)
{
    const bool isShort = codePoints(text).size() <= 52;
    const std::vector<std::string> lines = wrapped(text, isShort ? 26 : 42);
    const double height = isShort ? 36 : 22;
    double y = 190 - 0.8 * height * static_cast<double>(lines.size() + 1);
    for (const std::string &line : lines)
        page.write(line, {0, y += 1.6 * height}, {height, opacity});
}

void drawLives(Column &column, const PlayerState &player, const LevelConfig &config)
{
    Page &page = column.page;
    Body next = player.start;
    if (!config.kindOf(next).exists)
        next.kind = usualKind::player; // Its own was deleted during the game.
    followTraits(next, config);
    const std::vector<FlatPath> &ship = config.figureOf(next).picture;
    for (int i = 0; i < (player.lives > mostLifeIcons ? 1 : player.lives); ++i)
        page.stamp(ship, column.at(10 + 27 * i), 11);
    if (player.lives > mostLifeIcons)
        page.write("×" + std::to_string(player.lives), column.at(30), {14, 0.85, column.align()});
    column.y += 34;
}

void drawPlayer(Column &column, const World &world, const LevelConfig &config, std::size_t index)
{
    if (config.flag("hud.score")) {
        column.page.write(std::to_string(world.players[index].score), column.at(0), {24, 1, column.align(), 300});
        column.y += 38;
    }
    if (config.flag("hud.lives"))
        drawLives(column, world.players[index], config);
    drawCounters(column, world, config, Per::Player, index);
    drawPowers(column, world, config, index);
}

} // namespace

void drawHud(Drawing &drawing, const World &world, const LevelConfig &config)
{
    Page page(drawing, config);
    const bool two = world.players.size() > 1;
    // The second player has the right, and the level moves to the middle.
    Column common{page, two ? 0.0 : 1.0, -page.corner().y + margin + 8};
    for (const std::string &line : {shownText(config.level().name), progressText(world, config)}) {
        if (!line.empty())
            common.line(line);
    }
    drawCounters(common, world, config, Per::Game, 0);
    for (std::size_t player = 0; player < world.players.size(); ++player) {
        if (two)
            page.setColour(player == 0 ? config.colour("colours.ship") : config.colour("colours.secondShip"));
        Column column{page, player == 0 ? -1.0 : 1.0};
        drawPlayer(column, world, config, player);
    }
}

double hudHeightOfCounters(const LevelConfig &config)
{
    const auto isShown = [](const CounterRow &row) { return row.per != Per::Game && showOf(row) != Show::None; };
    const auto powers = config.kinds().triggers() == 0 ? 0 : 2;
    return lineHeight * static_cast<double>(std::min<std::ptrdiff_t>(
                            std::ranges::count_if(config.kinds().counters(), isShown) + powers, 12));
}

void drawNotices(Drawing &drawing, const Notices &notices, const Settings &settings)
{
    Page page(drawing, settings);
    double y = page.corner().y - 22 - 27 * static_cast<double>(notices.size());
    for (const Notice &notice : notices) {
        page.setBacking(notice.colour ? settings.colour("colours.background") & 0xd0ffffff : 0);
        page.write(notice.text, {0, y += 27},
                   {.height = 13, .opacity = notice.colour ? 1 : 0.8, .colour = notice.colour});
    }
}

void drawBanner(Drawing &drawing, const World &world, const LevelConfig &config)
{
    Page page(drawing, config);
    const Level &level = config.level();
    if (const double left = messageSeconds - toSeconds(world.tick - world.progress.messageTick); left > 0)
        drawMessage(page, world.progress.message.filledIn(), 3 * left);
    if (world.isWon()) {
        page.write(winText(world, config), {0, -150}, {34});
    } else if (world.phase == Phase::Playing) {
        if (const double left = bannerSeconds - toSeconds(world.progress.ticks); left > 0) {
            page.write(shownText(level.name), {0, -220}, {34, left});
            page.write(goalText(level), {0, -172}, {18, left});
        }
        if (const double left = hintSeconds - toSeconds(world.progress.ticks); left > 0)
            page.write(shownText(level.hint), {0, -138}, {14, std::min(left, 0.75)});
    }
}

} // namespace sw
