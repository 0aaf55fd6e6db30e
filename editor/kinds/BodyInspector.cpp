#include "editor/kinds/BodyInspector.h"

#include "editor/kinds/Topics.h"
#include "editor/sentences/RuleSentence.h"
#include "engine/text/Text.h"

#include <QHeaderView>

namespace sw {
namespace {

constexpr int nameColumn = 0;
constexpr int valueColumn = 1;
constexpr int setterColumn = 2;
/// The value column's width in letters. It is fixed so that it does not change every tick.
constexpr int valueLetters = 12;
constexpr int mostRowsInSight = 7;
constexpr int fewestRowsInSight = 2; ///< With more, the window could not stay 720 pixels high with F3 open.

} // namespace

BodyInspector::BodyInspector(const Document &document, RuleWatch &watch) : m_document(document), m_watch(watch)
{
    m_title->setAccessibleName(tr("The chosen body"));
    m_list->setAccessibleName(tr("The body's values"));
    m_list->setStatusTip(
        tr("Beside each value is the rule that last set it. A click on that, or Enter, rewinds to then."));
    m_list->setColumnCount(setterColumn + 1);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setIconSize({12, 12});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setSectionResizeMode(nameColumn, QHeaderView::ResizeToContents);
    m_list->setColumnWidth(valueColumn, valueLetters * fontMetrics().averageCharWidth());
    QToolButton *close = labelledButton({}, tr("Back to All Bodies"), [this] { m_watch.chooseBody(BodyId::None); });
    close->setStatusTip(tr("Lets all bodies light the rules again."));
    setLayout(column({row({m_title, close}, noMargins), m_list}, {noMargins, 2}));
    setFocusProxy(m_list);
    hide();

    connect(m_list, &QTreeWidget::activated, this, &BodyInspector::rewindTo);
    connect(m_list, &QTreeWidget::clicked, this, [this](const QModelIndex &index) {
        if (index.column() == setterColumn)
            rewindTo(index);
    });
    connect(&document, &Document::changed, this, [this] {
        m_vocabulary.reset();
        m_ruleTexts.clear();
    });
}

QString BodyInspector::titleOfBody(const Body *body) const
{
    if (!body)
        return tr("It is not on the field now");
    const std::vector<Body> &all = m_watch.world()->bodies;
    const auto number = std::ranges::count(all.data(), body + 1, body->kind, &Body::kind);
    const QString title = tr("%1, %2 of %3", "a kind, and which of its bodies")
                              .arg(titleOf(m_document.project(), body->kind), QString::number(number),
                                   QString::number(std::ranges::count(all, body->kind, &Body::kind)));
    return m_watch.isTraced() ? title : tr("%1: reading its past…").arg(title);
}

QString BodyInspector::textOfRule(const RuleKey &key)
{
    const auto [entry, isNew] = m_ruleTexts.try_emplace(key);
    if (isNew) {
        const Rules &rules = m_document.project().rulesOf(key.owner);
        const auto rule = std::ranges::find(rules, key.id, &Rule::id);
        entry->second =
            rule == rules.end() ? QString() : textOf(sentenceOf(key.owner, rule - rules.begin(), *m_vocabulary));
    }
    if (entry->second.isEmpty())
        return tr("a rule that has been deleted");
    const bool isItsOwn = key.owner == RuleOwner(m_watch.world()->find(m_watch.chosenBody())->kind);
    return isItsOwn ? entry->second
                    : Text::tr("%1 — %2").arg(titleOf(m_document.project(), topicOf(key.owner)), entry->second);
}

void BodyInspector::showFacts()
{
    const auto count = static_cast<int>(m_facts.size());
    while (m_list->topLevelItemCount() > count)
        delete m_list->topLevelItem(count);
    while (m_list->topLevelItemCount() < count) {
        auto *item = new QTreeWidgetItem(m_list);
        item->setForeground(valueColumn, theme::number);
        item->setForeground(setterColumn, theme::accent);
    }
    for (int row = 0; const BodyFact &fact : m_facts) {
        QTreeWidgetItem &item = *m_list->topLevelItem(row++);
        item.setText(nameColumn, fact.name);
        item.setText(valueColumn, fact.value);
        const QString setter =
            fact.setter ? QString::fromStdString(clockText(fact.setter->tick)) + "  " + textOfRule(fact.setter->what)
                        : QString();
        if (setter == item.text(setterColumn))
            continue;
        item.setText(setterColumn, setter);
        item.setToolTip(setterColumn, fact.setter ? "<p>" + setter.toHtmlEscaped() + "</p>" : QString());
        item.setIcon(setterColumn, fact.setter ? icon("back") : QIcon());
    }
    // The list keeps its height while the body is absent, so that the rules below it do not move.
    if (count == 0)
        return;
    const auto heightOf = [&](int rows) {
        return std::min(count, rows) * m_list->sizeHintForRow(0) + 2 * m_list->frameWidth();
    };
    m_list->setMinimumHeight(heightOf(fewestRowsInSight));
    m_list->setMaximumHeight(heightOf(mostRowsInSight));
}

void BodyInspector::followGame()
{
    setVisible(m_watch.chosenBody() != BodyId::None);
    if (isHidden())
        return;
    if (!m_vocabulary)
        m_vocabulary.emplace(m_document.projectPointer());
    const World &world = *m_watch.world();
    const Body *body = world.find(m_watch.chosenBody());
    if (body && std::ranges::count(m_document.project().allKinds(), body->kind) == 0)
        body = nullptr; // Its kind was deleted while the game was paused.
    m_title->setText(titleOfBody(body));
    m_facts = body ? factsOf(*body, world, m_watch.trace(), m_document.project(), *m_vocabulary->names)
                   : std::vector<BodyFact>();
    showFacts();
}

void BodyInspector::rewindTo(const QModelIndex &index)
{
    const std::optional<BodyTrace::Dated<RuleKey>> setter = m_facts[index.row()].setter;
    if (!setter)
        return;
    Q_EMIT m_watch.seekRequested(setter->tick);
    Q_EMIT ruleChosen(setter->what);
}

} // namespace sw
