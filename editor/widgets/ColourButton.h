#pragma once

#include "editor/widgets/ColourPicker.h"

#include <QToolButton>

namespace sw {

/// A swatch that opens a colour picker.
class ColourButton : public QToolButton
{
    Q_OBJECT

public:
    ColourButton(Document &document, const QString &name, ColourTarget target);

    void showColour(std::optional<Colour> colour);

private:
    Document &m_document;
    ColourTarget m_target;
    std::optional<Colour> m_colour;
};

} // namespace sw
