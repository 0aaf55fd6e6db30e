#include "editor/kinds/StateHeader.h"

#include "editor/document/Edits.h"
#include "editor/kinds/States.h"
#include "editor/kinds/Topics.h"

#include <QPainter>

namespace sw {

StateHeader::StateHeader(Document &document, std::size_t index, QToolButton *addRule)
    : m_document(document), m_index(index), m_addRule(addRule)
{
    m_name->setStatusTip(tr("Type here to rename it. Every rule and level follows."));
    m_more->setIconSize({14, 14});
    m_note->setAccessibleName(tr("Note on the state"));
    setLayout(column({row({m_caption, {m_name, 1}, m_addRule, m_more}, noMargins), m_note}, {{10, 3, 4, 3}, 2}));
    // The next state takes this one's place, so a held key would delete it too.
    addPanelAction(this, tr("Delete the State"), Qt::CTRL | Qt::Key_Delete, [this] { remove(); })->setAutoRepeat(false);
    connect(m_name, &TextField::typed, this, &StateHeader::rename);
    connect(m_more, &QToolButton::clicked, this, [this] {
        popUp(this, m_more->geometry().bottomLeft(), [this](QMenu &menu) { menu.addActions(actions()); });
    });
}

void StateHeader::showState(Kind kind, bool isIdle)
{
    const KindDefinition &definition = *m_document.project().findKind(kind);
    m_kind = kind;
    m_state = definition.states[m_index];
    const bool isFirst =
        definition.values.has(Property::State) ? definition.values.text(Property::State) == m_state : m_index == 0;
    m_caption->setText(isFirst ? tr("First state") : tr("State"));
    m_name->showText(QString::fromStdString(m_state));
    m_note->setVisible(isIdle);
    m_up->setEnabled(m_index > 0);
    m_down->setEnabled(m_index + 1 < definition.states.size());
}

void StateHeader::setLit(bool lit)
{
    if (std::exchange(m_isLit, lit) == lit)
        return;
    m_name->setAccessibleDescription(lit ? tr("The body is in this state now.") : QString());
    update();
}

void StateHeader::rename(const QString &name)
{
    const std::string from = m_state;
    const std::string to = name.toStdString();
    if (to == from)
        return;
    if (const QString reason = whyNoStateIsNamed(m_document.project(), m_kind, from, to); !reason.isEmpty())
        return tell(m_name, reason);
    m_document.edit(tr("Rename"), place(), [&](Project &project) { renameState(project, m_kind, from, to); });
}

void StateHeader::shift(int by)
{
    m_document.edit(tr("Reorder States"), place(), [&](Project &project) {
        NameList &states = editKind(project, m_kind).states;
        std::swap(states[m_index], states[m_index + by]);
    });
    Q_EMIT moved(m_index + by);
}

void StateHeader::remove()
{
    const Change deletion = [kind = m_kind, state = m_state](Project &project) { deleteState(project, kind, state); };
    if (mayDelete(this, QString::fromStdString(m_state), lossesFrom(deletion, m_document.projectPointer()),
                  consequenceOfDeleting()))
        m_document.edit(tr("Delete %1").arg(menuText(m_state)), place(), deletion);
}

void StateHeader::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor colour = m_isLit ? theme::fired : theme::faint;
    painter.fillRect(rect(), theme::withAlpha(colour, m_isLit ? 70 : 30));
    painter.fillRect(0, 0, 4, height(), colour);
}

} // namespace sw
