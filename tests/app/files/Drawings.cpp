#include "tests/app/files/Drawings.h"

#include "engine/math/Random.h"

#include <QByteArrayList>
#include <QString>

namespace sw {
namespace {

using Drawings = std::vector<SampleDrawing>;

QByteArray svgWith(const QByteArray &attributes, const QByteArray &content)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + '>' + content + "</svg>";
}

QByteArray page(const QByteArray &content)
{
    return svgWith("viewBox='0 0 100 100'", content);
}

QByteArray kite(const QByteArray &attributes = {})
{
    return "<path d='M30 5L55 40L30 80L15 40Z' " + attributes + "/>";
}

QByteArray moon(const QByteArray &attributes = {})
{
    return "<circle cx='80' cy='70' r='15' " + attributes + "/>";
}

Drawings styled()
{
    return {
        {"a class over an attribute", page("<style>.a{fill:red}.b{fill:none}</style>" + kite("class='a' fill='none'") +
                                           moon("class='b' fill='red'"))},
        {"specificity",
         page("<style>#m{fill:red}g>.b{fill:none}</style><g>" + kite("class='b'") + moon("id='m' class='b'") + "</g>")},
        {"!important", page("<style>circle{display:none!important}</style>" + kite() + moon("style='display:inline'"))},
        {"a late style", page(kite() + moon() + "<style><![CDATA[circle{visibility:hidden}]]></style>")},
        {"a layer", page("<style>path{fill:red}@layer a{circle{fill:blue}path{fill:none}}</style><g fill='none'>" +
                         kite() + moon() + "</g>")},
        {"values to ignore", page(kite("fill-opacity='null' transform='null'") + moon("opacity=''"))},
        {"newer colours", page("<g fill='none'>" + kite("style='fill:light-dark(#00f, #fff)'") +
                               moon("fill='color(display-p3 1 0 0)'") + "</g>")},
        {"units", svgWith("width='4in' height='4in'",
                          "<rect width='1in' height='36pt'/><circle cx='50.8mm' cy='5.08cm' r='3pc'/>")},
        {"percentages", svgWith("viewBox='0 0 200 100'", "<rect x='50%' y='50%' width='10%' height='40%'/>" + kite())},
        {"a stretched page",
         svgWith("width='50' height='100' viewBox='0 0 100 100' preserveAspectRatio='none'", moon() + kite())},
        {"a symbol",
         page(kite() + "<use href='#s'/><symbol id='s' viewBox='0 0 20 20'><circle cx='16' cy='14' r='3'/></symbol>")},
        {"another prefix for XLink", svgWith("viewBox='0 0 100 100' xmlns:l='http://www.w3.org/1999/xlink'",
                                             kite() + "<defs>" + moon("id='m'") + "</defs><use l:href='#m'/>")},
        {"a use of a clip's path", page(kite() + "<clipPath>" + moon("id='m'") + "</clipPath><use href='#m'/>")}};
}

Drawings transformed()
{
    return {{"a CSS transform", page(moon() + kite("style='transform:translate(90px,0) rotate(90deg)'"))},
            {"a transform by position",
             page("<style>g>:first-child{transform:scale(.5)!important}</style><g>" + kite() + moon() + "</g>")},
            {"an origin", page(moon() + kite("transform='rotate(40)' transform-origin='30 45'"))},
            {"an origin in the view box",
             svgWith("viewBox='-20 -10 140 120'",
                     moon() + kite("style='transform:scale(.6) rotate(.5rad);transform-origin:40% bottom'"))},
            {"an origin in a group's own box",
             page("<style>svg .t{transform-box:fill-box;transform-origin:center}g.t{transform:rotate(70deg)}</style>"
                  "<defs>" +
                  kite("id='k'") + "</defs><g class='t'><use href='#k' x='15'/></g>" + moon())}};
}

Drawings cut()
{
    const QByteArray disc = "<circle cx='50' cy='50' r='40' fill='orange' ";
    return {{"the page's edge", page(kite("transform='translate(-25 40)'") + moon("transform='translate(12)'"))},
            {"a page that is wider than its view box",
             svgWith("width='200' height='100' viewBox='0 0 100 100'", kite("transform='translate(-70)'") + moon())},
            {"a clipped stripe", page("<clipPath id='c'>" + kite() + "</clipPath>" + kite("fill='blue'") +
                                      "<rect y='35' width='99' height='9' fill='red' clip-path='url(#c)'/>")},
            {"clips in clips",
             page("<style>g circle{clip-path:url(\"#b\")}</style><clipPath id='a'>" + kite() + moon() +
                  "</clipPath><clipPath id='b'><path clip-rule='evenodd' d='M0 20H99V75H0zM25 35h9v9h-9z'/>"
                  "</clipPath><g clip-path='url(#a)'>" +
                  disc + "/></g>")},
            {"a clip in a turned element's box",
             page("<clipPath id='c' clipPathUnits='objectBoundingBox'><path d='M0 0H1L0 1z'/></clipPath>" + disc +
                  "transform='rotate(30 50 50)' clip-path='url(#c)'/>")},
            {"a mask", page("<mask id='m'><rect width='99' height='99' fill='white'/>" + kite() + "</mask>" + disc +
                            "mask='url(#m)'/>")},
            {"a mask of opacity on a small page",
             svgWith("viewBox='0 0 2 2'", "<g transform='scale(.02)'><mask id='m' style='mask-type:alpha'>" + kite() +
                                              moon() + "</mask>" + disc + "mask='url(#m)'/></g>")},
            {"a mask in a mask's group",
             page("<mask id='a'>" + disc + "style='fill:white'/></mask><mask id='b'>" + kite("fill='white'") +
                  moon("fill='white'") + "</mask><g mask='url(#a)'><rect width='99' height='60' mask='url(#b)'/></g>")},
            {"holes by both rules", page("<path fill-rule='evenodd' d='M5 5h40v40H5zM15 15h20v20H15zM22 22h6v6h-6z'/>"
                                         "<path d='M55 55h40v40H55zM65 65v20h20V65z'/>")},
            {"a stripe across an outlined hull",
             page(kite("fill='teal' stroke='white' stroke-width='.3'") +
                  "<path fill='red' fill-rule='evenodd' d='M5 30H60V55H5zM25 35h9v9h-9z'/>")},
            {"a figure behind a hole",
             page(kite("fill='red'") + "<path fill='blue' d='M5 20h80v50H5zM20 30v30h50V30z'/>")}};
}

Drawings decorated()
{
    const QByteArray blur = "<filter id='f' x='-1' y='-1' width='3' height='3'><feGaussianBlur stdDeviation='4'/>";
    const QByteArray body = kite("fill='teal'");
    const QByteArray alone = page(body);
    const QByteArray saucer = "<ellipse cx='50' cy='68' rx='45' ry='14' fill='teal'/>";
    const auto dome = [](const QByteArray &look) {
        return "<circle cx='50' cy='50' r='27' fill='aqua' " + look + "/>";
    };
    return {
        {"a glow", page(blur + "</filter><circle cx='40' cy='45' r='35' fill='red' filter='url(#f)'/>" + body), alone},
        {"a glow in CSS", page("<style>circle{filter:blur(3px)}</style>" + moon() + body), alone},
        {"a glow of its own",
         page(blur + "<feMerge><feMergeNode/><feMergeNode in='SourceGraphic'/></feMerge></filter><g filter='url(#f)'>" +
              body + "</g>" + moon()),
         page(body + moon())},
        {"a drop shadow", page(kite("style='filter:drop-shadow(9px 9px 2px black)'") + moon()), page(body + moon())},
        {"a flat shadow", page(kite("opacity='.5' transform='translate(9 9)'") + body), alone},
        {"a fading halo",
         page("<radialGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='red' stop-opacity='0'/>"
              "</radialGradient><circle cx='45' cy='45' r='44' fill='url(#g)'/>" +
              body),
         alone},
        {"a flat halo", page("<circle cx='45' cy='45' r='44' fill='red' opacity='.2'/>" + body), alone},
        {"a glass dome", page(dome("opacity='.25'") + saucer), page(dome("") + saucer)},
        {"dashes", page("<circle cx='45' cy='45' r='44' fill='none' stroke='red' stroke-dasharray='5 3'/>" + body),
         alone},
        {"markers",
         page(
             "<marker id='m' overflow='visible'><path fill-rule='evenodd' d='M-9-9H9V9H-9zM-8.5-8.5H8.5V8.5H-8.5z' fill='red'/></marker>" +
             body + "<path d='M80 20L32 40' marker-start='url(#m)' style='marker-end:url(#m)'/>"),
         alone},
        {"a background",
         page("<rect width='100' height='100' fill='white'/>" + body + moon() +
              "<circle cx='95' cy='70' r='12' fill='white'/>"),
         page("<mask id='m'><rect width='99' height='99' fill='white'/><circle cx='95' cy='70' r='12'/></mask>" + body +
              moon("mask='url(#m)'"))},
        {"a translucent ring on a hull",
         page(
             "<rect x='5' y='5' width='90' height='70' fill='teal'/><path fill='white' opacity='.7' fill-rule='evenodd' "
             "d='M20 20H80V60H20zM20.4 20.4H79.6V59.6H20.4z'/>")},
        {"a body that fills the page", page("<rect width='100' height='100' fill='peru'/>" + kite())},
        {"translucent groups", page("<g opacity='.7' transform='translate(9 9)'>" + kite() + "<g opacity='.9'>" +
                                    moon("transform='translate(-9 -9)'") + "</g></g>")},
        {"wide strokes", page("<path d='M20 80L50 20L80 80' fill='none' stroke='red' stroke-width='18' "
                              "stroke-linecap='round' stroke-linejoin='round'/>")}};
}

QByteArray anyFill(Random &random)
{
    static const QByteArrayList colours{"red", "lime", "blue", "yellow"};
    return " fill='" + colours[random.integer(0, 3)] + "'/>";
}

QByteArray heapOfFigures(Random &random)
{
    QByteArray content = "<clipPath id='c'><circle cx='50' cy='50' r='35'/></clipPath>";
    for (int figure = 0; figure < 9; ++figure) {
        content += random.chance(0.3) ? "<polygon clip-path='url(#c)'" : "<polygon fill-rule='evenodd'";
        content += " points='";
        for (int i = 0; i < 10; ++i)
            content += QByteArray::number(5 * random.integer(-2, 22)) + ' ';
        content += '\'' + anyFill(random);
    }
    return page(content);
}

QByteArray pixelArt(Random &random)
{
    QByteArray content;
    for (int i = 0; i < 400; ++i) {
        if (random.chance(0.8))
            content +=
                QString("<rect x='%1' y='%2' width='1' height='1'").arg(i % 20).arg(i / 20).toUtf8() + anyFill(random);
    }
    return svgWith("viewBox='0 0 20 20'", content);
}

} // namespace

std::vector<SampleDrawing> sampleDrawings()
{
    Drawings all;
    for (const Drawings &some : {styled(), transformed(), cut(), decorated()})
        all.insert(all.end(), some.begin(), some.end());
    Random random(7);
    for (int i = 0; i < 10; ++i) {
        all.push_back({"heap " + QByteArray::number(i), heapOfFigures(random)});
        all.push_back({"pixel art " + QByteArray::number(i), pixelArt(random)});
    }
    return all;
}

} // namespace sw
