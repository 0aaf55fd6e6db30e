#include "engine/formats/svg/SvgTree.h"

#include "engine/content/Limits.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sw {
namespace {

/// Only these elements and a filter's steps are kept. Any other is left out, with all its content.
const QSet<QString> keptElements{
    "svg",     "g",        "a",      "defs",   "symbol", "switch",         "use",
    "style",   "path",     "line",   "rect",   "circle", "polygon",        "polyline",
    "ellipse", "text",     "tspan",  "stop",   "mask",   "linearGradient", "radialGradient",
    "filter",  "clipPath", "marker", "pattern"};

QString withoutPrefix(QStringView name)
{
    return name.sliced(name.indexOf(u':') + 1).toString();
}

QMap<QString, QString> attributesOf(const QXmlStreamReader &reader)
{
    QMap<QString, QString> kept;
    for (const QXmlStreamAttribute &attribute : reader.attributes()) {
        const QString key = attribute.qualifiedName().toString();
        // A file may give XLink any prefix, and a plain `href` wins over it.
        if (key.endsWith(":href") && !kept.contains("href"))
            kept["href"] = attribute.value().toString();
        else if ((!key.contains(u':') || key == "xml:space") && key != "xmlns")
            kept[key] = attribute.value().toString();
    }
    return kept;
}

bool holdsText(const SvgElement *element)
{
    while (element->parent && (element->name == "tspan" || element->name == "a"))
        element = element->parent;
    return element->name == "text" || element->name == "style";
}

void write(const SvgElement &element, QXmlStreamWriter &writer)
{
    if (element.name.isEmpty()) {
        writer.writeCharacters(element.text);
        return;
    }
    writer.writeStartElement(element.name);
    for (auto each = element.attributes.begin(); each != element.attributes.end(); ++each)
        writer.writeAttribute(each.key(), each.value());
    for (const SvgElement *child : element.children)
        write(*child, writer);
    writer.writeEndElement();
}

} // namespace

SvgTree::SvgTree(const QByteArray &bytes, Omissions &omissions, Problems &problems)
{
    QXmlStreamReader reader(bytes);
    // Snippets from web pages use prefixes that they never declare.
    reader.setNamespaceProcessing(false);
    SvgElement *open = nullptr;
    int depth = 0;
    while (!reader.atEnd() && !hasErrors(problems)) {
        reader.readNext();
        if (reader.isStartElement()) {
            const QString name = withoutPrefix(reader.qualifiedName());
            if (open ? keptElements.contains(name) || name.startsWith("fe") : name == "svg") {
                open = &add(open, name, attributesOf(reader));
                ++depth;
            } else {
                if (open && open->name != "switch") // In a switch, a later child serves as the fallback.
                    omissions.noteDropped(name);
                reader.skipCurrentElement();
            }
        } else if (reader.isEndElement()) {
            open = open->parent;
            --depth;
        } else if (reader.isCharacters() && open && holdsText(open)) {
            add(open, {}).text = reader.text().toString();
        } else if (reader.processingInstructionTarget() == u"xml-stylesheet") {
            omissions.add("xml-stylesheet");
        }
        if (depth > limits::svgDepth)
            problems.push_back({problem::pastLimit, {}, {Label::tr("nested elements"), limits::svgDepth}});
        if (static_cast<double>(elements.size()) > limits::svgElements)
            problems.push_back({problem::pastLimit, {}, {Label::tr("elements"), limits::svgElements}});
    }
    if (reader.hasError())
        problems.push_back({problem::syntax,
                            {},
                            {static_cast<double>(reader.lineNumber()), static_cast<double>(reader.columnNumber()),
                             reader.errorString().toStdString()}});
    else if (elements.empty())
        problems.push_back({problem::notSvg});
    else
        elements.front().attributes["xmlns"] = "http://www.w3.org/2000/svg";
}

SvgElement *SvgTree::find(const QString &reference) const
{
    return m_ids.value(idIn(reference));
}

SvgElement &SvgTree::add(SvgElement *parent, const QString &name, const QMap<QString, QString> &attributes)
{
    elements.push_back({.name = name, .attributes = attributes, .parent = parent});
    SvgElement &element = elements.back();
    if (parent)
        parent->children.push_back(&element);
    // If several elements share an id, the first one counts.
    if (const QString id = attributes.value("id"); !id.isEmpty() && !m_ids.contains(id))
        m_ids.insert(id, &element);
    return element;
}

QString idIn(const QString &reference)
{
    static const QRegularExpression id(R"(^\s*+(?|#(.*\S)|url\([\s'"]*+#([^'")]*[^\s'")])))");
    return reference.isEmpty() ? QString() : id.match(reference).captured(1);
}

QByteArray xmlOf(const SvgElement &element)
{
    QByteArray xml;
    QXmlStreamWriter writer(&xml);
    write(element, writer);
    return xml;
}

std::vector<double> numbersIn(const QString &list)
{
    static const QRegularExpression number(R"([-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)");
    std::vector<double> numbers;
    for (const QRegularExpressionMatch &match : number.globalMatch(list))
        numbers.push_back(match.capturedView().toDouble());
    return numbers;
}

} // namespace sw
