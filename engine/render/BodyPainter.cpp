#include "engine/render/BodyPainter.h"

#include "engine/render/StrokeFont.h"

#include <numbers>

namespace sw {
namespace {

constexpr double lineSpacing = 1.6; ///< In heights of the text.

std::int64_t stepsToDraw(const Figure &figure, double pixels, const Ink &ink)
{
    // The estimates are capped, because the visible part of an edge or a fill is no larger than the view.
    const auto points = static_cast<double>(figure.points);
    const double side = std::min(2 * figure.reach * pixels, 1000.0);
    const double fills =
        figure.hasFills || ink.fill != 0 ? static_cast<double>(figure.areas) * (50 + side * side / 40) : 0;
    return static_cast<std::int64_t>(points + std::min(figure.outline * pixels, 1000 * points) + fills);
}

const RuleText *ruleTextOf(const Body &body)
{
    return body.details ? body.details->findRuleText() : nullptr;
}

} // namespace

/// Until the tick after an edit, a body may still be marked as a text though its kind no longer has one.
bool BodyPainter::showsText(const Body &body) const
{
    return body.has(Property::BodyText) && (ruleTextOf(body) || m_config.traitsOf(body).text);
}

double BodyPainter::reachOf(const Body &body) const
{
    if (showsText(body)) {
        // This bound assumes that no letter is wider than twice its height, and no number has more digits than this. A
        // translation may be longer than its pattern, but most letters are much narrower than the bound.
        constexpr std::size_t longestNumber = 16;
        const RuleText *set = ruleTextOf(body);
        const CompiledText *stated = m_config.traitsOf(body).text.get();
        const std::size_t letters = set ? set->pattern.size() + longestNumber * set->values.size()
                                        : stated->pattern.size() + longestNumber * stated->formulas.size();
        return body.size * static_cast<double>(letters + 1);
    }
    // A frame's points lie in the square of -1 to 1.
    return body.has(Property::FrameShapes) ? std::numbers::sqrt2 * body.size : m_config.reachOf(body);
}

std::string BodyPainter::textOf(const Body &body)
{
    if (const RuleText *set = ruleTextOf(body))
        return set->filledIn();
    const CompiledText &stated = *m_config.traitsOf(body).text;
    if (stated.formulas.empty())
        return RuleText{stated.pattern}.filledIn();
    if (!m_probe)
        m_probe = std::make_unique<Probe>(m_world, m_config);
    // Until the tick after an edit, a body's own traits still use the old project's indices for counters and kinds. So
    // compile its text again.
    const KindTable &kinds = m_config.kinds();
    if (body.details && body.details->traits && m_world.followed.get() != &kinds.project())
        return m_probe->valueOf(compileText(stated.pattern, kinds.names()), body).filledIn();
    return m_probe->valueOf(stated, body).filledIn();
}

std::int64_t BodyPainter::draw(Drawing &drawing, const Body &body, Vec position, double size, const Ink &ink,
                               double opacity, double pixelsPerUnit)
{
    const Traits &traits = m_config.traitsOf(body);
    opacity = std::min(opacity, 1.0) * traits[Property::Opacity];
    if (opacity <= 0)
        return 0;
    const double angle = body.angleAt(m_time);
    const double pixels = size * pixelsPerUnit;
    if (showsText(body)) {
        const std::string text = textOf(body);
        // A halo would blur small letters.
        addBodyText(drawing, text, position, size, angle, Ink{.line = ink.line, .glows = pixels >= 20}.faded(opacity));
        return std::ssize(text) * static_cast<std::int64_t>(6 + std::min(3 * pixels, 3000.0));
    }
    const Transform place = Transform::of(position, size, angle);
    if (const Animation animation = animationOf(body, m_config); !animation.frames.empty()) {
        const double seconds = (body.age - 1 + m_time) / ticksPerSecond;
        const std::span<const FlatPath> picture = m_animator.pictureAt(animation, seconds, ink);
        drawing.addPaths(picture, place, ink, opacity);
        std::int64_t steps = stepsToDraw(*m_config.findFigure(animation.frames.front()), pixels, ink);
        for (const FlatPath &path : picture)
            steps += std::ssize(path.points);
        return steps;
    }
    const Figure &figure = m_config.figureOf(body);
    drawing.addPaths(figure.picture, place, ink, opacity);
    return stepsToDraw(figure, pixels, ink);
}

Box addBodyText(Drawing &drawing, std::string_view text, Vec centre, double height, double angle, const Ink &ink)
{
    const Rotation turn = Rotation::of(angle);
    Vec offset(0, -lineSpacing * height * static_cast<double>(std::ranges::count(text, '\n')) / 2);
    Box box;
    for (std::size_t start = 0; start <= text.size(); offset.y += lineSpacing * height) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const Vec half =
            addText(drawing, line, centre + turn(offset), {.height = height, .ink = ink, .angle = angle}).size() / 2.0;
        box.add(centre + offset - half);
        box.add(centre + offset + half);
        start += line.size() + 1;
    }
    return box;
}

} // namespace sw
