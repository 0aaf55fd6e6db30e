#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// The heading of one state's rules. It lights up while the followed body is in that state.
class StateHeader : public QWidget
{
    Q_OBJECT

public:
    /// The header shows the state at `index` in a kind's list of states. `addRule` is shown beside the name.
    StateHeader(Document &document, std::size_t index, QToolButton *addRule);

    /// `isIdle` means that the state has rules, but nothing leads to it.
    void showState(Kind kind, bool isIdle);
    const std::string &state() const { return m_state; }
    void startRenaming() { m_name->startTyping(); }
    void setLit(bool lit);
    bool isLit() const { return m_isLit; }
    /// The header's controls in tab order.
    QWidgetList controls() const { return {m_name, m_addRule, m_more}; }

Q_SIGNALS:
    /// The state is at this index now.
    void moved(std::size_t index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Place place() const { return {.panel = Place::Panel::Kinds, .topic = m_kind}; }
    void rename(const QString &name);
    void shift(int by);
    void remove();

    Document &m_document;
    std::size_t m_index;
    Kind m_kind = Kind::Ship;
    std::string m_state;
    bool m_isLit = false;
    QLabel *m_caption = new QLabel;
    QLabel *m_note = plainLabel(theme::warning, tr("Nothing leads here yet. Add “Go to a State” to another rule."));
    TextField *m_name = new TextField(tr("State %1").arg(m_index + 1));
    QToolButton *m_addRule;
    QToolButton *m_more = toolButton("more", tr("Move or delete the state"));
    QAction *m_up = addPanelAction(this, tr("Move the State Up"), Qt::ALT | Qt::Key_Up, [this] { shift(-1); });
    QAction *m_down = addPanelAction(this, tr("Move the State Down"), Qt::ALT | Qt::Key_Down, [this] { shift(1); });
};

} // namespace sw
