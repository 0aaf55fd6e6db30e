#include "editor/kinds/RuleList.h"

#include "editor/kinds/RuleCard.h"
#include "editor/kinds/StateHeader.h"
#include "editor/kinds/States.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/MenuSearch.h"

#include <QApplication>

namespace sw {

RuleList::RuleList(Document &document, RuleWatch &watch) : m_document(document), m_watch(watch)
{
    m_addState->setStatusTip(
        tr("A body is in one of its kind's states at a time, and each state has rules of its own."));
    setLayout(m_layout);
    m_layout->addWidget(m_buttons);
}

Place RuleList::place() const
{
    return {.panel = Place::Panel::Kinds, .topic = topicOf(m_owner)};
}

QToolButton *RuleList::makeAddButton(std::optional<std::size_t> state)
{
    QToolButton *button = menuButton("add", tr("Add Rule"), [this, state](QMenu &menu) {
        const Vocabulary vocabulary(m_document.projectPointer());
        addOptions(menu, newRuleOptions(m_owner, vocabulary, state ? m_headers[*state]->state() : std::string()),
                   [this, button = menu.parentWidget()](const Change &change) {
                       if (!editWithinLimits(button, m_document, tr("Add Rule"), place(), change))
                           return;
                       m_cards[m_count - 1]->view().moveCursorToTheStart();
                       choose(m_count - 1, button->hasFocus());
                   });
        addSearch(menu);
    });
    if (state)
        button->setAccessibleName(tr("Add a rule to state %1").arg(*state + 1));
    return button;
}

void RuleList::appendState()
{
    if (editWithinLimits(m_addState, m_document, tr("Add State"), place(),
                         [this](Project &project) { addState(project, std::get<Kind>(m_owner)); }))
        chooseState(m_stateCount - 1);
}

void RuleList::makeEnoughWidgets()
{
    while (m_cards.size() < m_count) {
        RuleCard *card = m_cards.emplace_back(new RuleCard(m_document, m_watch, m_cards.size()));
        m_layout->addWidget(card);
        // An edit can make a card taller, so that it runs off the page.
        connect(&card->view(), &SentenceView::edited, this, [this, card] { Q_EMIT cardChosen(card); });
        connect(card, &RuleCard::moved, this,
                [this](std::size_t index) { choose(index, isAncestorOf(QApplication::focusWidget())); });
    }
    while (m_headers.size() < m_stateCount) {
        const std::size_t index = m_headers.size();
        StateHeader *header = m_headers.emplace_back(new StateHeader(m_document, index, makeAddButton(index)));
        m_layout->addWidget(header);
        connect(header, &StateHeader::moved, this, &RuleList::chooseState);
    }
}

void RuleList::arrange(const Rules &rules)
{
    QWidgetList order;
    QWidgetList controls;
    const auto addGroup = [&](QWidget *heading, const QWidgetList &own) {
        order += heading;
        controls += own;
    };
    const auto addCardsOf = [&](std::string_view state) {
        for (std::size_t i = 0; i < m_count; ++i) {
            if (groupOf(rules[i]) == state)
                addGroup(m_cards[i], m_cards[i]->controls());
        }
    };
    addCardsOf({});
    addGroup(m_buttons, {m_addRule, m_addState});
    for (StateHeader *header : std::span(m_headers).first(m_stateCount)) {
        addGroup(header, header->controls());
        addCardsOf(header->state());
    }
    if (std::exchange(m_order, order) == order)
        return;
    for (int i = 0; i < order.size(); ++i) {
        m_layout->removeWidget(order[i]);
        m_layout->insertWidget(i, order[i]);
    }
    // Set the tab order explicitly, because Qt puts a new widget last in the whole window.
    QWidget *previous = m_addRule;
    for (QWidget *control : std::as_const(controls)) {
        if (control != previous)
            setTabOrder(previous, control);
        previous = control;
    }
}

void RuleList::showRules(const RuleOwner &owner, const Vocabulary &vocabulary)
{
    const Rules &rules = vocabulary.project->rulesOf(owner);
    const Kind *kind = std::get_if<Kind>(&owner);
    m_owner = owner;
    m_count = rules.size();
    m_stateCount = kind ? vocabulary.names->statesOf(*kind).size() : 0;
    m_addState->setVisible(kind);
    makeEnoughWidgets();
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        if (i < m_count)
            m_cards[i]->showRule(owner, vocabulary);
        m_cards[i]->setVisible(i < m_count);
    }
    const NameList idle = m_stateCount > 0 ? idleStatesOf(*vocabulary.project, *vocabulary.names, *kind) : NameList();
    for (std::size_t i = 0; i < m_headers.size(); ++i) {
        if (i < m_stateCount)
            m_headers[i]->showState(*kind, std::ranges::count(idle, vocabulary.names->statesOf(*kind)[i]) > 0);
        m_headers[i]->setVisible(i < m_stateCount);
    }
    arrange(rules);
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

void RuleList::reveal(const RuleKey &rule)
{
    const auto shown = std::span(m_cards).first(m_count);
    if (const auto card = std::ranges::find(shown, rule, &RuleCard::key); card != shown.end()) {
        m_watch.select(rule);
        Q_EMIT cardChosen(*card);
    }
}

void RuleList::chooseState(std::size_t index)
{
    m_headers[index]->startRenaming();
    Q_EMIT cardChosen(m_headers[index]);
}

void RuleList::followGame()
{
    std::ranges::for_each(std::span(m_cards).first(m_count), &RuleCard::followGame);
    const Body *body = m_stateCount > 0 ? m_watch.followedBody(std::get<Kind>(m_owner)) : nullptr;
    for (StateHeader *header : std::span(m_headers).first(m_stateCount))
        header->setLit(body && body->state == nameCode(header->state()));
}

} // namespace sw
