#include "engine/formats/svg/SvgFilter.h"

#include "engine/formats/svg/Blur.h"
#include "engine/formats/svg/SvgLoad.h"
#include "engine/formats/svg/SvgStyles.h"
#include "engine/formats/svg/TransformOrigin.h"

namespace sw {
namespace {

/// An element that is blurred by this share of its size is a glow or a shadow.
constexpr double glowBlur = 0.01;
/// A glow keeps this share of its opacity, since it is drawn with a sharp edge.
constexpr double glowOpacity = 0.4;

void labelAsDecoration(SvgElement &element, double fading)
{
    const QString stated = element.properties.value("opacity");
    const std::vector<double> numbers = numbersIn(stated);
    const double opacity = numbers.empty() ? 1 : numbers.front() / (stated.endsWith(u'%') ? 100 : 1);
    // Cairo treats an opacity any nearer to 1 as fully opaque, and the label would be lost.
    const double hundredths = std::min(std::round(100 * opacity * fading), 99.0);
    if (hundredths > 0)
        element.attributes["style"] += QString("opacity:%1 !important;").arg(hundredths / 100 + decorationLabel);
}

/// Writes back, as attributes for librsvg, only the clips, masks and markers that `loadOf` has counted. Also drops
/// links that do not lead to an element of this file.
void restoreReferences(SvgElement &element, const SvgTree &tree, Omissions &omissions)
{
    for (const QString name : {"clip-path", "mask", "marker-start", "marker-mid", "marker-end", "filter"}) {
        const QString value = element.properties.value(name);
        const QString id = idIn(value);
        const bool isFound = tree.find(value);
        if (!isFound && !id.isEmpty())
            omissions.add(u'#' + id);
        else if (!isFound && value.contains(name == "filter" ? "url(" : "("))
            omissions.add(name);
        if (!value.isEmpty() && name != "filter")
            element.attributes[name] = isFound ? "url(\"#" + id + "\")" : "none";
    }
    const QString target = element.attributes.take("href");
    if (target.isEmpty() || element.name == "a")
        return;
    if (target.startsWith(u'#') && tree.find(target))
        element.attributes["href"] = target;
    else
        omissions.add(target.startsWith(u'#') ? target : element.name + " href");
}

/// librsvg 2.54 supports only luminance masks. An alpha mask is turned into one by a filter that paints its content
/// white.
void whiten(SvgElement &mask, SvgTree &tree)
{
    const QString id = "whitening-" + QString::number(tree.elements.size());
    const std::vector<SvgElement *> content = std::exchange(mask.children, {});
    SvgElement &filter =
        tree.add(&mask, "filter", {{"id", id}, {"x", "-1"}, {"y", "-1"}, {"width", "3"}, {"height", "3"}});
    tree.add(&filter, "feColorMatrix", {{"values", "0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  0 0 0 1 0"}});
    tree.add(&mask, "g", {{"filter", "url(#" + id + ")"}}).children = content;
}

/// For a clip in objectBoundingBox units, librsvg uses too large a box if the element is rotated. So the element gets
/// its own copy of the clip, fitted to its true box.
void fitClipTo(SvgElement &element, SvgTree &tree)
{
    const SvgElement *shared = tree.find(element.attributes.value("clip-path"));
    if (!shared || shared->name != "clipPath" || shared->attributes.value("clipPathUnits") != "objectBoundingBox")
        return;
    const Box box = boundsOf(element, tree);
    const QString id = "fitted-clip-" + QString::number(tree.elements.size());
    QMap<QString, QString> attributes = shared->attributes;
    attributes.remove("clipPathUnits");
    attributes["id"] = id;
    attributes["transform"] +=
        QString(" matrix(%1 0 0 %2 %3 %4)").arg(box.size().x).arg(box.size().y).arg(box.min.x).arg(box.min.y);
    tree.add(shared->parent, "clipPath", attributes).children = shared->children;
    element.attributes["clip-path"] = "url(#" + id + ")";
}

bool isInAMask(const SvgElement &element)
{
    return element.parent && (element.parent->name == "mask" || isInAMask(*element.parent));
}

bool isAGlow(const SvgElement &element, const SvgTree &tree, Omissions &omissions)
{
    const double blur = blurOf(element.properties.value("filter"), tree, omissions);
    if (blur <= 0 || isInAMask(element))
        return false;
    const Vec size = boundsOf(element, tree).size();
    return blur > glowBlur * std::max(size.x, size.y);
}

/// Removes the page's size if it has the view box's proportions. The drawing is then rendered at a size that suits
/// librsvg.
void dropNeedlessSize(SvgElement &root)
{
    const std::vector<double> box = numbersIn(root.attributes.value("viewBox"));
    const QString stated = root.attributes.value("width") + u' ' + root.attributes.value("height");
    const std::vector<double> size = numbersIn(stated);
    if (box.size() == 4 &&
        (size.size() != 2 || stated.contains(u'%') || std::abs(size[0] * box[3] / (size[1] * box[2]) - 1) < 0.001)) {
        root.attributes.remove("width");
        root.attributes.remove("height");
    }
}

void rewrite(SvgTree &tree, Omissions &omissions)
{
    std::vector<SvgElement *> stated;
    for (SvgElement &element : tree.elements) {
        restoreReferences(element, tree, omissions);
        stated.push_back(&element);
    }
    // From the last to the first, so that a group is measured after its content has been moved.
    std::ranges::reverse(stated);
    for (SvgElement *element : stated) {
        applyTransformOrigin(*element, tree);
        if (isAGlow(*element, tree, omissions))
            labelAsDecoration(*element, glowOpacity);
        else if (element->parent && element->parent->name == "marker")
            labelAsDecoration(*element, 1);
    }
    for (SvgElement *element : stated) {
        fitClipTo(*element, tree);
        if (element->name == "mask" && element->properties.value("mask-type") == "alpha")
            whiten(*element, tree);
    }
    dropNeedlessSize(tree.elements.front());
}

} // namespace

FilteredSvg filterSvg(const QByteArray &bytes, Problems &problems)
{
    // Pasted text often starts with a blank line, which XML does not allow before its declaration.
    const QByteArray trimmed = bytes.trimmed();
    if (trimmed.isEmpty()) {
        problems.push_back({problem::empty});
        return {};
    }
    Omissions omissions;
    SvgTree tree(trimmed.startsWith("<?xml") ? trimmed : bytes, omissions, problems);
    if (hasErrors(problems))
        return {};
    SvgLoad load{.excess = resolveStyles(tree, omissions)};
    if (!load.excess)
        load = loadOf(tree);
    if (load.excess) {
        problems.push_back(*load.excess);
        return {};
    }
    rewrite(tree, omissions);
    omissions.report(problems);
    return {xmlOf(tree.elements.front()), load.masks};
}

} // namespace sw
