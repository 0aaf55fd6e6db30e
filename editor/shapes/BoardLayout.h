// Where the parts of the Shapes tab go, so that the canvas gets the largest square in a tall panel, in a short one
// (as when F3 is open below it), and in the large view.
#pragma once

#include <QWidget>

#include <optional>

class QBoxLayout;
class QGridLayout;
class QToolButton;

namespace sw {

class PathBar;

/// Holds the canvas and its tools while they are out of the panel. The window shows it beside the game.
class LargeView : public QWidget
{
    Q_OBJECT
};

class BoardLayout : public QWidget
{
    Q_OBJECT

public:
    struct Parts {
        QWidget *tools;
        QWidget *canvas;
        PathBar *pathBar;
        QWidget *paths;
        QWidget *table;
        QBoxLayout *previews;
        QToolButton *tableSwitch; ///< In a short panel, this button shows the table in place of the previews.
    };

    enum class Arrangement { Tall, Short, Large };

    BoardLayout(const Parts &parts, LargeView &largeView);

    void arrange(Arrangement arrangement);

private:
    void showDetails();

    Parts m_parts;
    QWidget *m_previews;
    LargeView &m_largeView;
    QGridLayout *m_grid;
    std::optional<Arrangement> m_arrangement;
};

} // namespace sw
