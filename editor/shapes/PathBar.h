#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/shapes/ShapeHandles.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Swatches.h"
#include "editor/widgets/Widgets.h"

class QCheckBox;

namespace sw {

class ColourButton;

/// The colours and properties of the selected paths or, with nothing selected, of the shape's first path. A change also
/// applies to a path's symmetric twins.
class PathBar : public QWidget
{
    Q_OBJECT

public:
    PathBar(Document &document, const ShapeHandles &shape, HandleTool &tool, QToolButton *eyedropper);

    /// Sets the line's colour if `line` is true, and otherwise the fill, as one undo step.
    void paintPaths(std::optional<Colour> colour, bool line);

    /// A compact bar has one row and no swatches. The colour picker still offers them.
    void setCompact(bool compact);

private:
    PathSet paths() const;
    void changePaths(Project &project, const std::function<void(Path &)> &edit) const;
    void edit(const QString &text, const std::function<void(Path &)> &change);
    QCheckBox *makeSwitch(const QString &text, const QString &help, bool Path::*member);
    ColourButton *makeColourButton(const QString &text, std::optional<Colour> Path::*member);
    NumberField *makeWidthField();
    Slider *makeWidthSlider();
    void refresh();

    Document &m_document;
    const ShapeHandles &m_shape;
    HandleTool &m_tool;
    QCheckBox *m_closed =
        makeSwitch(tr("Closed"), tr("A closed path joins its last point to its first."), &Path::closed);
    QCheckBox *m_solid = makeSwitch(tr("Solid"), tr("A solid path collides. Any other is decoration."), &Path::solid);
    QCheckBox *m_hole =
        makeSwitch(tr("Hole"), tr("A hole is cut out of the closed paths below it in the list."), &Path::hole);
    NumberField *m_width = makeWidthField();
    Slider *m_widthSlider = makeWidthSlider();
    QLabel *m_widthLabel = new QLabel(tr("Width"));
    std::unique_ptr<Gesture> m_sliding;
    ColourButton *m_colour = makeColourButton(tr("Line"), &Path::colour);
    ColourButton *m_fill = makeColourButton(tr("Fill"), &Path::fill);
    Swatches *m_swatches = new Swatches;
    QBoxLayout *m_rows = nullptr;
};

} // namespace sw
