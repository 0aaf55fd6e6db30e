#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/TextField.h"

#include <QFrame>
#include <QSlider>

namespace sw {

/// Where a colour goes in the project.
struct ColourTarget {
    std::function<Place()> place;
    std::function<void(Project &, std::optional<Colour>)> apply;
    QString noColour; ///< What having none is called; empty if there must be one.
};

/// A small popup that stays within the editor, so that the game shows each colour as it is tried. Closing it keeps the
/// last one, as one undo step, and Esc takes them all back. It deletes itself.
class ColourPicker : public QFrame
{
    Q_OBJECT

public:
    /// It opens below `spot`, which is in the parent's coordinates.
    ColourPicker(QWidget *parent, const QRect &spot, Document &document, ColourTarget target,
                 std::optional<Colour> colour);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    class Shades;

    QLayout *makeSwatches();
    void tryOut(const QColor &colour);
    void showColour();
    void moveBelow(const QRect &spot);

    Document &m_document;
    ColourTarget m_target;
    Gesture m_gesture;
    QColor m_colour; ///< A shade is kept as hue and lightness, so that passing through white loses no hue.
    Shades *m_shades;
    QSlider *m_opacity = new QSlider(Qt::Horizontal);
    TextField *m_code = new TextField(tr("Colour code"));
    bool m_isCodeRefused = false; ///< Enter leaves the picker open after a mistyped code.
};

} // namespace sw
