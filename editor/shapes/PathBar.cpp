#include "editor/shapes/PathBar.h"

#include "editor/document/ProjectColours.h"
#include "editor/widgets/ColourButton.h"

#include <QCheckBox>

namespace sw {

PathBar::PathBar(Document &document, const ShapeHandles &shape, HandleTool &tool, QToolButton *eyedropper)
    : m_document(document), m_shape(shape), m_tool(tool)
{
    m_rows = column({row({m_fill, m_colour, eyedropper, {m_swatches, 1}}, noMargins),
                     row({m_closed, m_solid, m_hole, m_widthLabel, {m_widthSlider, 1}, m_width}, noMargins)},
                    {noMargins, 3});
    setLayout(m_rows);
    m_swatches->setStatusTip(tr("The project's colours. A click fills the path, and Shift+click colours its line."));
    connect(m_swatches, &Swatches::chosen, this, &PathBar::paintPaths);
    connect(&tool, &HandleTool::changed, this, &PathBar::refresh);

    // The swatches stay as they are while a colour is being tried.
    const auto gatherColours = [this] {
        if (!m_document.isInGesture() && !m_document.hasDraft())
            m_swatches->setColours(coloursOf(m_document.project()));
    };
    connect(&document, &Document::changed, this, gatherColours);
    connect(&document, &Document::draftChanged, this, gatherColours);
    gatherColours();
}

void PathBar::setCompact(bool compact)
{
    m_rows->setDirection(compact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_swatches->setHidden(compact);
    m_widthLabel->setHidden(compact);
    m_widthSlider->setHidden(compact);
    for (ColourButton *button : {m_fill, m_colour})
        button->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

PathSet PathBar::paths() const
{
    const Shape *shape = m_shape.shapeIn(m_document.project());
    if (!shape)
        return {};
    if (!m_tool.selection().empty())
        return pathsOf(*shape, m_tool.selection());
    return m_shape.marks.of(*shape).front().isEditable() ? PathSet{0} : PathSet();
}

void PathBar::changePaths(Project &project, const std::function<void(Path &)> &edit) const
{
    m_shape.change(project, [&](Shape &edited) {
        for (const std::size_t path : m_shape.withEditableTwins(edited, paths()))
            edit(edited.paths[path]);
    });
}

void PathBar::edit(const QString &text, const std::function<void(Path &)> &change)
{
    m_document.finishDraft();
    if (!paths().empty())
        m_document.edit(text, m_shape.place(), [&](Project &project) { changePaths(project, change); });
}

void PathBar::paintPaths(std::optional<Colour> colour, bool line)
{
    // An open path or a hole has no fill, so its line gets the colour.
    edit(tr("Change Colour"),
         [=](Path &path) { (line || !path.enclosesArea() || path.hole ? path.colour : path.fill) = colour; });
}

QCheckBox *PathBar::makeSwitch(const QString &text, const QString &help, bool Path::*member)
{
    auto *box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(help);
    box->setStatusTip(help);
    connect(box, &QCheckBox::clicked, this,
            [this, member](bool on) { edit(tr("Change Path"), [=](Path &path) { path.*member = on; }); });
    return box;
}

ColourButton *PathBar::makeColourButton(const QString &text, std::optional<Colour> Path::*member)
{
    const auto apply = [this, member](Project &project, std::optional<Colour> colour) {
        changePaths(project, [&](Path &path) { path.*member = colour; });
    };
    auto *button =
        new ColourButton(m_document, text, {[this] { return m_shape.place(); }, apply, tr("Use the Role's")});
    button->setText(text);
    button->setToolTip(text);
    button->setStatusTip(tr("Gives this path a colour of its own, in place of its role's."));
    return button;
}

NumberField *PathBar::makeWidthField()
{
    auto *field = new NumberField(tr("Line width"), pathWidthRange);
    field->setToolTip(field->accessibleName());
    field->setStatusTip(tr("A factor on the line's weight. At 0 the fill is drawn alone."));
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("0.00") + 14);
    connect(field, &NumberField::entered, this,
            [this](double width) { edit(tr("Change Line Width"), [width](Path &path) { path.width = width; }); });
    return field;
}

Slider *PathBar::makeWidthSlider()
{
    auto *slider = new Slider(tr("Width"), pathWidthRange, false);
    slider->setMinimumWidth(40);
    slider->setStatusTip(m_width->statusTip());
    connect(slider, &Slider::grabbed, this,
            [this] { m_sliding = std::make_unique<Gesture>(m_document, tr("Change Line Width"), m_shape.place()); });
    connect(slider, &Slider::slid, this, [this](double width) {
        const auto change = [width](Path &path) { path.width = width; };
        if (m_sliding)
            m_sliding->update([&](Project &project) { changePaths(project, change); });
        else
            edit(tr("Change Line Width"), change);
    });
    connect(slider, &Slider::dropped, this, [this] {
        if (const auto gesture = std::move(m_sliding))
            gesture->commit();
    });
    return slider;
}

void PathBar::refresh()
{
    const PathSet chosen = paths();
    setEnabled(!chosen.empty());
    const Path path = chosen.empty() ? Path() : m_shape.shapeIn(m_document.project())->paths[*chosen.begin()];
    m_closed->setChecked(path.closed);
    m_solid->setChecked(path.solid);
    m_hole->setChecked(path.hole);
    // The first path cannot be a hole, because there is no earlier path to cut it out of.
    m_hole->setEnabled(path.hole || (path.enclosesArea() && !chosen.contains(0)));
    m_width->setValue(path.width);
    m_widthSlider->showValue(path.width);
    m_colour->showColour(path.colour);
    m_fill->showColour(path.fill);
}

} // namespace sw
