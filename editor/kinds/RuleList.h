#pragma once

#include "editor/kinds/RuleWatch.h"
#include "editor/sentences/NameParts.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

class RuleCard;
class StateHeader;

/// The rules of a kind, a level or the game, as cards, and the buttons that add more. A rule that runs in just one
/// state stands under that state's heading.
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
    /// It should be scrolled into sight.
    void cardChosen(QWidget *card);

private:
    Place place() const;
    /// It adds to the state at this index, or to none.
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
    std::vector<RuleCard *> m_cards; ///< Those past `m_count` are hidden, and wait to be used again.
    std::size_t m_count = 0;
    std::vector<StateHeader *> m_headers; ///< Likewise for those past `m_stateCount`.
    std::size_t m_stateCount = 0;
    QWidgetList m_order; ///< What is shown, from top to bottom.
};

} // namespace sw
