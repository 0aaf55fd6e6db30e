#include "engine/render/Animator.h"

#include "engine/content/Holes.h"
#include "engine/render/Morph.h"

namespace sw {
namespace {

/// The number of steps from one frame to the next. That gives a new step in every tick for frames up to four seconds
/// apart.
constexpr std::size_t blendSteps = 240;

/// Estimates the cost of one blend. Cutting out holes, and lines that a fill covers, may test every edge against every
/// other, so that cost is quadratic.
std::int64_t stepsToBlend(const Figure &from, const Figure &to)
{
    const auto needsCutting = [](const Figure &figure) {
        return hasHoles(figure.shape->paths) || (figure.hasFills && figure.shape->paths.size() > 1);
    };
    const auto points = static_cast<std::int64_t>(from.points + to.points);
    return 100 + 10 * points + (needsCutting(from) || needsCutting(to) ? points * points / 8 : 0);
}

} // namespace

Animation animationOf(const Traits &traits, const LevelConfig &config)
{
    if (!traits.has(Property::FrameShapes))
        return {};
    return {config.kinds().names().shapesWithCode(static_cast<NameCode>(traits[Property::FrameShapes])),
            traits[Property::FrameSeconds], traits.has(Property::Blend)};
}

Animation animationOf(const Body &body, const LevelConfig &config)
{
    Animation animation = animationOf(config.traitsOf(body), config);
    // A body holds its own copy of this flag, which may differ from its kind's.
    animation.blends = body.has(Property::Blend);
    return animation;
}

std::span<const FlatPath> Animator::pictureAt(const Animation &animation, double seconds, const Ink &ink)
{
    const std::size_t count = animation.frames.size();
    const double loops = std::max(seconds, 0.0) / animation.seconds;
    const auto steps =
        static_cast<std::size_t>(std::lround((loops - std::floor(loops)) * static_cast<double>(count * blendSteps)));
    const std::size_t step = steps % blendSteps;
    const Figure &from = *m_config.findFigure(animation.frames[steps / blendSteps % count]);
    const Figure &to = *m_config.findFigure(animation.frames[(steps / blendSteps + 1) % count]);
    if (!animation.blends || step == 0 || &from == &to)
        return from.picture;

    m_blends.resize(blendSteps);
    Blend &kept = m_blends[step];
    if (kept.from == &from && kept.to == &to && kept.line == ink.line && kept.fill == ink.fill)
        return kept.picture;
    const double share = static_cast<double>(step) / blendSteps;
    if (!m_budget.spend(stepsToBlend(from, to)))
        return (share < 0.5 ? from : to).picture;
    kept = {&from, &to, ink.line, ink.fill,
            flattened(morph(from.shape->paths, to.shape->paths, share, ink.line, ink.fill))};
    return kept.picture;
}

} // namespace sw
