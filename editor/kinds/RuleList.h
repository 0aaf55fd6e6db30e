#pragma once

#include "editor/kinds/RuleWatch.h"
#include "editor/sentences/NameParts.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

class RuleCard;
class StateHeader;

/// The rules of a kind, a level or the game as cards, with buttons that add more. A rule that runs in only one state is
/// listed under that state's heading.
class RuleList : public QWidget
{
    Q_OBJECT

public:
    RuleList(Document &document, RuleWatch &watch);

    void showRules(const RuleOwner &owner, const Vocabulary &vocabulary);
    void followGame();
    /// Selects the rule and scrolls to it, if it is among those shown.
    void reveal(const RuleKey &rule);

Q_SIGNALS:
    /// Asks for the card to be scrolled into view.
    void cardChosen(QWidget *card);

private:
    Place place() const;
    /// Makes a button that adds a rule to the state at this index, or a rule with no state if there is no index.
    QToolButton *makeAddButton(std::optional<std::size_t> state);
    void appendState();
    void makeEnoughWidgets();
    void arrange(const Rules &rules);
    void choose(std::size_t index, bool takesKeys);
    void chooseState(std::size_t index);

    Document &m_document;
    RuleWatch &m_watch;
    RuleOwner m_owner;
    QVBoxLayout *m_layout = column({}, {noMargins, 5});
    QToolButton *m_addRule = makeAddButton({});
    QToolButton *m_addState = labelledButton("add", tr("Add State"), [this] { appendState(); });
    QWidget *m_buttons = widgetOf(row({m_addRule, m_addState, nullptr}, noMargins));
    std::vector<RuleCard *> m_cards; ///< Cards from index `m_count` on are hidden, and kept for reuse.
    std::size_t m_count = 0;
    std::vector<StateHeader *> m_headers; ///< Headers from index `m_stateCount` on are hidden, and kept for reuse.
    std::size_t m_stateCount = 0;
    QWidgetList m_order; ///< The visible widgets, from top to bottom.
};

} // namespace sw
