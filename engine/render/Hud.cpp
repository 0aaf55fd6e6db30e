#include "engine/render/Hud.h"

#include "engine/asteroids/Levels.h"
#include "engine/render/Page.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr double margin = 24;
constexpr int mostLifeIcons = 6;
constexpr double bannerSeconds = 3.5;

std::string progressText(const World &world, const LevelConfig &config)
{
    const Level &level = config.level();
    const auto left = world.phase == Phase::LevelWon || world.phase == Phase::Victory
                          ? 0
                          : static_cast<int>(goalRemaining(world, config));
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

void drawLives(Page &page, const World &world, const LevelConfig &config)
{
    const int lives = world.player.lives;
    const Shape &ship = *config.findFigure(config.shapes(Role::Ship).front())->shape;
    const Vec first = -page.corner() + Vec(margin + 10, margin + 50);
    for (int i = 0; i < (lives > mostLifeIcons ? 1 : lives); ++i)
        page.stamp(ship, first + Vec(27 * i, 0), 11);
    if (lives > mostLifeIcons)
        page.write("×" + std::to_string(lives), first + Vec(20, 0), {14, 0.85, Align::Left});
}

} // namespace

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

void drawHud(Drawing &drawing, const World &world, const LevelConfig &config)
{
    Page page(drawing, config);
    page.write(std::to_string(world.player.score), -page.corner() + Vec(margin, margin + 12),
               {24, 1, Align::Left, 300});
    drawLives(page, world, config);

    Vec place(page.corner().x - margin, -page.corner().y + margin + 8);
    for (const std::string &line : {shownText(config.level().name), progressText(world, config)}) {
        if (!line.empty()) {
            page.write(line, place, {14, 0.85, Align::Right, 400});
            place.y += 27;
        }
    }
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
    if (world.phase == Phase::LevelWon) {
        page.write(localised(Label::tr("Level complete")), {0, -150}, {34});
    } else if (const double left = bannerSeconds - toSeconds(world.progress.ticks);
               left > 0 && world.phase == Phase::Playing) {
        page.write(shownText(level.name), {0, -220}, {34, left});
        page.write(goalText(level), {0, -172}, {18, left});
        page.write(shownText(level.hint), {0, -138}, {14, std::min(left, 0.75)});
    }
}

} // namespace sw
