#pragma once

#include "editor/collision/PairPicture.h"
#include "engine/collision/NarrowPhase.h"

#include <QWidget>

#include <functional>

namespace sw {

/// Two shapes that are dragged, turned and sized by hand over their collision buffer.
class SandboxCanvas : public QWidget
{
    Q_OBJECT

public:
    struct Piece {
        Hull hull{Shape{}};
        Vec position{0, 0};
        double size = 10;
        double angle = 0;

        Pose pose() const { return {&hull, position, size, angle}; }
    };

    SandboxCanvas();

    PosedPair poses() const;
    /// Where the red piece's move first meets the green one.
    std::optional<Contact> sweptContact() const;
    /// From field units.
    Transform toPixels() const;

    std::array<Piece, 2> pieces; ///< The red one, and the green.
    Vec travel{0, 0}; ///< The red one's move in a tick.
    BufferColours colours = brightColours;

Q_SIGNALS:
    void changed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    Vec turnGrip(const Piece &piece) const;
    Vec travelGrip() const;
    Piece &pieceAt(Vec point);

    std::function<void(Vec)> m_drag;
};

} // namespace sw
