#pragma once

#include "editor/kinds/RuleWatch.h"
#include "editor/sentences/NameParts.h"
#include "editor/sentences/SentenceView.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>

namespace sw {

/// One rule: its sentence, its switch, and what it has done in the running game. It lights up as the rule fires.
class RuleCard : public QWidget
{
    Q_OBJECT

public:
    /// The card shows the rule at `index` in its owner's list of rules.
    RuleCard(Document &document, RuleWatch &watch, std::size_t index);

    void showRule(const RuleOwner &owner, const Vocabulary &vocabulary);
    /// Call this once per frame.
    void followGame();
    const RuleKey &key() const { return m_key; }
    SentenceView &view() const { return *m_view; }
    /// The card's controls in tab order.
    QWidgetList controls() const { return {m_view, m_on, m_pause, m_rewind, m_more}; }
    /// How brightly the card is lit, from 0 to 1.
    double glow() const { return m_glow; }

Q_SIGNALS:
    /// The rule, or a copy of it, is at this index now.
    void moved(std::size_t index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void makeActions();
    void fillMenu(QMenu &menu);
    void change(const QString &text, const std::function<void(Rules &)> &edit);
    /// The index of the previous or the next rule among those that are listed under the same state.
    std::optional<std::size_t> neighbour(int by) const;
    void shift(int by);
    void copyTo(const RuleOwner &owner, std::size_t index);
    QString statusOf(const RuleWatch::Record &record) const;
    QString valuesOf(const Part &part) const;

    Document &m_document;
    RuleWatch &m_watch;
    std::size_t m_index;
    RuleKey m_key;
    Rule m_rule;
    std::vector<Condition> m_tested; ///< The rule's conditions, split up as the game numbers them in its reports.
    std::shared_ptr<const Names> m_names;
    double m_glow = 0;
    QCheckBox *m_on = new QCheckBox;
    SentenceView *m_view = new SentenceView(m_document, tr("Rule %1").arg(m_index + 1));
    QLabel *m_status = plainLabel(theme::faint);
    QToolButton *m_pause = toggleButton("pause", tr("Pause the game when this rule fires"));
    QToolButton *m_rewind = toolButton("back", tr("Rewind to this rule's last firing"));
    QToolButton *m_more = toolButton("more", tr("Move, copy or delete the rule"));
    QAction *m_up = nullptr;
    QAction *m_down = nullptr;
};

} // namespace sw
