#include "app/cli/HeldKeys.h"

#include "engine/arcade/Tick.h"
#include "engine/qt/QtText.h"

#include <QRegularExpression>

namespace sw {

HeldKeys::HeldKeys(const Call &call, const QStringList &known)
{
    const QRegularExpression range(QRegularExpression::anchoredPattern("([0-9]{1,18})-([0-9]{1,18})"));
    for (const QString &entry : call.text("hold").split(u',', Qt::SkipEmptyParts)) {
        Hold &hold = m_holds.emplace_back(Hold{entry.section(u'@', 0, 0).trimmed()});
        if (!known.contains(hold.key))
            call.refuse(Text::tr("--%1 takes some of %2, not \"%3\".").arg("hold", known.join(", "), hold.key));
        if (hold.key == u"up")
            hold.key = "thrust";
        if (!entry.contains(u'@'))
            continue;
        const QRegularExpressionMatch ticks = range.match(entry.section(u'@', 1).trimmed());
        hold.from = ticks.captured(1).toLongLong();
        hold.until = ticks.captured(2).toLongLong();
        if (hold.from >= hold.until) {
            call.refuse(
                Text::tr(
                    "--hold takes a key with the tick in which it goes down and a later one in which it is up, as in fire@40-41, not \"%1\".")
                    .arg(entry.trimmed()));
        }
    }
}

bool HeldKeys::isDown(const char *key, std::int64_t tick) const
{
    return std::ranges::any_of(m_holds, [=](const Hold &hold) {
        return hold.key == QLatin1String(key) && tick >= hold.from && tick < hold.until;
    });
}

bool HeldKeys::isPressed(const char *key, std::int64_t tick) const
{
    return std::ranges::any_of(m_holds,
                               [=](const Hold &hold) { return hold.key == QLatin1String(key) && tick == hold.from; });
}

double HeldKeys::axis(const char *less, const char *more, std::int64_t tick, double otherwise) const
{
    if (isDown(less, tick) == isDown(more, tick))
        return otherwise;
    return isDown(more, tick) ? 1 : -1;
}

void HeldKeys::addTo(Input &input, const World &world, const LevelConfig &config) const
{
    const std::int64_t tick = world.tick;
    const Vec stick(axis("left", "right", tick, 0), axis("thrust", "down", tick, 0));
    if (PlayerSettings{config, world.players[0]}.controlOf(world.players[0].start) == Control::Thrust) {
        input.turn = stick.x != 0 ? stick.x : input.turn;
        input.thrust = input.thrust || isDown("thrust", tick);
    } else if (stick != Vec(0, 0)) {
        input.stick = stick;
    }
    for (const auto &[name, key] : {std::pair("left", GameKey::Left), std::pair("right", GameKey::Right),
                                    std::pair("thrust", GameKey::Up), std::pair("down", GameKey::Down)}) {
        if (isDown(name, tick))
            input.directions |= bitOf(key);
    }
    input.holdFire = input.holdFire || isDown("fire", tick);
    input.holdSpecial = input.holdSpecial || isDown("special", tick);
    input.fire = input.fire || isPressed("fire", tick);
    input.special = input.special || isPressed("special", tick);
}

void HeldKeys::addTo(SpaceInput &input, std::int64_t tick) const
{
    input.roll = axis("left", "right", tick, input.roll);
    input.climb = axis("dive", "climb", tick, input.climb);
    input.throttle = axis("brake", "thrust", tick, input.throttle);
    input.fire = input.fire || isDown("fire", tick);
    input.cruise = isDown("cruise", tick);
}

} // namespace sw
