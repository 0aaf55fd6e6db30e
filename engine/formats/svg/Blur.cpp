#include "engine/formats/svg/Blur.h"

#include "engine/math/Vec.h"

#include <QRegularExpression>

namespace sw {
namespace {

double firstNumberIn(const QString &text)
{
    const std::vector<double> numbers = numbersIn(text);
    return numbers.empty() ? 0 : numbers.front();
}

/// Tracks how much each step of the filter blurs the element's edge. A result that does not contain the edge at all
/// counts as infinitely blurred.
double blurOfSteps(const SvgElement &filter, Omissions &omissions)
{
    QHash<QString, double> results{{"SourceGraphic", 0}, {"SourceAlpha", 0}};
    double last = 0;
    for (const SvgElement *step : filter.children) {
        const auto input = [&](const SvgElement &of, const char *key) {
            return results.value(of.attributes.value(key), last);
        };
        const QString operation = step->attributes.value("operator");
        double blur = input(*step, "in");
        if (step->name == "feGaussianBlur") {
            blur += firstNumberIn(step->attributes.value("stdDeviation"));
        } else if (step->name == "feFlood" || step->name == "feTurbulence") {
            blur = infinity;
        } else if (step->name == "feMerge") {
            blur = infinity;
            for (const SvgElement *node : step->children)
                blur = std::min(blur, input(*node, "in"));
        } else if (step->name == "feBlend" || (step->name == "feComposite" && operation != "out")) {
            blur = std::min(blur, input(*step, "in2"));
        } else if (step->name == "feDisplacementMap" || step->name == "feImage" || step->name == "feTile") {
            omissions.add(step->name);
        }
        last = blur;
        if (step->attributes.contains("result"))
            results[step->attributes["result"]] = blur;
    }
    return std::isfinite(last) ? last : 0;
}

} // namespace

double blurOf(const QString &filter, const SvgTree &tree, Omissions &omissions)
{
    static const QRegularExpression function(R"(\bblur\(([^()]*+)\))");
    if (const SvgElement *steps = tree.find(filter))
        return blurOfSteps(*steps, omissions);
    return firstNumberIn(function.match(filter).captured(1));
}

} // namespace sw
