#include "engine/dangerous/Camera.h"

#include "engine/dangerous/Voyage.h"

namespace sw {
namespace {

constexpr Vec3 harbourView{1'150, 420, -2'100};
constexpr double harbourTurn = -37; ///< Degrees. It puts the station beside its menu.
constexpr Vec3 chaseOffset{0, 11, -88};
constexpr double chaseTilt = 19; ///< Degrees down.
constexpr double chaseLag = 0.13; ///< Seconds.

} // namespace

Quaternion turnOf(ViewDirection view)
{
    constexpr std::array<double, viewDirectionCount> angles{0, 180, -90, 90, 0};
    return turnAbout(upAxis, angles[static_cast<std::size_t>(view)]);
}

Camera cameraOf(const Voyage &voyage, double time)
{
    if (voyage.phase == Voyage::Phase::Docked)
        return Camera({harbourView, facing(-harbourView) * turnAbout(upAxis, harbourTurn)});
    const Craft &craft = voyage.craft;
    const bool wrecked = voyage.phase == Voyage::Phase::Wrecked;
    const Pose3 ship = craft.before.towards(craft.pose, wrecked ? 1 : time);
    if (voyage.view != ViewDirection::Chase && !wrecked)
        return Camera({ship.position, ship.orientation * turnOf(voyage.view)});
    // It lags behind a turn, so that the ship is seen to make it.
    const Quaternion lagging = ship.orientation * turnAbout(forwardAxis, craft.rollRate * chaseLag) *
                               turnAbout(rightAxis, craft.climbRate * chaseLag + chaseTilt);
    return Camera({ship.position + lagging * chaseOffset, lagging});
}

VertexJourney::VertexJourney(const Camera &camera, const Pose3 &object, double size, Vec3 vertex)
    : objectRotation(Matrix43::turning(object.orientation, size)),
      objectTranslation(object.position),
      cameraTranslation(-camera.pose().position),
      cameraRotation(camera.rotation()),
      product(camera.concatenate(object, size)),
      stages{vertex}
{
    stages[1] = objectRotation(stages[0]);
    stages[2] = stages[1] + objectTranslation;
    stages[3] = stages[2] + cameraTranslation;
    stages[4] = cameraRotation(stages[3]);
}

} // namespace sw
