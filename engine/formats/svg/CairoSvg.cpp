#include "engine/formats/svg/CairoSvg.h"

#include "engine/qt/QtGeometry.h"

#include <QColor>
#include <QHash>
#include <QTransform>
#include <QXmlStreamReader>

#include <deque>

namespace sw {
namespace {

constexpr double mostCurvePoints = 2'000'000;

struct Element {
    QString name;
    QXmlStreamAttributes attributes;
    std::vector<const Element *> children;

    /// Cairo 1.16 writes properties into a style, and later versions as attributes.
    QStringView value(const char *key) const
    {
        const QLatin1String wanted(key);
        for (const QStringView declaration : attributes.value("style").tokenize(u';')) {
            if (const qsizetype colon = declaration.indexOf(u':');
                colon > 0 && declaration.first(colon).trimmed() == wanted)
                return declaration.sliced(colon + 1);
        }
        return attributes.value(wanted);
    }

    double number(const char *key, double standard) const
    {
        return value(key).isEmpty() ? standard : value(key).toDouble();
    }
};

/// The arguments of `matrix(...)` or `rgb(...)`.
std::vector<double> argumentsOf(QStringView call, std::size_t count)
{
    std::vector<double> numbers;
    for (const QStringView word : call.mid(call.indexOf(u'(') + 1).tokenize(u','))
        numbers.push_back(word.toString().remove(u'%').remove(u')').toDouble());
    numbers.resize(count);
    return numbers;
}

QTransform transformOf(const Element &element)
{
    if (!element.value("transform").startsWith(u"matrix"))
        return {};
    const std::vector<double> m = argumentsOf(element.value("transform"), 6);
    return {m[0], m[1], m[2], m[3], m[4], m[5]};
}

void addCurve(Trace &trace, const std::array<Vec, 4> &p, int steps)
{
    for (int step = 1; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const double s = 1 - t;
        trace.add(p[0] * (s * s * s) + p[1] * (3 * s * s * t) + p[2] * (3 * s * t * t) + p[3] * (t * t * t), false);
    }
}

/// Cairo writes only M, L, C and Z, with a blank after each word. Each subpath starts as a copy of `blank`.
Tracing flatten(QStringView data, const QTransform &transform, const Trace &blank, int curveSteps)
{
    const QList<QStringView> words = data.split(u' ', Qt::SkipEmptyParts);
    qsizetype at = 0;
    const auto point = [&] {
        at += 2;
        return toVec(transform.map(QPointF(words.value(at - 2).toDouble(), words.value(at - 1).toDouble())));
    };
    Tracing traces;
    for (QChar previous; at < words.size();) {
        const QChar command = words[at++].front();
        if (command == u'M' || traces.empty()) {
            traces.push_back(blank);
            traces.back().add(point(), false);
        } else if (Trace &trace = traces.back(); command == u'C') {
            addCurve(trace, {trace.path.points.back(), point(), point(), point()}, curveSteps);
        } else {
            // Where two straight lines meet, however slight the turn, someone put a vertex.
            trace.corners.back() = previous != u'C';
            trace.add(command == u'Z' ? trace.path.points.front() : point(), false);
        }
        previous = command;
    }
    std::erase_if(traces, [](const Trace &trace) {
        const auto isWild = [](Vec each) { return !(std::abs(each.x) < 1e100 && std::abs(each.y) < 1e100); };
        return std::ranges::any_of(trace.path.points, isWild) || trace.corners.size() < 2;
    });
    return traces;
}

class Reader
{
public:
    Tracing traces;
    bool isCut = false;

    explicit Reader(const QByteArray &xml)
        : m_curveSteps(
              static_cast<int>(std::clamp(mostCurvePoints / static_cast<double>(xml.count(" C ") + 1), 1.0, 48.0)))
    {
        std::vector<Element *> open{&m_elements.emplace_back()};
        for (QXmlStreamReader reader(xml); !reader.atEnd(); reader.readNext()) {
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
        for (const Element *root : m_elements.front().children)
            draw(*root, {});
    }

private:
    struct State {
        QTransform transform;
        Box clip{Vec(-infinity), Vec(infinity)};
        double opacity = 1;
    };

    /// By `#id` or `url(#id)`.
    const Element *find(QStringView reference) const
    {
        return m_byId.value(reference.mid(reference.indexOf(u'#') + 1).toString().remove(u')'));
    }

    void draw(const Element &element, State state)
    {
        state.transform = transformOf(element) * state.transform;
        // The clips that Cairo writes as `rect` are the edges of its own surfaces.
        if (const Element *clip = find(element.value("clip-path")); clip && !clip->children.empty()) {
            for (const Trace &trace : flatten(clip->children.front()->value("d"), state.transform, {}, 1))
                state.clip = state.clip.intersected(trace.path.bounds());
        }
        // A group's opacity is written as a mask of one translucent rectangle.
        if (const Element *mask = find(element.value("mask"))) {
            while (!mask->children.empty())
                mask = mask->children.front();
            state.opacity *= mask->number("fill-opacity", 1);
        }
        if (element.name == "path") {
            drawPath(element, state);
        } else if (const Element *used = element.name == "use" ? find(element.value("xlink:href")) : nullptr) {
            draw(*used, state);
        } else if (element.name == "g" || element.name == "svg") {
            for (const Element *child : element.children)
                draw(*child, state);
        }
    }

    void drawPath(const Element &element, const State &state)
    {
        Trace blank{{.colour = paintOf(element.value("stroke"), state.opacity * element.number("stroke-opacity", 1)),
                     .fill = paintOf(element.value("fill"), state.opacity * element.number("fill-opacity", 1))}};
        blank.path.closed = blank.path.fill.has_value();
        if (blank.path.colour) {
            blank.width = element.number("stroke-width", 1) * std::sqrt(std::abs(state.transform.determinant()));
            blank.hasCaps = element.value("stroke-linecap") != u"butt";
        } else if (!blank.path.fill) {
            return;
        }
        for (Trace &trace : flatten(element.value("d"), state.transform, blank, m_curveSteps)) {
            const Box box = trace.path.bounds();
            isCut = isCut || !state.clip.grown(length(box.size()) / 100).encloses(box);
            trace.layer = traces.size();
            traces.push_back(std::move(trace));
        }
    }

    /// A gradient counts as its most opaque stop. None if it cannot be seen.
    std::optional<Colour> paintOf(QStringView paint, double opacity) const
    {
        if (const Element *gradient = paint.startsWith(u"url") ? find(paint) : nullptr) {
            const auto opacityOf = [](const Element *stop) { return stop->number("stop-opacity", 1); };
            const auto stop = std::ranges::max_element(gradient->children, {}, opacityOf);
            return stop == gradient->children.end() ? std::nullopt
                                                    : paintOf((*stop)->value("stop-color"), opacity * opacityOf(*stop));
        }
        if (!paint.startsWith(u"rgb") || opacity <= 0)
            return {};
        const std::vector<double> percent = argumentsOf(paint, 3);
        const auto byte = [](double share) { return static_cast<int>(std::lround(255 * share)); };
        return qRgba(byte(percent[0] / 100), byte(percent[1] / 100), byte(percent[2] / 100), byte(opacity));
    }

    int m_curveSteps;
    std::deque<Element> m_elements;
    QHash<QString, const Element *> m_byId;
};

} // namespace

Tracing readCairoSvg(const QByteArray &xml, bool &isCut)
{
    Reader reader(xml);
    isCut = reader.isCut;
    return std::move(reader.traces);
}

} // namespace sw
