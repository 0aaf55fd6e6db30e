#include "engine/render/Page.h"

#include "engine/text/Text.h"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

constexpr double crampedStretch = 0.8; ///< Narrower letters fit a quarter more text on a phone's line.
constexpr double leastStretch = 0.45;
constexpr double spaceBetweenWords = 0.97; ///< In heights of a capital.

std::vector<std::string_view> splitAt(std::string_view separator, std::string_view text)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < text.size(); start += parts.back().size() + separator.size())
        parts.push_back(text.substr(start, text.find(separator, start) - start));
    return parts;
}

Box boxAround(Vec centre, Vec size)
{
    return {centre - size / 2.0, centre + size / 2.0};
}

int countTouching(const std::vector<Box> &boxes, const Box &box)
{
    return static_cast<int>(std::ranges::count_if(boxes, [&box](const Box &other) { return other.touches(box); }));
}

} // namespace

Page::Page(Drawing &drawing, const Settings &settings, Room room)
    : m_drawing(drawing), m_room(std::move(room)), m_ink{settings.colour("colours.hud")}
{
}

double Page::stretch() const
{
    return m_room.isCramped() ? crampedStretch : 1;
}

double Page::widthOf(std::string_view line, double usualHeight) const
{
    return textWidth(line, stretch()) * m_room.heightOf(usualHeight);
}

void Page::breakAt(std::string_view separator, std::string_view text, const Style &style,
                   std::vector<std::string> &lines) const
{
    // A line that is a little too long is squeezed rather than broken. A title is large, so it may shrink further.
    const double give = (m_room.isCramped() ? 1.12 : 1.3) * (style.height >= 40 ? 1.4 : 1);
    if (widthOf(text, style.height) <= give * style.widest) {
        lines.emplace_back(text);
        return;
    }
    const double gap =
        spaceBetweenWords * static_cast<double>(separator.size()) * stretch() * m_room.heightOf(style.height);
    double used = infinity;
    for (const std::string_view part : splitAt(separator, text)) {
        const double width = widthOf(part, style.height);
        if (used + gap + width <= style.widest) {
            lines.back().append(separator).append(part);
            used += gap + width;
        } else if (width > style.widest && separator != " ") {
            breakAt(" ", part, style, lines);
            used = infinity;
        } else {
            lines.emplace_back(part);
            used = width;
        }
    }
}

std::vector<std::string> Page::linesOf(std::string_view text, const Style &style) const
{
    std::vector<std::string> lines;
    for (const std::string_view paragraph : splitAt("\n", text))
        breakAt(noteSeparator, paragraph, style, lines);
    return lines;
}

Vec Page::sizeOf(std::string_view text, const Style &style) const
{
    Vec size(0, 0);
    for (const std::string &line : linesOf(text, style))
        size = {std::max(size.x, widthOf(line, style.height)), size.y + m_room.pitchOf(style.height)};
    return {std::min(size.x, style.widest), size.y};
}

Box Page::drawLine(std::string_view line, Vec place, const Style &style)
{
    const double unit = m_room.unit;
    const double fullHeight = m_room.heightOf(style.height);
    const double share = std::clamp(style.widest / std::max(widthOf(line, style.height), 1.0), 0.01, 1.0);
    const double height = std::max(fullHeight * share, m_room.letter);
    // A halo would blur small letters.
    Ink ink = Ink{.line = style.colour.value_or(m_ink.line), .glows = style.height >= 20}.faded(style.opacity);
    ink.weight = static_cast<float>(std::min(m_room.zoom(), 2.0));
    if (!m_firstTextStroke)
        m_firstTextStroke = m_drawing.strokes().size();
    const Box box = addText(m_drawing, line, place * unit,
                            {.height = height * unit,
                             .ink = ink,
                             .align = style.align,
                             .widest = style.widest * unit,
                             .stretch = std::max(stretch() * share * fullHeight / height, leastStretch)});
    if (const Box plate = box.grown(6 * unit); m_backing != 0) {
        m_drawing.clearAway({plate, *m_firstTextStroke});
        m_drawing.add(cornersOf(plate), true, {}, Ink{0, m_backing, false}.faded(style.opacity));
    }
    return {box.min / unit, box.max / unit};
}

void Page::write(std::string_view text, Vec place, const Style &style)
{
    if (text.empty())
        return;
    const Box box = drawLine(text, place, style);
    m_marks.push_back({Mark::Type::Text, box, std::string(text), box.size().y});
}

void Page::writeIfClear(std::string_view text, Vec place, const Style &style)
{
    const Vec size(std::min(widthOf(text, style.height), style.widest), m_room.heightOf(style.height));
    const Vec centre = place + Vec(size.x * (1 - static_cast<int>(style.align)) / 2, 0);
    if (isClear(boxAround(centre, size + 0.4 * size.y)))
        write(text, place, style);
}

void Page::writeIn(std::string_view text, const Box &box, const Style &style)
{
    Style fitted = style;
    fitted.widest = box.size().x;
    const std::vector<std::string> lines = linesOf(text, fitted);
    const double pitch = m_room.pitchOf(style.height);
    Vec place(box.min.x + box.size().x * static_cast<int>(style.align) / 2,
              box.centre().y - pitch * (static_cast<double>(lines.size()) - 1) / 2);
    Mark whole{.text = std::string(text), .height = infinity};
    for (const std::string &line : lines) {
        const Box drawn = drawLine(line, place, fitted);
        whole.box.add(drawn);
        whole.height = std::min(whole.height, drawn.size().y);
        place.y += pitch;
    }
    if (!lines.empty())
        m_marks.push_back(std::move(whole));
}

void Page::writeNear(std::string_view text, double y, const Style &style)
{
    constexpr double detour = 500; // How far a text may move, in view units, to keep off an avoided box.
    if (text.empty())
        return;
    const Box &safe = m_room.safe;
    const double pitch = m_room.pitchOf(style.height);
    Box best;
    double leastCost = infinity;
    // Try the whole width first, and then the width between the touch buttons.
    for (const Box &span : {safe.grown(-m_room.margin()), m_room.spanBetween(safe.centre().y, safe.max.y)}) {
        Style fitted = style;
        fitted.widest = std::min(span.size().x, style.widest * m_room.zoom());
        if (leastCost == 0 || fitted.widest < 8 * m_room.heightOf(style.height))
            continue;
        // Half of the gap between two lines may be shared with a neighbour.
        const Vec size = sizeOf(text, fitted) - Vec(0, (pitch - m_room.heightOf(style.height)) / 2);
        const int steps = static_cast<int>(3 * safe.size().y / pitch);
        for (int step = -steps; step <= steps; ++step) {
            const double shift = step * pitch / 3;
            const Box box = boxAround({span.centre().x, y + shift}, size);
            if (std::abs(shift) >= leastCost || !isClear(box))
                continue;
            if (const double cost = std::abs(shift) + detour * countTouching(m_avoided, box); cost < leastCost) {
                leastCost = cost;
                best = boxAround(box.centre(), {fitted.widest, size.y});
            }
        }
    }
    if (best.isEmpty())
        return;
    Style shown = style;
    shown.widest = best.size().x;
    const bool fades = countTouching(m_showingThrough, boxAround(best.centre(), sizeOf(text, shown))) > 0;
    shown.opacity = std::min(style.opacity, fades ? 0.4 : 1);
    const Colour backing = std::exchange(m_backing, fades ? 0 : m_backing);
    writeIn(text, best, shown);
    m_backing = backing;
}

bool Page::isClear(const Box &box) const
{
    const auto meets = [&box](const Mark &mark) { return mark.box.touches(box); };
    return m_room.safe.encloses(box) && countTouching(m_room.covered, box) == 0 && std::ranges::none_of(m_marks, meets);
}

void Page::rule(Vec from, Vec to, double opacity)
{
    m_drawing.addLine(from * m_room.unit, to * m_room.unit, m_ink.faded(opacity));
}

void Page::trace(std::span<const Vec> points, bool closed, const Ink &ink, Vec place, double size)
{
    m_drawing.add(points, closed, {{size * m_room.unit, 0}, place * m_room.unit}, ink);
}

void Page::stamp(std::span<const FlatPath> picture, Vec place, double size)
{
    m_drawing.addPaths(picture, Transform::of(place * m_room.unit, size * m_room.unit, 0), m_ink, 0.85);
}

void Page::bar(const Box &box, double share)
{
    addBar(m_drawing, {box.min * m_room.unit, box.max * m_room.unit}, share, m_ink.line);
    mark(Mark::Type::Instrument, box);
}

} // namespace sw
