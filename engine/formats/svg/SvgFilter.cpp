#include "engine/formats/svg/SvgFilter.h"

#include "engine/formats/svg/Crossings.h"
#include "engine/formats/svg/Omissions.h"
#include "engine/formats/svg/SvgLoad.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sw {
namespace {

/// Every other element is left out, with all that is in it.
const QSet<QString> keptElements{"svg",     "g",    "a",     "defs",    "symbol",         "switch",        "use",
                                 "style",   "path", "line",  "polygon", "polyline",       "rect",          "circle",
                                 "ellipse", "text", "tspan", "stop",    "linearGradient", "radialGradient"};

/// librsvg 2.54 passes over a colour function that it does not know, so a line that has no other colour would vanish.
/// It also opens `data:` addresses, whose content the limits would not count.
QString plainStyle(QString css)
{
    static const QRegularExpression withFallback(
        R"(\b(?|var\([^(),]{0,200}+,|light-dark\()((?:[^(),]|\([^()]{0,200}+\)){1,200}+)(?:[^()]|\([^()]{0,200}+\)){0,200}+\))");
    static const QRegularExpression unknown(
        R"(\b(fill|stroke|color)\s*+:\s*+(var|color-mix|(ok)?lab|(ok)?lch)\(([^()]|\([^()]{0,200}+\)){0,200}+\))");
    return css.replace(withFallback, "\\1").replace(unknown, "\\1:gray").replace("data:", "none:", Qt::CaseInsensitive);
}

/// Properties that would be drawn in pixels, or cut a line into any number of pieces.
const QStringList droppedProperties{"filter", "mix-blend-mode", "stroke-dasharray"};

QString withoutDroppedProperties(QString css)
{
    static const QRegularExpression dropped(R"((?<![\w.#-])()" + droppedProperties.join(u'|') + R"()\s*+:)",
                                            QRegularExpression::CaseInsensitiveOption);
    return css.replace(dropped, "dropped:");
}

class Filter
{
public:
    Filter(const QByteArray &bytes, Problems &problems) : m_reader(bytes), m_problems(problems)
    {
        // Snippets from web pages use prefixes that they never declare.
        m_reader.setNamespaceProcessing(false);
    }

    QByteArray run()
    {
        while (!m_reader.atEnd() && !m_load.isPastALimit()) {
            m_reader.readNext();
            if (m_reader.isStartElement())
                open();
            else if (m_reader.isEndElement())
                close();
            else if (m_reader.isCharacters() && !m_open.empty())
                addText();
            else if (m_reader.processingInstructionTarget() == u"xml-stylesheet")
                m_omissions.add("xml-stylesheet");
        }
        if (m_reader.hasError())
            m_problems.push_back(
                {problem::syntax,
                 {},
                 {static_cast<double>(m_reader.lineNumber()), static_cast<double>(m_reader.columnNumber()),
                  m_reader.errorString().toStdString()}});
        else if (m_xml.isEmpty())
            m_problems.push_back({problem::notSvg});
        else if (const std::optional<Problem> excess = m_load.excess())
            m_problems.push_back(*excess);
        m_omissions.report(m_problems);
        return m_xml;
    }

private:
    QString elementName() const { return m_reader.qualifiedName().toString().section(u':', -1); }

    void open()
    {
        const QString name = elementName();
        const QXmlStreamAttributes attributes = m_reader.attributes();
        const QString id = attributes.value("id").toString();
        const bool isRoot = m_open.empty();
        if (isRoot ? name != "svg" : !keptElements.contains(name)) {
            drop(name, id);
            return;
        }
        m_open.push_back(name);
        m_load.open(id);
        m_writer.writeStartElement(name);
        if (isRoot)
            m_writer.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        const QString target =
            attributes.value(attributes.hasAttribute("href") ? "href" : "xlink:href").toString().trimmed();
        if (target.startsWith(u'#') && name != "a") {
            m_writer.writeAttribute("href", target);
            m_load.use(target.sliced(1));
        } else if (name == "use" && !target.isEmpty()) {
            m_omissions.add("use href");
        }
        // Without a size of its own, the page is just the view box.
        const bool dropsSize =
            isRoot && attributes.hasAttribute("viewBox") && attributes.value("preserveAspectRatio") != u"none";
        for (const QXmlStreamAttribute &attribute : attributes) {
            const QString key = attribute.qualifiedName().toString();
            if ((!key.contains(u':') || key == "xml:space") && key != "xmlns" && key != "href" &&
                !(dropsSize && (key == "width" || key == "height")))
                copy(key, attribute.value().toString());
        }
    }

    void copy(const QString &key, QString value)
    {
        m_load.addCharacters(value.size());
        if (m_load.isPastALimit())
            return;
        if (value.contains(u'('))
            value = plainStyle(key + u':' + value).section(u':', 1);
        m_omissions.noteAttribute(m_open.back(), key, value);
        if (key == "d" || key == "points")
            m_load.addCrossings(estimateCrossings(value.toLatin1()));
        if (!droppedProperties.contains(key))
            m_writer.writeAttribute(key, key == "style" ? withoutDroppedProperties(value) : value);
    }

    /// A pattern or a clip is drawn once for each element that refers to it, which the limits cannot count. So a
    /// pattern becomes a plain paint, and of clips only a single rectangle is kept, as programs put one round a frame.
    void drop(const QString &name, const QString &id)
    {
        const QXmlStreamAttributes own = m_reader.attributes();
        QXmlStreamAttributes rectangle;
        int parts = 0;
        for (int depth = 1; depth > 0 && !m_reader.atEnd();) {
            m_reader.readNext();
            depth += m_reader.isStartElement() ? 1 : (m_reader.isEndElement() ? -1 : 0);
            if (m_reader.isStartElement() && ++parts == 1 && elementName() == "rect")
                rectangle = m_reader.attributes();
        }
        if (m_open.empty())
            return;
        if (name == "pattern")
            writeStandIn("linearGradient", own, "stop", {});
        else if (name == "clipPath" && parts == 1 && !rectangle.isEmpty())
            writeStandIn(name, own, "rect", rectangle);
        else if (m_open.back() != "switch") // What follows there stands in for it.
            m_omissions.noteDropped(name, id);
    }

    void writeStandIn(const QString &name, const QXmlStreamAttributes &own, const QString &child,
                      const QXmlStreamAttributes &ofChild)
    {
        for (const auto &[element, attributes] : {std::pair(name, own), std::pair(child, ofChild)}) {
            m_open.push_back(element);
            m_load.open({});
            m_writer.writeStartElement(element);
            for (const char *key : {"id", "x", "y", "width", "height", "transform", "clipPathUnits"}) {
                if (attributes.hasAttribute(key))
                    copy(key, attributes.value(key).toString());
            }
        }
        m_writer.writeAttribute("stop-color", "gray");
        close();
        close();
    }

    void close()
    {
        if (m_open.takeLast() == "style") {
            const QString css = plainStyle(std::exchange(m_css, {}));
            m_omissions.noteStyle(css);
            m_writer.writeCharacters(withoutDroppedProperties(css));
        }
        m_writer.writeEndElement();
        m_load.close();
    }

    void addText()
    {
        const QString text = m_reader.text().toString();
        if (m_open.back() == "style") {
            m_load.addCharacters(text.size());
            m_load.addStyleRules(text.count(u'{') + text.count(u','));
            m_css += text;
        } else if (m_open.contains("text")) {
            m_load.addLetters(text.size());
            m_writer.writeCharacters(text);
        }
    }

    QByteArray m_xml;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer{&m_xml};
    Problems &m_problems;
    SvgLoad m_load;
    Omissions m_omissions;
    QStringList m_open;
    QString m_css; ///< Of the style element that is open.
};

} // namespace

QByteArray filterSvg(const QByteArray &bytes, Problems &problems)
{
    // Pasted text often starts with a blank line, which XML does not allow before its declaration.
    const QByteArray trimmed = bytes.trimmed();
    if (trimmed.isEmpty()) {
        problems.push_back({problem::empty});
        return {};
    }
    return Filter(trimmed.startsWith("<?xml") ? trimmed : bytes, problems).run();
}

} // namespace sw
