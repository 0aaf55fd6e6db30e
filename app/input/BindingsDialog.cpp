#include "app/input/BindingsDialog.h"

#include "app/input/Gamepad.h"
#include "app/input/Keys.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>

namespace sw {
namespace {

QString nameOf(Action action)
{
    return translated(infoOf(action).label);
}

/// The menus and the window's own shortcuts need these.
bool isReserved(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab ||
           (key >= Qt::Key_F1 && key <= Qt::Key_F12);
}

} // namespace

BindingsDialog::BindingsDialog(QWidget *parent, Bindings bindings, GameId game, const Gamepad &gamepad)
    : QDialog(parent), m_bindings(std::move(bindings)), m_game(game), m_note(plainLabel(theme::faint))
{
    setWindowTitle(tr("Controls of %1").arg(translated(gameChoices[static_cast<std::size_t>(game)].label)));
    auto *grid = new QGridLayout(this);
    grid->setVerticalSpacing(3);
    grid->addWidget(new QLabel(tr("Keyboard")), 0, 1, 1, 2, Qt::AlignCenter);
    grid->addWidget(new QLabel(gamepad.isConnected() ? tr("Gamepad") : tr("Gamepad (none connected)")), 0, 3, 1, 2,
                    Qt::AlignCenter);
    for (std::size_t index = 0; index < actionTable.size(); ++index) {
        const auto action = static_cast<Action>(index);
        if (!infoOf(action).isIn(game))
            continue;
        const int line = grid->rowCount();
        grid->addWidget(new QLabel(nameOf(action)), line, 0);
        for (std::size_t slot = 0; slot < Bindings::Slots().size(); ++slot) {
            const Cell cell = m_cells.emplace_back(Cell{action, slot, new QPushButton});
            cell.button->setAccessibleDescription(nameOf(action));
            cell.button->setAutoDefault(false);
            cell.button->setCheckable(true);
            cell.button->installEventFilter(this);
            connect(cell.button, &QPushButton::clicked, this, [this, cell](bool checked) {
                m_waiting = checked ? std::optional(cell) : std::nullopt;
                cell.button->setFocus();
                refresh();
            });
            grid->addWidget(cell.button, line, static_cast<int>(slot) + 1);
        }
    }

    QDialogButtonBox *buttons = dialogButtons(*this);
    buttons->addButton(QDialogButtonBox::RestoreDefaults);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    grid->addWidget(m_note, grid->rowCount(), 0, 1, -1);
    grid->addWidget(buttons, grid->rowCount(), 0, 1, -1);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_bindings.restoreDefaults(m_game);
        m_waiting.reset();
        refresh();
    });
    connect(&gamepad, &Gamepad::buttonChanged, this, [this](PadButton button, bool down) {
        if (down && m_waiting && m_waiting->slot >= Bindings::keySlots)
            take(Switch::of(button));
    });
    refresh();
}

bool BindingsDialog::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    // A Space that was just bound, and is still held, must not press the button again.
    if (!m_waiting || key.isAutoRepeat())
        return key.isAutoRepeat() && key.key() == Qt::Key_Space;
    if (key.key() == Qt::Key_Escape) {
        m_waiting.reset();
        refresh();
    } else if (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete) {
        take({});
    } else if (m_waiting->slot < Bindings::keySlots && isReserved(key.key())) {
        refresh(tr("That key is taken by the menus. Press another."));
    } else if (m_waiting->slot < Bindings::keySlots) {
        take(switchOf(key));
    }
    return true;
}

void BindingsDialog::take(const Switch &pressed)
{
    const std::optional<Action> before =
        pressed.type == Switch::Type::None ? std::nullopt : m_bindings.actionOf(pressed, m_game);
    const bool taken = before && *before != m_waiting->action;
    m_bindings.bind(m_waiting->action, m_waiting->slot, pressed);
    m_waiting.reset();
    refresh(taken ? tr("%1 was taken from \"%2\".").arg(QString::fromStdString(pressed.label()), nameOf(*before))
                  : QString());
}

void BindingsDialog::refresh(const QString &note)
{
    for (const Cell &cell : m_cells) {
        const bool waiting = m_waiting && m_waiting->button == cell.button;
        const std::string name = m_bindings.of(cell.action)[cell.slot].label();
        cell.button->setChecked(waiting);
        cell.button->setText(waiting ? tr("Press…") : (name.empty() ? "–" : menuText(name)));
    }
    const QString usual =
        m_waiting
            ? tr("Press a key or a button. Backspace leaves the place empty, and Esc keeps it as it is.")
            : tr("Click a place to change it. Letters go by their place on the keyboard, in any layout. The left stick always steers.");
    m_note->setText(note.isEmpty() ? usual : note);
}

} // namespace sw
