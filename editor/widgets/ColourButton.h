#pragma once

#include "editor/widgets/ColourPicker.h"

#include <QToolButton>

namespace sw {

/// A swatch that opens a colour picker.
class ColourButton : public QToolButton
{
    Q_OBJECT

public:
    ColourButton(Document &document, const QString &name, const ColourTarget &target);

    void showColour(std::optional<Colour> colour);

private:
    std::optional<Colour> m_colour;
};

} // namespace sw
