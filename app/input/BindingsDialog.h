#pragma once

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/player/input/Bindings.h"

#include <QDialog>

namespace sw {

class Gamepad;

/// Rebinds keys and gamepad buttons: click a place, and press what should go there.
class BindingsDialog : public QDialog
{
    Q_OBJECT

public:
    BindingsDialog(QWidget *parent, Bindings bindings, Layout layout, const Gamepad &gamepad);

    const Bindings &bindings() const { return m_bindings; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Cell {
        Action action;
        std::size_t slot;
        QPushButton *button;
    };

    void showLayout(Layout layout);
    void take(const Switch &pressed);
    void refresh(const QString &note = {});

    Bindings m_bindings;
    Layout m_layout;
    QWidget *m_table = nullptr;
    std::vector<Cell> m_cells;
    std::optional<Cell> m_waiting;
    QLabel *m_note = plainLabel(theme::faint);
    bool m_hasGamepad;
};

} // namespace sw
