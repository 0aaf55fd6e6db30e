#include "engine/formats/svg/SvgFilter.h"

#include "engine/content/ValueText.h"
#include "engine/formats/svg/SvgLoad.h"
#include "engine/qt/QtText.h"

#include <QRectF>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace sw {
namespace {

/// Every other element is left out, with all that is in it.
const QSet<QString> keptElements{"svg",     "g",        "a",    "defs", "symbol", "switch",  "use",  "style", "path",
                                 "polygon", "polyline", "line", "rect", "circle", "ellipse", "text", "tspan"};
const QSet<QString> droppedAttributes{"filter", "mask", "clip-path", "requiredExtensions", "requiredFeatures", "base"};

/// Only whether something is painted matters, and Qt Svg takes a colour that it does not know for none. So gradients,
/// patterns and the newer ways to write a colour all become black, or none if they are wholly transparent.
QString plainPaint(QString style)
{
    static const QRegularExpression clear(
        R"(\b((rgba|hsla)\([^()]{0,80},|\w{3,5}\([^()]{0,80}/)\s*0(\.0*)?%?\s*\)|(^|(?<=:))\s*(#[[:xdigit:]]{6}00|transparent)\b)");
    static const QRegularExpression fancy(
        R"(\b(url|rgba?|hsla?|hwb|color|(ok)?lab|(ok)?lch|var)\(([^()]|\([^()]*\)){0,200}+\)|(^|(?<=:))\s*#([[:xdigit:]]{8}|[[:xdigit:]]{4})\b)");
    // Newer versions of Qt draw a translucent group into a picture of its own, where its outlines would be lost.
    static const QRegularExpression translucent(R"((?<![\w-])opacity\s*:\s*0?\.0*[1-9]\d*)");
    return style.replace(clear, "none").replace(fancy, "black").replace(translucent, "opacity:1");
}

QRectF viewBoxOf(const QXmlStreamAttributes &attributes)
{
    const QStringList numbers = attributes.value("viewBox").toString().replace(u',', u' ').simplified().split(u' ');
    if (numbers.size() != 4)
        return {};
    return {numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble(), numbers[3].toDouble()};
}

/// What places a view box in an element's rectangle, centred and with its proportions kept.
QString placement(const QXmlStreamAttributes &attributes, const QRectF &viewBox)
{
    const auto number = [&attributes](const char *name) {
        return attributes.value(name).toString().remove("px").toDouble();
    };
    const QRectF place(number("x"), number("y"), number("width"), number("height"));
    const bool scales = viewBox.isValid() && place.isValid();
    const double scale = scales ? std::min(place.width() / viewBox.width(), place.height() / viewBox.height()) : 1;
    const QPointF shift = scales ? place.center() - viewBox.center() * scale : place.topLeft() - viewBox.topLeft();
    const std::string matrix =
        numberText(scale) + " 0 0 " + numberText(scale) + ' ' + numberText(shift.x()) + ' ' + numberText(shift.y());
    return attributes.value("transform").toString() + QString::fromStdString(" matrix(" + matrix + ')');
}

class Filter
{
public:
    Filter(const QByteArray &bytes, Problems &problems) : m_reader(bytes), m_problems(problems)
    {
        // Snippets from web pages use prefixes that they never declare.
        m_reader.setNamespaceProcessing(false);
    }

    FilteredSvg run()
    {
        while (!m_reader.atEnd() && !m_load.isPastALimit()) {
            m_reader.readNext();
            if (m_reader.isStartElement())
                open();
            else if (m_reader.isEndElement())
                close();
            else if (m_reader.isCharacters() && !m_open.empty())
                addText();
        }
        if (m_reader.hasError())
            m_problems.push_back(
                {ProblemCode::Syntax,
                 {},
                 {static_cast<double>(m_reader.lineNumber()), static_cast<double>(m_reader.columnNumber()),
                  m_reader.errorString().toStdString()}});
        else if (m_result.xml.isEmpty())
            m_problems.push_back({ProblemCode::NotSvg});
        else if (const std::optional<Problem> excess = m_load.excess())
            m_problems.push_back(*excess);
        if (m_hasPictures)
            m_problems.push_back({ProblemCode::PicturesLeftOut});
        if (m_hasClips)
            m_problems.push_back({ProblemCode::ClipsIgnored});
        return m_result;
    }

private:
    void open()
    {
        const QString name = m_reader.qualifiedName().toString().remove("svg:");
        const QXmlStreamAttributes attributes = m_reader.attributes();
        const bool isRoot = m_open.empty();
        const bool isBackdrop =
            name == "rect" && attributes.value("width") == u"100%" && attributes.value("height") == u"100%";
        if (!keptElements.contains(name) || isBackdrop || (isRoot && name != "svg")) {
            m_hasPictures = m_hasPictures || name == "image";
            skip(name == "clipPath" || name == "mask");
            return;
        }
        m_open.push_back(name);
        m_load.open(attributes.value("id").toString());
        const QString target =
            (attributes.hasAttribute("href") ? attributes.value("href") : attributes.value("xlink:href"))
                .toString()
                .trimmed();
        QString transform;
        if (isRoot)
            m_result.statesCanvas = viewBoxOf(attributes).isValid() ||
                                    (attributes.hasAttribute("width") && attributes.hasAttribute("height"));
        else if (name == "svg")
            transform = placement(attributes, viewBoxOf(attributes));
        else if (name == "symbol")
            m_symbols[u'#' + attributes.value("id").toString()] = viewBoxOf(attributes);
        else if (name == "use")
            transform = placement(attributes, m_symbols.value(target));

        if (name == "symbol")
            m_writer.writeStartElement("defs");
        m_writer.writeStartElement(!isRoot && (name == "svg" || name == "symbol" || name == "a") ? "g" : name);
        if (isRoot)
            m_writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        if (name == "use" && target.startsWith(u'#')) {
            m_writer.writeAttribute("xlink:href", target);
            m_load.use(target.sliced(1));
        }
        if (!transform.isEmpty())
            m_writer.writeAttribute("transform", transform);
        if (name == "style")
            m_writer.writeAttribute("type", "text/css");
        else
            copy(attributes, !transform.isEmpty());
    }

    /// A clip that is only rectangles is a page or a frame, and losing it changes little.
    void skip(bool clips)
    {
        for (int depth = 1; depth > 0 && !m_reader.atEnd();) {
            m_reader.readNext();
            depth += m_reader.isStartElement() ? 1 : (m_reader.isEndElement() ? -1 : 0);
            m_hasClips =
                m_hasClips || (clips && m_reader.isStartElement() && !m_reader.qualifiedName().endsWith(u"rect"));
        }
    }

    void copy(const QXmlStreamAttributes &attributes, bool isPlaced)
    {
        for (const QXmlStreamAttribute &attribute : attributes) {
            const QString key = attribute.qualifiedName().toString();
            const bool places = key == "x" || key == "y" || key == "transform";
            if (key.contains(u':') || key == "xmlns" || key == "href" || droppedAttributes.contains(key) ||
                (places && isPlaced) || (key == "opacity" && attribute.value().toDouble() > 0))
                continue;
            m_load.addCharacters(attribute.value().size());
            const bool paints = key == "fill" || key == "stroke" || key == "style" || key == "color";
            if (!m_load.isPastALimit())
                m_writer.writeAttribute(key, paints ? plainPaint(attribute.value().toString())
                                                    : attribute.value().toString());
        }
    }

    void close()
    {
        m_writer.writeEndElement();
        if (m_open.takeLast() == "symbol")
            m_writer.writeEndElement();
        m_load.close();
    }

    void addText()
    {
        const QString text = m_reader.text().toString();
        if (m_open.back() == "style") {
            m_load.addCharacters(text.size());
            m_load.addStyleRules(text.count(u'{') + text.count(u','));
            m_writer.writeCharacters(plainPaint(text));
        } else if (m_open.back() == "text" || m_open.back() == "tspan") {
            m_load.addLetters(text.size());
            m_writer.writeCharacters(text);
        }
    }

    FilteredSvg m_result;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer{&m_result.xml};
    Problems &m_problems;
    SvgLoad m_load;
    QStringList m_open;
    QHash<QString, QRectF> m_symbols; ///< Their view boxes, by `#id`.
    bool m_hasPictures = false;
    bool m_hasClips = false;
};

} // namespace

FilteredSvg filterSvg(const QByteArray &bytes, Problems &problems)
{
    // Pasted text often starts with a blank line, which XML does not allow before its declaration.
    const QByteArray trimmed = bytes.trimmed();
    if (trimmed.isEmpty()) {
        problems.push_back({ProblemCode::Empty});
        return {};
    }
    return Filter(trimmed.startsWith("<?xml") ? trimmed : bytes, problems).run();
}

} // namespace sw
