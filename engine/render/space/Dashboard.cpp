#include "engine/render/space/Dashboard.h"

#include "engine/dangerous/Station.h"
#include "engine/render/Column.h"
#include "engine/render/space/Sights.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr double lowAltitude = 12'000; ///< Metres.

Colour blipColour(SpaceBody::Type type)
{
    constexpr std::array<Colour, 7> colours{0xff9aa6ba, 0xffe0a860, 0xff60d8ff,  0xffd8a0ff,
                                            goodColour, 0xffffe680, pirateColour};
    return colours[static_cast<std::size_t>(type)];
}

void drawScanner(Page &page, const Voyage &voyage, Vec centre, double scannerRadius)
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
                   std::sqrt(page.room().zoom()) *
                       (isLarge ? 3.2 : (isJunk || body.type == SpaceBody::Type::Rock ? 0.7 : 1.6)));
    }
}

void drawCompass(Page &page, const Voyage &voyage, Vec centre, double radius)
{
    const double dot = radius / 6.5;
    const Vec3 way = unit(voyage.craft.pose.seen(voyage.mark == 0 ? voyage.station().pose.position
                                                                  : voyage.system.globes[voyage.mark - 1].centre));
    page.trace(ellipse({1, 1}), true, thinInk(page.ink().line, 0.6), centre, radius);
    for (const Vec arm : {Vec(1, 0), Vec(0, 1)})
        page.trace(std::array{-arm, arm}, false, thinInk(page.ink().line, 0.25), centre, radius);
    page.trace(ellipse({1, 1}), true, way.z > 0 ? Ink{goodColour, goodColour, false} : thinInk(badColour),
               centre + Vec(way.x, -way.y) * (radius - dot), dot);
}

/// Where the parts of the panel go. A small screen, or one with touch controls in its corners, gets a compact panel.
struct Panel {
    explicit Panel(const Room &room)
    {
        const double letter = room.heightOf(Room::smallText);
        const double bottom = std::min(room.picture.max.y, room.safe.max.y) - 4;
        const Box span = room.spanBetween(bottom - 10 * letter, bottom);
        isCompact = room.isCramped() || span.size().x < 960;
        if (!isCompact) {
            box = {{-506, bottom - 136}, {506, bottom}};
            scanner = {0, bottom - 70};
            compass = scanner + Vec(236, -30);
            firstGauge = scanner + Vec(-484, -32);
            gaugeStep = {763, 40};
            return;
        }
        const double width = std::min(span.size().x, 44 * letter);
        // When the gap between the touch controls is narrow, the gauges go below the scanner.
        const bool isStacked = width < 28 * letter;
        const Vec size(width, (isStacked ? 9.6 : 5.8) * letter);
        box.min = {span.centre().x - width / 2, bottom - size.y};
        box.max = box.min + size;
        scannerRadius = isStacked ? std::min(0.32 * width, 4.4 * letter) : std::min(0.17 * width, 5.6 * letter);
        scanner = {box.centre().x, box.min.y + (isStacked ? 2.4 : 3.2) * letter};
        compassRadius = 1.1 * letter;
        compass = {scanner.x + scannerRadius + (isStacked ? 0.7 : -0.6) * compassRadius, box.min.y + 1.3 * letter};
        gaugeWidth = (isStacked ? 0.5 : 0.3) * width - letter;
        gaugeStep = {width - gaugeWidth - letter, 2.5 * letter};
        firstGauge = {box.min.x + letter / 2, bottom - 3.5 * letter};
    }

    bool isCompact = false;
    Box box;
    Vec scanner{0, 0};
    double scannerRadius = 205;
    Vec compass{0, 0};
    double compassRadius = 26;
    Vec firstGauge{0, 0}; ///< The top left corner of the first gauge's bar.
    Vec gaugeStep{0, 0};
    double gaugeWidth = 205;
};

void drawGauges(Page &page, const Voyage &voyage, const Settings &settings, const Panel &panel)
{
    // A bar runs from `zero` to `value`, both from 0 to 1. `cell` is its column and its row.
    const auto gauge = [&](Vec cell, const std::string &name, double zero, double value, Colour colour) {
        const Vec place = panel.firstGauge + cell * panel.gaugeStep;
        const Vec size(panel.gaugeWidth, std::max(8.0, 0.45 * page.room().letter));
        const auto bar = [size](double from, double to) {
            return cornersOf({{from * size.x, 0}, {to * size.x, size.y}});
        };
        page.write(name, place - Vec(0, page.room().heightOf(11) / 2 + 0.7 * size.y), {11, 0.85, Align::Left, size.x});
        page.trace(bar(0, 1), true, thinInk(page.ink().line, 0.3), place);
        page.trace(bar(zero, std::clamp(value, 0.0, 1.0)), true, {colour, colour, false}, place);
    };
    const Craft &craft = voyage.craft;
    const double shield = voyage.career.shield / double{Career::fullShield};
    const Colour plain = 0xff60d8ff;
    gauge({0, 0}, localised(Label::tr("Shield")), 0, shield, shield > 0.35 ? goodColour : badColour);
    gauge({0, 1}, localised(panel.isCompact ? Label::tr("Fuel") : Label::tr("Fuel %1"), lightYears(voyage.career.fuel)),
          0, voyage.career.fuel / double{fullTank}, 0xffffcf70);
    gauge(panel.isCompact ? Vec(1, 1) : Vec(0, 2),
          localised(panel.isCompact ? Label::tr("Heat") : Label::tr("Laser heat")), 0, voyage.heat,
          voyage.overheated ? badColour : plain);
    const Label speed = craft.boost > 1.01 ? Label::tr("Cruise %1 m/s") : Label::tr("Speed %1 m/s");
    gauge({1, 0}, localised(panel.isCompact ? Label::tr("%1 m/s") : speed, std::lround(craft.speed * craft.boost)),
          1.0 / 3, (1 + 2 * craft.speed / settings.number("dangerous.topSpeed")) / 3,
          craft.speed < 0 ? badColour : plain);
    if (panel.isCompact)
        return;
    const auto turning = [](double rate, double most) { return 0.5 + rate / std::max(2 * most, 1.0); };
    gauge({1, 1}, localised(Label::tr("Roll")), 0.5, turning(craft.rollRate, settings.number("dangerous.rollRate")),
          plain);
    gauge({1, 2}, localised(Label::tr("Pitch", "of a ship")), 0.5,
          turning(craft.climbRate, settings.number("dangerous.pitchRate")), plain);
}

void drawPanel(Page &page, const Voyage &voyage, const Settings &settings)
{
    constexpr double bevel = 22;
    const Panel panel(page.room());
    const auto [min, max] = panel.box;
    const std::array<Vec, 6> outline{{{min.x, max.y},
                                      min + Vec(0, bevel),
                                      min + Vec(bevel, 0),
                                      {max.x - bevel, min.y},
                                      {max.x, min.y + bevel},
                                      max}};
    page.trace(outline, true, {page.ink().faded(0.25).line, plate, false});
    drawScanner(page, voyage, panel.scanner, panel.scannerRadius);
    drawGauges(page, voyage, settings, panel);
    if (voyage.phase != Voyage::Phase::Docked)
        drawCompass(page, voyage, panel.compass, panel.compassRadius);
    page.mark(Mark::Type::Instrument, panel.box);
}

void drawAltitude(Page &page, const Voyage &voyage)
{
    for (const Globe &globe : voyage.system.globes) {
        if (const double altitude = length(globe.centre - voyage.craft.pose.position) - globe.radius;
            altitude < lowAltitude)
            page.writeNear(localised(Label::tr("Altitude %1 km"), decimalText(altitude / 1000, 1)), 90,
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
    const bool isInFlight = voyage.phase == Voyage::Phase::Flying || voyage.phase == Voyage::Phase::Jumping;
    const bool isCramped = page.room().isCramped();
    const Career &career = voyage.career;
    Column left(page, Align::Left, 0, 0.45);
    left.line(voyage.system.data.name, isCramped ? 16 : 22, 1);
    if (!voyage.isFree)
        left.line(joined({creditsText(career.credits), isCramped ? "" : localised(rankOf(career.kills, settings))}),
                  13);
    else if (voyage.broken > 0)
        left.line(localised(Label::tr("Broken: %1"), voyage.broken), 13);
    if (career.hasContract)
        left.line(contractText(career.contract), 13);

    Column right(page, Align::Right, isCramped ? 0.5 : 0.61, 1);
    if (isInFlight)
        right.line(markText(voyage), 13);
    if (voyage.destination) {
        const int fuel = fuelBetween(voyage.system.data, *voyage.destination);
        const Label text = fuel > career.fuel ? Label::tr("Out of range: %1, %2") : Label::tr("Destination: %1, %2");
        right.line(localised(text, voyage.destination->name, lightYears(fuel)), 13);
    }

    constexpr auto views = std::to_array({Label::tr("Front view"), Label::tr("Rear view"), Label::tr("Left view"),
                                          Label::tr("Right view"), Label::tr("Chase view")});
    static_assert(views.size() == viewDirectionCount);
    const bool goesWithoutSaying = isCramped && voyage.view == ViewDirection::Front && !voyage.docksItself;
    const Label view =
        voyage.docksItself ? Label::tr("Docking computer") : views[static_cast<std::size_t>(voyage.view)];
    if (isInFlight && !goesWithoutSaying)
        page.writeNear(localised(view), page.room().safe.min.y + 31, {13, 0.85, Align::Centre, 200});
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
    // The scanner shows the square root of each distance. Otherwise all the junk would be one dot in the middle.
    const Vec3 shown = unit(seen) * std::sqrt(length(seen) / range);
    foot = {shown.x, -shown.z / 4};
    head = foot - Vec(0, shown.y / 2);
}

void drawDashboard(Page &page, const Voyage &voyage, const Settings &settings, double time)
{
    constexpr double crosshairReach = 50;
    page.avoid({Vec(-crosshairReach), Vec(crosshairReach)});
    if (voyage.phase != Voyage::Phase::Wrecked)
        drawPanel(page, voyage, settings);
    page.setBacking(plate);
    drawCaptions(page, voyage, settings);
    if (voyage.phase == Voyage::Phase::Flying)
        drawAltitude(page, voyage);
    page.setBacking(0);
    if (voyage.phase == Voyage::Phase::Flying || voyage.phase == Voyage::Phase::Jumping)
        drawSights(page, voyage, settings, time);
}

} // namespace sw
