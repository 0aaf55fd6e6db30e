#include "engine/formats/svg/CairoSvg.h"

#include "engine/formats/svg/Gradients.h"
#include "engine/formats/svg/SvgStyles.h"
#include "engine/formats/tracing/Contours.h"
#include "engine/qt/QtGeometry.h"

#include <QColor>
#include <QHash>
#include <QTransform>
#include <QXmlStreamReader>

#include <deque>

namespace sw {
namespace {

constexpr double mostCurvePoints = 2'000'000;
constexpr double curveError = 1e-4; ///< The tolerance for flattening curves, where the view is [-1..1].

void addCurve(Path &path, const std::array<Vec, 4> &p, double mostSteps)
{
    const double bend = std::max(length(p[0] - p[1] * 2.0 + p[2]), length(p[1] - p[2] * 2.0 + p[3]));
    // An even number of steps puts a point in the middle of a symmetric curve.
    const int steps = 2 * static_cast<int>(std::min(std::sqrt(0.75 * bend / curveError), mostSteps) / 2 + 1);
    for (int step = 1; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const double s = 1 - t;
        path.points.push_back(p[0] * (s * s * s) + p[1] * (3 * s * s * t) + p[2] * (3 * s * t * t) +
                              p[3] * (t * t * t));
    }
}

/// Cairo writes only M, L, C and Z, with a blank after each word.
std::vector<Path> flatten(QStringView data, const QTransform &transform, double mostSteps)
{
    const QList<QStringView> words = data.split(u' ', Qt::SkipEmptyParts);
    qsizetype at = 0;
    const auto point = [&] {
        at += 2;
        const Vec mapped =
            toVec(transform.map(QPointF(words.value(at - 2).toDouble(), words.value(at - 1).toDouble())));
        return std::isnan(mapped.x + mapped.y) ? Vec(0, 0) : glm::clamp(mapped, -farthestPoint, farthestPoint);
    };
    std::vector<Path> paths;
    while (at < words.size()) {
        const QChar command = words[at++].front();
        if (command == u'M' || paths.empty())
            paths.push_back({{point()}, false});
        else if (Path &path = paths.back(); command == u'C')
            addCurve(path, {path.points.back(), point(), point(), point()}, mostSteps);
        else
            path.points.push_back(command == u'Z' ? path.points.front() : point());
    }
    std::erase_if(paths, [](const Path &path) { return path.points.size() < 2; });
    return paths;
}

class Reader
{
public:
    std::vector<PaintedPath> painted;

    Reader(const RenderedSvg &svg, Budget &budget)
        : m_mostCurveSteps(mostCurvePoints / static_cast<double>(svg.xml.count(" C ") + 1)), m_budget(budget)
    {
        std::vector<CairoElement *> open{&m_elements.emplace_back()};
        for (QXmlStreamReader reader(svg.xml); !reader.atEnd(); reader.readNext()) {
            if (reader.isStartElement()) {
                m_elements.push_back({reader.name().toString(), reader.attributes()});
                open.back()->children.push_back(&m_elements.back());
                open.push_back(&m_elements.back());
                if (reader.attributes().hasAttribute("id"))
                    m_byId[reader.attributes().value("id").toString()] = open.back();
            } else if (reader.isEndElement()) {
                open.pop_back();
            }
        }
        const double scale = 2 / svg.view.size().x;
        State state{QTransform::fromScale(scale, scale).translate(-svg.view.centre().x, -svg.view.centre().y)};
        if (svg.isCutByPage)
            state.clip = std::make_shared<Area>(areaOf(svg.inView(svg.page)));
        for (const CairoElement *root : m_elements.front().children)
            draw(*root, state);
    }

private:
    struct State {
        QTransform transform;
        std::shared_ptr<const Area> clip;
        double opacity = 1;
        std::size_t firstOfGroup = 0;
        bool isDecoration = false;
    };

    /// Finds an element by `#id` or `url(#id)`.
    const CairoElement *find(QStringView reference) const { return m_byId.value(idIn(reference.toString())); }

    void narrow(State &state, const Area &clip)
    {
        state.clip = std::make_shared<Area>(state.clip ? intersection(clip, *state.clip, m_budget) : clip);
    }

    void fade(State &state, double opacity) const
    {
        state.opacity *= opacity;
        if (opacity < nearlyOpaque)
            state.firstOfGroup = painted.size();
    }

    void applyClip(State &state, const CairoElement &clipped, const CairoElement &clip)
    {
        // Ignore the clips that Cairo writes as `rect`. They are only the edges of its own surfaces.
        if (clip.children.empty() || clip.children.front()->name != "path")
            return;
        const CairoElement &path = *clip.children.front();
        const bool isEvenOdd = clipped.value("clip-rule") == u"evenodd" || path.value("clip-rule") == u"evenodd";
        narrow(state, areaInside(flatten(path.value("d"), state.transform, m_mostCurveSteps),
                                 isEvenOdd ? Qt::OddEvenFill : Qt::WindingFill, m_budget));
    }

    /// Cairo writes a group's opacity as a mask that holds one translucent rectangle, and a real mask as an image.
    void applyMask(State &state, const CairoElement &mask, QTransform transform)
    {
        transform = transformOf(mask) * transform;
        if (mask.name == "rect") {
            const double opacity = mask.number("fill-opacity", 1);
            const double hundredths = std::floor(opacity * 100);
            const bool isLabelled = std::abs(opacity - hundredths / 100 - decorationLabel) < 0.9e-6;
            state.isDecoration = state.isDecoration || isLabelled;
            fade(state, isLabelled && hundredths == 99 ? 1 : opacity);
        } else if (const QStringView target = mask.value("xlink:href"); mask.name == "image") {
            const QByteArray png = QByteArray::fromBase64(target.mid(target.indexOf(u',') + 1).toLatin1());
            const Contours contours = contoursOf(QImage::fromData(png, "png"), transform, m_budget);
            narrow(state, contours.area);
            fade(state, contours.opacity);
        } else if (const CairoElement *inner = mask.children.empty() ? find(target) : mask.children.front()) {
            applyMask(state, *inner, transform);
        }
    }

    void draw(const CairoElement &element, State state)
    {
        if (m_budget.isSpent())
            return;
        state.transform = transformOf(element) * state.transform;
        if (const CairoElement *clip = find(element.value("clip-path")))
            applyClip(state, element, *clip);
        if (const CairoElement *mask = find(element.value("mask")))
            applyMask(state, *mask, state.transform);
        if (element.name == "path") {
            drawPath(element, state);
        } else if (const CairoElement *used = element.name == "use" ? find(element.value("xlink:href")) : nullptr) {
            draw(*used, state);
        } else if (element.name == "g" || element.name == "svg") {
            for (const CairoElement *child : element.children)
                draw(*child, state);
        }
    }

    void drawPath(const CairoElement &element, const State &state)
    {
        PaintedPath path{.subpaths = flatten(element.value("d"), state.transform, m_mostCurveSteps),
                         .fill = pigmentOf(element.value("fill"), element.number("fill-opacity", 1), state),
                         .stroke = pigmentOf(element.value("stroke"), element.number("stroke-opacity", 1), state),
                         .fillRule = element.value("fill-rule") == u"evenodd" ? Qt::OddEvenFill : Qt::WindingFill,
                         .clip = state.clip,
                         .firstOfGroup = state.firstOfGroup,
                         .isDecoration = state.isDecoration};
        if (path.stroke)
            path.style = strokeStyleOf(element, std::sqrt(std::abs(state.transform.determinant())));
        if ((path.fill || path.stroke) && !path.subpaths.empty())
            painted.push_back(std::move(path));
    }

    static StrokeStyle strokeStyleOf(const CairoElement &element, double scale)
    {
        StrokeStyle style{.width = std::min(element.number("stroke-width", 1) * scale, farthestPoint),
                          .dashOffset = element.number("stroke-dashoffset", 0) * scale / dashStretch};
        if (const QStringView cap = element.value("stroke-linecap"); cap != u"butt")
            style.cap = cap == u"round" ? Qt::RoundCap : Qt::SquareCap;
        if (const QStringView join = element.value("stroke-linejoin"); join != u"miter")
            style.join = join == u"round" ? Qt::RoundJoin : Qt::BevelJoin;
        for (const double dash : numbersIn(element.value("stroke-dasharray").toString()))
            style.dashes.push_back(dash * scale / dashStretch);
        return style;
    }

    /// Returns nothing if the paint is invisible.
    std::optional<Pigment> pigmentOf(QStringView paint, double opacity, const State &state) const
    {
        const CairoElement *gradient = find(paint);
        const Tint tint = gradient ? meanTintOf(*gradient) : tintOf(paint, paint.startsWith(u"rgb") ? 1 : 0);
        const auto byte = [](double share) { return static_cast<int>(std::lround(255 * std::clamp(share, 0.0, 1.0))); };
        const int alpha = byte(tint.w * opacity * state.opacity);
        if (alpha == 0)
            return {};
        const auto isClear = [](const CairoElement *stop) {
            return stop->number("stop-opacity", 1) < 1 - nearlyOpaque;
        };
        const bool fadesOut = gradient && std::ranges::any_of(gradient->children, isClear);
        return Pigment{.colour = qRgba(byte(tint.x), byte(tint.y), byte(tint.z), alpha),
                       .isOpaque = tint.w * opacity >= nearlyOpaque,
                       .fadesOut = fadesOut,
                       .core = fadesOut ? coreOf(*gradient, state.transform) : nullptr};
    }

    double m_mostCurveSteps;
    Budget &m_budget;
    std::deque<CairoElement> m_elements;
    QHash<QString, const CairoElement *> m_byId;
};

} // namespace

std::vector<PaintedPath> readCairoSvg(const RenderedSvg &svg, Budget &budget)
{
    return svg.xml.isEmpty() ? std::vector<PaintedPath>() : Reader(svg, budget).painted;
}

} // namespace sw
