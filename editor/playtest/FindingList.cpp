#include "editor/playtest/FindingList.h"

#include "editor/kinds/Topics.h"
#include "editor/playtest/ReportTables.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/widgets/Theme.h"
#include "engine/playtest/Findings.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

QString ruleText(const RuleKey &rule, const ProjectPointer &project)
{
    const Rules &rules = project->rulesOf(rule.owner);
    const auto index = static_cast<std::size_t>(std::ranges::find(rules, rule.id, &Rule::id) - rules.begin());
    return textOf(sentenceOf(rule.owner, index, Vocabulary(project)));
}

QString findingText(const Finding &finding, const PlaytestRuns::Run &run)
{
    using enum Finding::Type;
    const QString name = titleOf(*run.project, topicOf(finding.subject.owner));
    const QString games = shareText(finding.wins, finding.games);
    switch (finding.type) {
    case NoControlWorks:
        return FindingList::tr("The pilots found no control that changes anything, so these figures are those of "
                               "a game that nobody plays.");
    case NobodyWins:
        return FindingList::tr("Nobody won \"%1\": %2.").arg(name, games);
    case OnlyTheSearchWins:
        return FindingList::tr("Nobody won \"%1\": %2. But it can be won: a search with no human limits did. Click "
                               "to watch how.")
            .arg(name, games);
    case NotEvenTheSearchWins:
        return FindingList::tr("Nobody won \"%1\": %2. Nor did a search with no human limits. Click to see where it "
                               "never got to.")
            .arg(name, games);
    case WonByAHabit:
        return labelOf(habitTable, finding.habit).arg(name, games);
    case NeverFired:
        break;
    }
    return FindingList::tr("A rule of \"%1\" never fired: %2").arg(name, ruleText(finding.subject, run.project));
}

} // namespace

FindingList::FindingList()
{
    setAccessibleName(tr("Findings"));
    setStatusTip(tr("Click a finding to go to its level or rule."));
    setFocusPolicy(Qt::TabFocus);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setSpacing(2);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, signal, this, [this](const QListWidgetItem *item) {
            // The action is copied, since the list may be filled again while the action asks a question.
            if (const std::function<void()> action = m_actions[row(item)])
                action();
        });
    }
}

void FindingList::add(const QString &text, std::function<void()> action)
{
    // A row that is there already is kept, or a click that is under way would be lost.
    const auto index = static_cast<int>(m_actions.size());
    QListWidgetItem *item = index < count() ? this->item(index) : new QListWidgetItem(this);
    item->setText(text);
    item->setForeground(theme::warning);
    m_actions.push_back(std::move(action));
}

void FindingList::fill(const PlaytestRuns::Run &run)
{
    using enum Finding::Type;
    m_actions.clear();
    for (const Finding &finding : run.project ? findingsIn(run.reports, *run.project) : std::vector<Finding>()) {
        // A few games are too little evidence that something never happens.
        if (!run.isWhole && (finding.type == NobodyWins || finding.type == NeverFired))
            continue;
        const RuleOwner owner = finding.subject.owner;
        const QString text = findingText(finding, run);
        if (finding.type == NoControlWorks)
            add(text);
        else if (finding.type == NeverFired)
            add(text, [this, owner] { Q_EMIT placeChosen({.panel = Place::Panel::Kinds, .topic = topicOf(owner)}); });
        else if (finding.type == OnlyTheSearchWins)
            add(text, [this, search = *finding.search] { Q_EMIT proofChosen(search); });
        else if (finding.type == NotEvenTheSearchWins)
            add(text, [this, owner] { Q_EMIT mapChosen(std::get<LevelId>(owner)); });
        else
            add(text, [this, owner] {
                Q_EMIT placeChosen({.panel = Place::Panel::Levels, .level = std::get<LevelId>(owner)});
            });
    }
    for (std::size_t limit = 0; limit < limitTable.size(); ++limit) {
        const auto games = static_cast<int>(std::ranges::count_if(
            run.reports, [limit](const GameReport &game) { return game.trial.isAPilots() && game.limitsMet[limit]; }));
        if (games > 0)
            add(Text::tr("%1 (in %n games)", nullptr, games).arg(translated(limitTable[limit].notice)));
    }
    while (count() > std::ssize(m_actions))
        delete takeItem(count() - 1);
}

} // namespace sw
