#include "engine/player/asteroids/UsedControls.h"

#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

bool canShoot(const World &world, const PlayerSettings &settings, std::size_t player)
{
    const LevelConfig &config = settings.config;
    const Body *ship = world.ship(player);
    return config.traitsOf(ship ? *ship : settings.player.start).gun &&
           (settings.number("bullets.most") > 0 || (config.kinds().triggers() & bitOf(Trigger::Fire)) != 0);
}

} // namespace

UsedControls::UsedControls(const World &world, const LevelConfig &config, std::size_t player) : rules(config.uses())
{
    const PlayerSettings settings{config, world.players[player]};
    steering = settings.controlOf(settings.player.start);
    const bool isDirect = steering == Control::Direct;
    stickAxes = Vec(isDirect || rules.has(GameKey::Left) || rules.has(GameKey::Right),
                    isDirect || rules.has(GameKey::Up) || rules.has(GameKey::Down));
    aimAxes = Vec(isDirect || rules.has(Quantity::AimX), isDirect || rules.has(Quantity::AimY));
    pointerAxes = Vec(rules.has(Quantity::PointerX), rules.has(Quantity::PointerY));
    fire = rules.has(GameKey::Fire) || canShoot(world, settings, player);
    special = rules.has(GameKey::Special);
    hyperspace = steering != Control::Rules && config.flag("hyperspace.enabled");
}

std::array<Action, 4> UsedControls::directions() const
{
    using enum Action;
    if (steering == Control::Thrust)
        return {Left, Right, Thrust, Hyperspace};
    return {MoveLeft, MoveRight, MoveUp, MoveDown};
}

bool hasOwnName(GameControl control, const Project &project)
{
    return !project.controls[static_cast<std::size_t>(control)].empty();
}

std::string nameOf(GameControl control, const Project &project)
{
    const auto index = static_cast<std::size_t>(control);
    return hasOwnName(control, project) ? shownText(project.controls[index]) : localised(gameControlTable[index].label);
}

std::string nameOf(Action action, const Project &project)
{
    if (action == Action::Fire)
        return nameOf(GameControl::Fire, project);
    if (action == Action::Special)
        return nameOf(GameControl::Special, project);
    if (action == Action::Thrust && hasOwnName(GameControl::StickY, project))
        return nameOf(GameControl::StickY, project);
    return localised(infoOf(action).label);
}

} // namespace sw
