#include "editor/shapes/PathBar.h"

#include "editor/shapes/Vertices.h"
#include "editor/widgets/ColourButton.h"

#include <QCheckBox>

namespace sw {

PathBar::PathBar(Document &document, const ShapeHandles &shape, HandleTool &tool)
    : m_document(document), m_shape(shape), m_tool(tool)
{
    setLayout(row({m_name, m_closed, m_solid, m_colour, m_fill}, noMargins));
    connect(&tool, &HandleTool::changed, this, &PathBar::refresh);
}

const Shape *PathBar::shape() const
{
    const Shared<Shape> *found = m_document.project().findShape(m_shape.id);
    return found ? &**found : nullptr;
}

std::set<std::size_t> PathBar::paths() const
{
    return m_tool.selection().empty() ? std::set<std::size_t>{0} : pathsOf(*shape(), m_tool.selection());
}

void PathBar::changePaths(Project &project, const std::function<void(Path &)> &edit) const
{
    m_shape.change(project, [&](Shape &edited) {
        for (const std::size_t path : paths())
            edit(edited.paths[path]);
    });
}

QCheckBox *PathBar::makeSwitch(const QString &text, const QString &help, bool Path::*member)
{
    auto *box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(help);
    box->setStatusTip(help);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        m_document.edit(tr("Change Path"), m_shape.place(),
                        [&](Project &project) { changePaths(project, [&](Path &path) { path.*member = on; }); });
    });
    return box;
}

ColourButton *PathBar::makeSwatch(const QString &text, std::optional<Colour> Path::*member)
{
    const auto apply = [this, member](Project &project, std::optional<Colour> colour) {
        changePaths(project, [&](Path &path) { path.*member = colour; });
    };
    auto *button =
        new ColourButton(m_document, text, {[this] { return m_shape.place(); }, apply, tr("Use the Role's")});
    button->setText(text);
    button->setStatusTip(tr("Gives this path a colour of its own, in place of its role's."));
    return button;
}

void PathBar::refresh()
{
    setEnabled(shape() != nullptr);
    const std::set<std::size_t> chosen = shape() ? paths() : std::set<std::size_t>();
    const Path path = chosen.empty() ? Path() : shape()->paths[*chosen.begin()];
    if (chosen.size() == 1)
        m_name->setText(tr("Path %1 of %2").arg(*chosen.begin() + 1).arg(shape()->paths.size()));
    else
        m_name->setText(tr("%n paths", nullptr, static_cast<int>(chosen.size())));
    m_closed->setChecked(path.closed);
    m_solid->setChecked(path.solid);
    m_colour->showColour(path.colour);
    m_fill->showColour(path.fill);
}

} // namespace sw
