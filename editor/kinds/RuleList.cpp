#include "editor/kinds/RuleList.h"

#include "editor/kinds/RuleCard.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/widgets/CheckedEdit.h"

#include <QApplication>

namespace sw {

RuleList::RuleList(Document &document, RuleWatch &watch)
    : m_document(document), m_watch(watch), m_layout(column({}, {noMargins, 5}))
{
    m_add = menuButton("add", tr("Add Rule"), [this](QMenu &menu) {
        for (const Option &option : newRuleOptions(m_owner, Vocabulary(m_document.projectPointer()))) {
            menu.addAction(option.text, this, [this, change = option.change] {
                if (editWithinLimits(m_add, m_document, tr("Add Rule"),
                                     {.panel = Place::Panel::Kinds, .topic = topicOf(m_owner)}, change))
                    choose(m_count - 1, m_add->hasFocus());
            });
        }
    });
    setLayout(m_layout);
    m_layout->addWidget(m_add, 0, Qt::AlignLeft);
}

void RuleList::showRules(const RuleOwner &owner, const Vocabulary &vocabulary)
{
    m_owner = owner;
    m_count = vocabulary.project->rulesOf(owner).size();
    while (m_cards.size() < m_count) {
        auto *card = new RuleCard(m_document, m_watch, m_cards.size());
        m_layout->insertWidget(static_cast<int>(m_cards.size()), card);
        m_cards.push_back(card);
        connect(card, &RuleCard::moved, this,
                [this](std::size_t index) { choose(index, isAncestorOf(QApplication::focusWidget())); });
        // For the Tab key, a new widget comes last in the whole window unless it is told otherwise.
        for (QWidget *part : card->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (part->focusPolicy() != Qt::NoFocus) {
                setTabOrder(m_add, part);
                setTabOrder(part, m_add);
            }
        }
    }
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        if (i < m_count)
            m_cards[i]->showRule(owner, vocabulary);
        m_cards[i]->setVisible(i < m_count);
    }
    if (std::ranges::none_of(std::span(m_cards).first(m_count),
                             [this](const RuleCard *card) { return m_watch.selected() == card->key(); }))
        m_watch.select(m_count > 0 ? std::optional(m_cards.front()->key()) : std::nullopt);
}

void RuleList::choose(std::size_t index, bool takesKeys)
{
    m_watch.select(m_cards[index]->key());
    if (takesKeys)
        m_cards[index]->view().setFocus();
    else
        m_cards[index]->view().takeKeysUnlessPlaying();
    Q_EMIT cardChosen(m_cards[index]);
}

void RuleList::followGame()
{
    std::ranges::for_each(std::span(m_cards).first(m_count), &RuleCard::followGame);
}

} // namespace sw
