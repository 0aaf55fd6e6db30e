#pragma once

#include "editor/document/Document.h"

#include <QListWidget>

namespace sw {

/// The library's shapes as a strip of thumbnails.
class ShapeList : public QListWidget
{
    Q_OBJECT

public:
    explicit ShapeList(Document &document);

    void showCurrent(ShapeId id);

Q_SIGNALS:
    void chosen(ShapeId id);

private:
    void refresh();

    struct Shown {
        Shared<sw::Shape> shape;
        Colour colour;
    };

    Document &m_document;
    std::vector<Shown> m_shown;
    ShapeId m_current = ShapeId::None;
};

} // namespace sw
