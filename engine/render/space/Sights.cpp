#include "engine/render/space/Sights.h"

#include "engine/dangerous/Camera.h"
#include "engine/dangerous/Lens.h"
#include "engine/dangerous/Pirates.h"
#include "engine/dangerous/Station.h"
#include "engine/render/space/Dashboard.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr double dockingAidRange = 2'600; ///< Metres.

/// Projects points in space onto the page.
struct Projection {
    Camera camera;
    Lens lens;

    std::optional<Vec> operator()(Vec3 point) const
    {
        const Vec3 seen = camera(point);
        return seen.z < Lens::nearPlane ? std::nullopt : std::optional(lens.project(seen) - lens.size / 2.0);
    }
};

/// Which way on the page a point lies from the middle. Straight behind counts as down.
Vec bearingOf(Vec3 seen)
{
    return -unit(Vec(-seen.x, seen.y));
}

/// The crosshair lies on the laser's line of fire. In the chase view that is not the middle of the picture.
void drawCrosshair(Page &page, const Voyage &voyage, const Projection &project, double time)
{
    constexpr double usualRange = 700;
    const Pose3 ship = voyage.craft.before.towards(voyage.craft.pose, time);
    const auto place = project(ship.position + ship.orientation * turnOf(voyage.view) * forwardAxis * usualRange);
    for (int angle = 0; angle < 360 && place; angle += 90)
        page.trace(std::array{direction(angle) * 9.0, direction(angle) * 24.0}, false, thinInk(page.ink().line, 0.85),
                   *place);
}

/// Every pirate in view has brackets. The target also shows its range, and a bar for its strength. A target that is out
/// of view gets an arrow instead of brackets.
void drawPirate(Page &page, const SpaceBody &pirate, const Projection &project, bool isTarget, double time)
{
    const Vec3 position = pirate.at(time).position;
    const Vec3 seen = project.camera(position);
    const Ink ink = thinInk(pirateColour, isTarget ? 1 : 0.55);
    const std::string range = localised(Label::tr("%1 km"), decimalText(length(seen) / 1000, 1));
    const Page::Style style{12, 1, Align::Centre, 120 * page.room().zoom(), pirateColour};
    const std::optional<Vec> place = project(position);
    // Clear of the captions and the dashboard.
    const Box inView{-page.corner() + Vec(30, 90), page.corner() - Vec(30, 150)};
    if (place && inView.contains(*place)) {
        const double half = std::clamp(1.3 * pirate.size * project.lens.focalLength / seen.z, 15.0, 150.0);
        for (const Vec corner : unitSquare)
            page.trace(std::array{corner * Vec(0.5, 1), corner, corner * Vec(1, 0.5)}, false, ink, *place, half);
        if (!isTarget)
            return;
        const double left = 2 * std::max(1 - static_cast<double>(pirate.damage) / pirate.strength, 0.0) - 1;
        page.trace(std::array{Vec(-1, 0), Vec(left, 0), Vec(left, 0.15), Vec(-1, 0.15)}, true,
                   {pirateColour, pirateColour, false}, *place - Vec(0, half + 10), 22);
        page.writeIfClear(range, *place + Vec(0, half + 16 * page.room().zoom()), style);
    } else if (isTarget) {
        const Vec way = bearingOf(seen);
        page.trace(
            std::array{way * 146.0, way * 124.0 + perpendicular(way) * 9.0, way * 124.0 - perpendicular(way) * 9.0},
            true, {pirateColour, pirateColour, false});
        page.writeIfClear(range, way * (Vec(146) + Vec(38, 16) * page.room().zoom()), style);
    }
}

/// Where and how the ship will meet the station if it flies straight on. With all four readouts green it will dock.
void drawDockingAid(Page &page, const Voyage &voyage, const Settings &settings)
{
    const Craft &craft = voyage.craft;
    const std::optional<Approach> meeting = Approach::foreseen(craft, voyage.station());
    if (!meeting || craft.speed < 0 || length(craft.pose.position - voyage.station().pose.position) > dockingAidRange ||
        meeting->headingError > 60 || length(Vec(meeting->position.x, meeting->position.y)) > 2 * station::radius)
        return;
    const double y = page.corner().y - 164;
    const bool isInARow = !page.room().isCramped() && page.isClear({{-470, y - 8}, {450, y + 8}});
    const auto colourOf = [](bool right) { return right ? goodColour : badColour; };
    const auto say = [&](const std::string &text, double x, bool right) {
        // If the four readouts do not fit in a row, only those that need correcting are shown.
        if (isInARow)
            page.write(text, {x, y}, {14, 1, Align::Centre, 215, colourOf(right)});
        else if (!right)
            page.writeNear(text, y, {.height = 14, .colour = badColour});
    };
    const bool isOnTheSlot = meeting->isBeforeTheSlot();
    const double speed = craft.speed * craft.boost;
    const double safeSpeed = settings.number("dangerous.dockingSpeed");
    page.setBacking(plate);
    say(localised(Label::tr("Heading %1°"), std::lround(meeting->headingError)), -360,
        meeting->headingError <= station::mostHeadingError);
    const bool isLevel = meeting->rollError <= station::mostRollError;
    const Label roll = meeting->needsRightRoll() ? Label::tr("Roll right %1°") : Label::tr("Roll left %1°");
    say(localised(roll, std::lround(meeting->rollError)), -140, isLevel);
    say(localised(isOnTheSlot ? Label::tr("On the slot") : Label::tr("Off the slot")), 90, isOnTheSlot);
    say(localised(Label::tr("Speed %1, safe %2"), std::lround(speed), std::lround(safeSpeed)), 340, speed <= safeSpeed);

    // A diagram shows the slot as it will be turned on arrival, and where the ship's wings will be.
    constexpr double scale = 0.4;
    constexpr double reach = 70;
    const double half = 90 * std::sqrt(page.room().zoom());
    const Vec centre(page.room().spanBetween(-2 * reach, reach).min.x + half, 0);
    const Box place = Box{centre, centre}.grown(reach);
    const bool hasRoom = page.isClear(place);
    if (hasRoom)
        page.writeIfClear(localised(Label::tr("On arrival")), centre - Vec(0, reach + page.room().heightOf(14)),
                          {12, 1, Align::Centre, 2 * half});
    page.setBacking(0);
    if (!hasRoom)
        return;
    page.mark(Mark::Type::Instrument, place);
    const auto shown = [&meeting](Vec onTheFace) {
        const Vec3 seen = conjugate(meeting->orientation) * Vec3(onTheFace, 0);
        return Vec(seen.x, -seen.y) * scale;
    };
    std::array<Vec, 4> slot = unitSquare;
    for (Vec &corner : slot)
        corner = shown(corner * station::slot);
    page.trace(slot, true, {page.ink().line, plate, false}, centre);
    const Vec arrival =
        glm::clamp(Vec(meeting->position.x, meeting->position.y), -station::slot - 45.0, station::slot + 45.0);
    const Colour colour = colourOf(isOnTheSlot && isLevel);
    page.trace(std::array{Vec(-22, 0), Vec(0, -3), Vec(22, 0), Vec(0, 3)}, true, {colour, colour, false},
               centre + shown(arrival));
}

} // namespace

void drawSights(Page &page, const Voyage &voyage, const Settings &settings, double time)
{
    const Projection project{cameraOf(voyage, time),
                             Lens::of(page.corner() * 2.0, settings.number("dangerous.fieldOfView"))};
    drawCrosshair(page, voyage, project, time);
    if (voyage.phase != Voyage::Phase::Flying)
        return;
    const SpaceBody *target = targetOf(voyage);
    for (const SpaceBody &body : voyage.bodies) {
        if (body.type == SpaceBody::Type::Pirate && length(project.camera(body.pose.position)) < Blip::range)
            drawPirate(page, body, project, &body == target, time);
    }
    drawDockingAid(page, voyage, settings);
}

void drawHitMark(Page &page, const Voyage &voyage, Vec3 source, double opacity)
{
    const Vec3 seen = unit(cameraOf(voyage, 1)(source));
    // A shot from dead ahead or astern has no side, and gets a whole ring.
    const int half = std::abs(seen.z) > 0.98 ? 180 : 30;
    std::vector<Vec> arc;
    for (int angle = -half; angle <= half; angle += 10)
        arc.push_back(direction(heading(bearingOf(seen)) + angle));
    for (const double radius : {92.0, 96.0, 100.0})
        page.trace(arc, false, Ink{pirateColour}.faded(opacity), {0, 0}, radius);
    if (seen.z < 0)
        page.writeNear(localised(Label::tr("Hit from behind")), 66, {13, opacity, Align::Centre, 170, pirateColour});
}

} // namespace sw
