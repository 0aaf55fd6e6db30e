#pragma once

#include "editor/document/Document.h"

#include <QToolButton>

namespace sw {

/// A swatch that opens a colour dialog. The game shows each colour that is tried, and the choice is one undo step.
class ColourButton : public QToolButton
{
    Q_OBJECT

public:
    struct Target {
        std::function<Place()> place;
        std::function<void(Project &, std::optional<Colour>)> apply;
        QString noColour; ///< What having none is called; empty if there must be one.
    };

    ColourButton(Document &document, const QString &name, Target target);

    void showColour(std::optional<Colour> colour);

private:
    void choose();

    Document &m_document;
    Target m_target;
    std::optional<Colour> m_colour;
};

} // namespace sw
