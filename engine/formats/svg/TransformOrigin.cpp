#include "engine/formats/svg/TransformOrigin.h"

#include "engine/formats/svg/SvgRenderer.h"

namespace sw {
namespace {

/// The size that percentages refer to: the view box or the size of the nearest enclosing element that states one.
Vec viewportOf(const SvgElement &element)
{
    for (const SvgElement *above = element.parent; above; above = above->parent) {
        const QMap<QString, QString> &attributes = above->attributes;
        if (const std::vector<double> box = numbersIn(attributes.value("viewBox")); box.size() == 4)
            return {box[2], box[3]};
        const QString stated = attributes.value("width") + u' ' + attributes.value("height");
        if (const std::vector<double> size = numbersIn(stated);
            above->name == "svg" && size.size() == 2 && !stated.contains(u'%'))
            return {size[0], size[1]};
    }
    return Vec(usualPageSide);
}

void collectUsed(const SvgElement &element, const SvgTree &tree, std::vector<SvgElement *> &used)
{
    if (SvgElement *target = tree.find(element.attributes.value("href"))) {
        used.push_back(target);
        collectUsed(*target, tree, used);
    }
    for (const SvgElement *child : element.children)
        collectUsed(*child, tree, used);
}

/// The offset that one word of a `transform-origin` gives along a side of the given length.
double offsetOf(const QString &word, double side)
{
    static const QHash<QString, double> shares{{"left", 0}, {"top", 0}, {"center", 0.5}, {"right", 1}, {"bottom", 1}};
    static const QHash<QString, double> units{{"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96.0 / 72}};
    const std::vector<double> numbers = numbersIn(word);
    if (numbers.empty())
        return side * shares.value(word);
    return numbers.front() * (word.endsWith(u'%') ? side / 100 : units.value(word.right(2), 1));
}

Vec originOf(const SvgElement &element, const SvgTree &tree)
{
    const bool isInViewBox = element.properties.value("transform-box", "view-box") == "view-box";
    QStringList words = element.properties.value("transform-origin").simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty() && isInViewBox)
        return {0, 0};
    words += words.isEmpty() ? QStringList{"0", "0"} : QStringList{"center"};
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
        words.swapItemsAt(0, 1);
    const Box box = isInViewBox ? Box{{0, 0}, viewportOf(element)} : boundsOf(element, tree);
    return box.min + Vec(offsetOf(words[0], box.size().x), offsetOf(words[1], box.size().y));
}

} // namespace

Box boundsOf(const SvgElement &element, const SvgTree &tree)
{
    SvgElement alone = element;
    alone.attributes.remove("transform");
    alone.attributes["style"] += "transform:scale(1)";
    SvgElement definitions{.name = "defs"};
    collectUsed(element, tree, definitions.children);
    const Vec page = viewportOf(element);
    return measureSvg(xmlOf({.name = "svg",
                             .attributes = {{"xmlns", "http://www.w3.org/2000/svg"},
                                            {"width", QString::number(page.x)},
                                            {"height", QString::number(page.y)}},
                             .children = {&definitions, &alone}}));
}

void applyTransformOrigin(SvgElement &element, const SvgTree &tree)
{
    const bool isStyled = element.properties.contains("transform");
    QString transform = (isStyled ? element.properties : element.attributes).value("transform");
    if (transform.isEmpty())
        return;
    if (const Vec origin = transform == "none" ? Vec(0, 0) : originOf(element, tree); origin != Vec(0, 0)) {
        const QString move = isStyled ? "translate(%1px,%2px)" : "translate(%1,%2)";
        const auto moveBy = [&move](Vec step) { return move.arg(step.x, 0, 'g', 9).arg(step.y, 0, 'g', 9); };
        transform = moveBy(origin) + u' ' + transform + u' ' + moveBy(-origin);
    }
    if (isStyled)
        element.attributes["style"] += "transform:" + transform + u';';
    else
        element.attributes["transform"] = transform;
}

} // namespace sw
