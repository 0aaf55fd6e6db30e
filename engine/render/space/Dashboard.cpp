#include "engine/render/space/Dashboard.h"

#include "engine/dangerous/Station.h"
#include "engine/render/space/Sights.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr double scannerRadius = 205;
constexpr double lowAltitude = 12'000; ///< Metres.

Colour blipColour(SpaceBody::Type type)
{
    constexpr std::array<Colour, 7> colours{0xff9aa6ba, 0xffe0a860, 0xff60d8ff,  0xffd8a0ff,
                                            goodColour, 0xffffe680, pirateColour};
    return colours[static_cast<std::size_t>(type)];
}

void drawScanner(Page &page, const Voyage &voyage, Vec centre)
{
    constexpr int mostJunkShown = 200;
    const Colour line = page.ink().line;
    page.trace(ellipse({1, 0.25}), true, thinInk(line, 0.6), centre, scannerRadius);
    page.trace(ellipse({0.5, 0.125}), true, thinInk(line, 0.2), centre, scannerRadius);
    page.trace(std::array{Vec(-1, 0), Vec(1, 0)}, false, thinInk(line, 0.2), centre, scannerRadius);
    page.trace(std::array{Vec(-0.6, -0.2), Vec(0, 0), Vec(0.6, -0.2)}, false, thinInk(line, 0.3), centre,
               scannerRadius);
    for (const SpaceBody &body : voyage.bodies) {
        const Vec3 seen = voyage.craft.pose.seen(body.pose.position);
        const bool isJunk = body.type == SpaceBody::Type::Junk;
        if (length(seen) > Blip::range || (isJunk && body.number >= mostJunkShown))
            continue;
        const bool isLarge = body.type == SpaceBody::Type::Station || body.type == SpaceBody::Type::Pirate;
        const Blip blip(seen);
        const Colour colour = blipColour(body.type);
        page.trace(std::array{blip.foot, blip.head}, false, thinInk(colour, 0.5), centre, scannerRadius);
        page.trace(unitSquare, true, {colour, colour, false}, centre + blip.head * scannerRadius,
                   isLarge ? 3.2 : (isJunk || body.type == SpaceBody::Type::Rock ? 0.7 : 1.6));
    }
}

void drawCompass(Page &page, const Voyage &voyage, Vec centre)
{
    constexpr double radius = 26;
    const Vec3 way = unit(voyage.craft.pose.seen(voyage.mark == 0 ? voyage.station().pose.position
                                                                  : voyage.system.globes[voyage.mark - 1].centre));
    page.trace(ellipse({1, 1}), true, thinInk(page.ink().line, 0.6), centre, radius);
    for (const Vec arm : {Vec(1, 0), Vec(0, 1)})
        page.trace(std::array{-arm, arm}, false, thinInk(page.ink().line, 0.25), centre, radius);
    page.trace(ellipse({1, 1}), true, way.z > 0 ? Ink{goodColour, goodColour, false} : thinInk(badColour),
               centre + Vec(way.x, -way.y) * (radius - 4), 4);
}

void drawGauges(Page &page, const Voyage &voyage, const Settings &settings, Vec centre)
{
    // A bar runs from `zero` to `value`, both from 0 to 1.
    const auto gauge = [&](Vec place, const std::string &name, double zero, double value, Colour colour) {
        constexpr double width = 205;
        const auto bar = [](double from, double to) { return cornersOf({{from * width, 0}, {to * width, 8}}); };
        page.write(name, centre + place - Vec(0, 11), {11, 0.85, Align::Left, width});
        page.trace(bar(0, 1), true, thinInk(page.ink().line, 0.3), centre + place);
        page.trace(bar(zero, std::clamp(value, 0.0, 1.0)), true, {colour, colour, false}, centre + place);
    };
    const Craft &craft = voyage.craft;
    const double shield = voyage.career.shield / double{Career::fullShield};
    const Colour plain = 0xff60d8ff;
    const auto turning = [](double rate, double most) { return 0.5 + rate / std::max(2 * most, 1.0); };
    gauge({-484, -32}, localised(Label::tr("Shield")), 0, shield, shield > 0.35 ? goodColour : badColour);
    gauge({-484, 8}, localised(Label::tr("Fuel %1"), lightYears(voyage.career.fuel)), 0,
          voyage.career.fuel / double{fullTank}, 0xffffcf70);
    gauge({-484, 48}, localised(Label::tr("Laser heat")), 0, voyage.heat, voyage.overheated ? badColour : plain);
    const std::string speed = localised(craft.boost > 1.01 ? Label::tr("Cruise %1 m/s") : Label::tr("Speed %1 m/s"),
                                        std::lround(craft.speed * craft.boost));
    gauge({279, -32}, speed, 1.0 / 3, (1 + 2 * craft.speed / settings.number("dangerous.topSpeed")) / 3,
          craft.speed < 0 ? badColour : plain);
    gauge({279, 8}, localised(Label::tr("Roll")), 0.5, turning(craft.rollRate, settings.number("dangerous.rollRate")),
          plain);
    gauge({279, 48}, localised(Label::tr("Pitch", "of a ship")), 0.5,
          turning(craft.climbRate, settings.number("dangerous.pitchRate")), plain);
}

void drawAltitude(Page &page, const Voyage &voyage)
{
    for (const Globe &globe : voyage.system.globes) {
        if (const double altitude = length(globe.centre - voyage.craft.pose.position) - globe.radius;
            altitude < lowAltitude)
            page.write(localised(Label::tr("Altitude %1 km"), decimalText(altitude / 1000, 1)), {0, 90},
                       {20, 1, Align::Centre, 400, badColour});
    }
}

std::string markText(const Voyage &voyage)
{
    const auto away = [&](Vec3 centre, double radius) {
        const double kilometres = (length(centre - voyage.craft.pose.position) - radius) / 1000;
        return decimalText(std::max(kilometres, 0.0), kilometres < 100 ? 1 : 0);
    };
    if (voyage.mark == 0)
        return localised(Label::tr("Compass: station, %1 km"),
                         away(voyage.station().pose.position, station::halfLength));
    const Globe &globe = voyage.system.globes[voyage.mark - 1];
    return globe.shines
               ? localised(Label::tr("Compass: sun, %1 km"), away(globe.centre, globe.radius))
               : localised(Label::tr("Compass: planet %1, %2 km"), voyage.mark, away(globe.centre, globe.radius));
}

void drawCaptions(Page &page, const Voyage &voyage, const Settings &settings)
{
    const Vec left = -page.corner() + Vec(24, 34);
    const Vec right(-left.x, left.y - 3);
    const Page::Style small{13, 0.85, Align::Right, 380};
    page.write(voyage.system.data.name, left, {22, 1, Align::Left});
    const Career &career = voyage.career;
    const Page::Style note{13, 0.85, Align::Left, 480};
    if (!voyage.isFree)
        page.write(joined({creditsText(career.credits), localised(rankOf(career.kills, settings))}), left + Vec(0, 32),
                   note);
    else if (voyage.broken > 0)
        page.write(localised(Label::tr("Broken: %1"), voyage.broken), left + Vec(0, 32), note);
    if (career.hasContract)
        page.write(contractText(career.contract), left + Vec(0, 59), note);
    if (voyage.destination) {
        const int fuel = fuelBetween(voyage.system.data, *voyage.destination);
        const Label text =
            fuel > voyage.career.fuel ? Label::tr("Out of range: %1, %2") : Label::tr("Destination: %1, %2");
        page.write(localised(text, voyage.destination->name, lightYears(fuel)),
                   right + Vec(0, voyage.phase == Voyage::Phase::Docked ? 0 : 27), small);
    }
    if (voyage.phase == Voyage::Phase::Flying || voyage.phase == Voyage::Phase::Jumping) {
        constexpr auto views = std::to_array({Label::tr("Front view"), Label::tr("Rear view"), Label::tr("Left view"),
                                              Label::tr("Right view"), Label::tr("Chase view")});
        static_assert(views.size() == viewDirectionCount);
        page.write(localised(voyage.docksItself ? Label::tr("Docking computer")
                                                : views[static_cast<std::size_t>(voyage.view)]),
                   {0, right.y}, {13, 0.85, Align::Centre, 200});
        page.write(markText(voyage), right, small);
    }
}

} // namespace

Ink thinInk(Colour colour, double opacity)
{
    return Ink{.line = colour, .glows = false}.faded(opacity);
}

std::vector<Vec> ellipse(Vec radii)
{
    std::vector<Vec> points;
    for (int angle = 0; angle < 360; angle += 10)
        points.push_back(direction(angle) * radii);
    return points;
}

std::string lightYears(int tenths)
{
    return localised(Label::tr("%1 LY"), decimalText(tenths / 10.0, 1));
}

std::string creditsText(int credits)
{
    return localised(Label::tr("%1 cr"), credits);
}

std::string contractText(const Contract &contract)
{
    const std::string place = dataOf(contract.system).name;
    return contract.isHunt() ? localised(Label::tr("Destroy pirates at %1: %2"), place, contract.pirates)
                             : localised(Label::tr("Deliver a parcel to %1"), place);
}

Blip::Blip(Vec3 seen)
{
    // Distances go by their square root, or all the junk would be one dot in the middle.
    const Vec3 shown = unit(seen) * std::sqrt(length(seen) / range);
    foot = {shown.x, -shown.z / 4};
    head = foot - Vec(0, shown.y / 2);
}

void drawDashboard(Page &page, const Voyage &voyage, const Settings &settings, double time)
{
    if (voyage.phase == Voyage::Phase::Flying || voyage.phase == Voyage::Phase::Jumping)
        drawSights(page, voyage, settings, time);
    page.setBacking(plate);
    drawCaptions(page, voyage, settings);
    if (voyage.phase == Voyage::Phase::Flying)
        drawAltitude(page, voyage);
    page.setBacking(0);
    if (voyage.phase == Voyage::Phase::Wrecked)
        return;
    const Vec centre(0, page.corner().y - 74);
    const std::array<Vec, 6> panel{{{-506, 70}, {-506, -44}, {-484, -66}, {484, -66}, {506, -44}, {506, 70}}};
    page.trace(panel, true, {page.ink().faded(0.25).line, plate, false}, centre);
    drawScanner(page, voyage, centre);
    drawGauges(page, voyage, settings, centre);
    if (voyage.phase != Voyage::Phase::Docked)
        drawCompass(page, voyage, centre + Vec(236, -30));
}

} // namespace sw
