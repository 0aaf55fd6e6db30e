#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

class QCheckBox;

namespace sw {

class ColourButton;

/// The properties of the selected vertices' paths or, with nothing selected, of the shape's first path.
class PathBar : public QWidget
{
    Q_OBJECT

public:
    PathBar(Document &document, const ShapeHandles &shape, HandleTool &tool);

private:
    const Shape *shape() const;
    std::set<std::size_t> paths() const;
    void changePaths(Project &project, const std::function<void(Path &)> &edit) const;
    QCheckBox *makeSwitch(const QString &text, const QString &help, bool Path::*member);
    ColourButton *makeSwatch(const QString &text, std::optional<Colour> Path::*member);
    void refresh();

    Document &m_document;
    const ShapeHandles &m_shape;
    HandleTool &m_tool;
    QLabel *m_name = lineLabel(theme::faint);
    QCheckBox *m_closed =
        makeSwitch(tr("Closed"), tr("A closed path joins its last point to its first."), &Path::closed);
    QCheckBox *m_solid = makeSwitch(tr("Solid"), tr("A solid path collides. Any other is decoration."), &Path::solid);
    ColourButton *m_colour = makeSwatch(tr("Line"), &Path::colour);
    ColourButton *m_fill = makeSwatch(tr("Fill"), &Path::fill);
};

} // namespace sw
