#include "engine/playtest/Habits.h"

#include "engine/playtest/pilot/Courses.h"

namespace sw {
namespace {

/// This is about as fast as a finger can keep tapping.
constexpr int ticksBetweenTaps = 10;

} // namespace

HabitualPlayer::HabitualPlayer(Habit habit, std::uint64_t seed)
    : m_habit(habit), m_seed(seed), m_simulator(Random(seed).next(), 0), m_hands(skillTable.back(), seed)
{
}

Input HabitualPlayer::mash(const World &world)
{
    if (world.tick % ticksBetweenTaps == 0) {
        Random &random = m_simulator.random;
        const int across = random.integer(-1, 1);
        m_mashed = inputWith(Vec(across, random.integer(-1, 1)));
        m_mashed.special = m_mashed.holdSpecial = random.chance(0.3);
        m_mashed.fire = m_mashed.holdFire = true;
        return m_mashed;
    }
    m_mashed.fire = m_mashed.special = false;
    if (world.tick % ticksBetweenTaps >= ticksBetweenTaps / 2)
        m_mashed.holdFire = m_mashed.holdSpecial = false;
    return m_mashed;
}

/// The mouse lies on the largest foe that there was at the start, or else in the middle, with its button down.
Input HabitualPlayer::holdTheMouseStill(const World &world)
{
    const bool presses = !m_mouse;
    if (!m_mouse) {
        const auto largest = std::ranges::max_element(world.bodies, {}, [](const Body &body) {
            return body.isFoe() && !body.has(Property::Indestructible) ? body.size : 0;
        });
        m_mouse = largest != world.bodies.end() && largest->isFoe() ? largest->position : Vec(0, 0);
    }
    return {.fire = presses, .holdFire = true, .facing = m_mouse, .pointer = m_mouse};
}

/// The seed chooses the corner.
Input HabitualPlayer::hide(const World &world, const GameConfig &gameConfig)
{
    if (!world.ship() || world.phase != Phase::Playing)
        return {};
    const Scene scene{world, gameConfig.forLevel(world.progress.level), 0};
    if (!m_handling) {
        m_simulator.use(gameConfig);
        m_handling.emplace().learn(scene, m_simulator);
        const Vec half = scene.config.field().extent / 2.0 - 1.5 * scene.radiusOf(scene.ship);
        const Vec corner = half * Vec(m_seed % 2 == 0 ? -1 : 1, m_seed / 2 % 2 == 0 ? -1 : 1);
        m_plan.switchTo({.course = haltAt(corner), .pace = 2, .pull = scene.config.gravity()});
    }
    return m_hands.follow(m_plan, scene, *m_handling);
}

Input HabitualPlayer::decide(const World &world, const GameConfig &gameConfig)
{
    const bool isFirst = world.tick == 0;
    switch (m_habit) {
    case Habit::Nothing:
        break;
    case Habit::Left:
        return inputWith({-1, 0});
    case Habit::Right:
        return inputWith({1, 0});
    case Habit::Up:
        return inputWith({0, -1});
    case Habit::Down:
        return inputWith({0, 1});
    case Habit::Fire:
        return {.fire = isFirst, .holdFire = true};
    case Habit::Special:
        return {.special = isFirst, .holdSpecial = true};
    case Habit::StillMouse:
        return holdTheMouseStill(world);
    case Habit::Corner:
        return hide(world, gameConfig);
    case Habit::Mashing:
        return mash(world);
    }
    return {};
}

} // namespace sw
