#pragma once

#include "editor/kinds/RuleWatch.h"
#include "editor/sentences/NameParts.h"
#include "editor/widgets/Widgets.h"

namespace sw {

class RuleCard;

/// The rules of a kind, a level or the game, as cards, and the button that adds one.
class RuleList : public QWidget
{
    Q_OBJECT

public:
    RuleList(Document &document, RuleWatch &watch);

    void showRules(const RuleOwner &owner, const Vocabulary &vocabulary);
    void followGame();

Q_SIGNALS:
    /// It should be scrolled into sight.
    void cardChosen(QWidget *card);

private:
    void choose(std::size_t index, bool takesKeys);

    Document &m_document;
    RuleWatch &m_watch;
    RuleOwner m_owner;
    QVBoxLayout *m_layout;
    QToolButton *m_add;
    std::vector<RuleCard *> m_cards; ///< Those past `m_count` are hidden, and wait to be used again.
    std::size_t m_count = 0;
};

} // namespace sw
