#include "app/input/BindingsDialog.h"

#include "app/input/Gamepad.h"
#include "app/input/Keys.h"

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

BindingsDialog::BindingsDialog(QWidget *parent, Bindings bindings, Layout layout, const Gamepad &gamepad)
    : QDialog(parent), m_bindings(std::move(bindings)), m_layout(layout), m_hasGamepad(gamepad.isConnected())
{
    const bool isAsteroids = layout != Layout::Dangerous;
    const GameId game = isAsteroids ? GameId::Asteroids : GameId::Dangerous;
    setWindowTitle(tr("Controls of %1").arg(labelOf(gameChoices, game)));
    QComboBox *whose =
        choiceBox(tr("Whose controls"), std::span(layoutTable).first(static_cast<std::size_t>(Layout::Dangerous)));
    QDialogButtonBox *buttons = dialogButtons(*this);
    buttons->addButton(QDialogButtonBox::RestoreDefaults);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setLayout(column({whose, nullptr, m_note, buttons}));
    whose->setVisible(isAsteroids);
    whose->setCurrentIndex(static_cast<int>(layout));

    connect(whose, &QComboBox::activated, this, [this](int index) { showLayout(static_cast<Layout>(index)); });
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_bindings.restoreDefaults(m_layout);
        m_waiting.reset();
        refresh();
    });
    connect(&gamepad, &Gamepad::buttonChanged, this, [this](PadButton button, bool down) {
        if (down && m_waiting && m_waiting->slot >= Bindings::keySlots)
            take(Switch::of(button));
    });
    showLayout(layout);
}

void BindingsDialog::showLayout(Layout layout)
{
    m_layout = layout;
    m_waiting.reset();
    m_cells.clear();
    delete std::exchange(m_table, new QWidget);
    static_cast<QBoxLayout *>(this->layout())->insertWidget(1, m_table);
    auto *grid = new QGridLayout(m_table);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(new QLabel(tr("Keyboard")), 0, 1, 1, 2, Qt::AlignCenter);
    grid->addWidget(new QLabel(m_hasGamepad ? tr("Gamepad") : tr("Gamepad (none connected)")), 0, 3, 1, 2,
                    Qt::AlignCenter);
    QWidget *previous = findChild<QComboBox *>();
    for (const Action action : m_bindings.actionsOf(layout)) {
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
            setTabOrder(std::exchange(previous, cell.button), cell.button);
        }
    }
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
    const std::optional<Action> robbed = m_bindings.bind(m_layout, m_waiting->action, m_waiting->slot, pressed);
    m_waiting.reset();
    refresh(robbed ? tr("%1 was taken from \"%2\".").arg(QString::fromStdString(pressed.label()), nameOf(*robbed))
                   : QString());
}

void BindingsDialog::refresh(const QString &note)
{
    for (const Cell &cell : m_cells) {
        const bool waiting = m_waiting && m_waiting->button == cell.button;
        const std::string name = m_bindings.of(m_layout, cell.action)[cell.slot].label();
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
