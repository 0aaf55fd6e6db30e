#include "engine/render/Hud.h"

#include "engine/asteroids/Levels.h"
#include "engine/formats/PresetTexts.h"
#include "engine/formats/Text.h"
#include "engine/render/Page.h"

namespace sw {
namespace {

constexpr double margin = 24;
constexpr int mostLifeIcons = 6;
constexpr double bannerSeconds = 3.5;

QString progressText(const World &world, const Rules &rules)
{
    const Level &level = rules.level();
    const auto left = world.phase == Phase::LevelWon || world.phase == Phase::Victory
                          ? 0
                          : static_cast<int>(goalRemaining(world, rules));
    const int wave = std::max(world.progress.waves, 1);
    switch (level.goal.type) {
    case GoalType::Clear:
        if (level.spawn && level.goal.target > 1)
            return Text::tr("Clear wave %1 of %2: %n left", nullptr, left).arg(wave).arg(std::ceil(level.goal.target));
        return Text::tr("Clear the field: %n left", nullptr, left);
    case GoalType::Survive:
        return Text::tr("Survive: %1:%2").arg(left / 60).arg(left % 60, 2, 10, QChar(u'0'));
    case GoalType::Score:
        return Text::tr("Score %n more", nullptr, left);
    case GoalType::None:
        break;
    }
    return level.spawn && rules.choice<Arrival>("arrival.mode") == Arrival::Waves ? Text::tr("Wave %1").arg(wave)
                                                                                  : QString();
}

void drawLives(Page &page, const World &world, const Rules &rules)
{
    const int lives = world.player.lives;
    const Shape &ship = *rules.findFigure(rules.shapes(Role::Ship).front())->shape;
    const Vec first = -page.corner() + Vec(margin + 10, margin + 50);
    for (int i = 0; i < (lives > mostLifeIcons ? 1 : lives); ++i)
        page.stamp(ship, first + Vec(27 * i, 0), 11);
    if (lives > mostLifeIcons)
        page.write(QString("×%1").arg(lives), first + Vec(20, 0), {14, 0.85, Align::Left});
}

} // namespace

QString goalText(const Level &level)
{
    const auto target = static_cast<int>(std::ceil(level.goal.target));
    switch (level.goal.type) {
    case GoalType::Clear:
        return level.spawn && target > 1 ? Text::tr("Clear %n waves", nullptr, target) : Text::tr("Clear the field");
    case GoalType::Survive:
        return Text::tr("Survive for %n s", nullptr, target);
    case GoalType::Score:
        return Text::tr("Reach a score of %1").arg(target);
    case GoalType::None:
        break;
    }
    return {};
}

void drawHud(Drawing &drawing, const World &world, const Rules &rules)
{
    Page page(drawing, rules);
    page.write(QString::number(world.player.score), -page.corner() + Vec(margin, margin + 12),
               {24, 1, Align::Left, 300});
    drawLives(page, world, rules);

    Vec place(page.corner().x - margin, -page.corner().y + margin + 8);
    for (const QString &line : {shownText(rules.level().name), progressText(world, rules)}) {
        if (!line.isEmpty()) {
            page.write(line, place, {14, 0.85, Align::Right, 400});
            place.y += 27;
        }
    }
}

void drawBanner(Drawing &drawing, const World &world, const Rules &rules)
{
    Page page(drawing, rules);
    const Level &level = rules.level();
    if (world.phase == Phase::LevelWon) {
        page.write(Text::tr("Level complete"), {0, -150}, {34});
    } else if (const double left = bannerSeconds - toSeconds(world.progress.ticks);
               left > 0 && world.phase == Phase::Playing) {
        page.write(shownText(level.name), {0, -220}, {34, left});
        page.write(goalText(level), {0, -172}, {18, left});
        page.write(shownText(level.hint), {0, -138}, {14, std::min(left, 0.75)});
    }
}

} // namespace sw
