#include "editor/kinds/RuleCard.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/kinds/States.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/ReportText.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/MenuSearch.h"
#include "editor/widgets/NumberField.h"
#include "engine/content/Validation.h"
#include "engine/content/formulas/Conjuncts.h"
#include "engine/content/formulas/Parser.h"
#include "engine/text/Text.h"

#include <QPainter>

namespace sw {
namespace {

Place placeOf(const RuleOwner &owner)
{
    return {.panel = Place::Panel::Kinds, .topic = topicOf(owner)};
}

/// Whether the formula reads something that exists only while a rule runs, such as the other body of a touch.
bool needsARun(const Formula &formula)
{
    return formula.reads(Quantity::Impact) || formula.reads(Quantity::Index) ||
           std::ranges::any_of(formula.program, [](const Instruction &each) {
               return each.who == Who{Who::Which::Other} || each.who == Who{Who::Which::It};
           });
}

} // namespace

RuleCard::RuleCard(Document &document, RuleWatch &watch, std::size_t index)
    : m_document(document), m_watch(watch), m_index(index)
{
    m_on->setAccessibleName(tr("The rule is on"));
    m_on->setToolTip(m_on->accessibleName());
    m_on->setFocusPolicy(Qt::TabFocus);
    m_status->setAccessibleName(tr("What the rule did"));
    for (QToolButton *button : {m_pause, m_rewind, m_more})
        button->setIconSize({14, 14});
    setLayout(
        column({m_view, row({m_on, m_status, m_pause, m_rewind, m_more})}, {.margins = {8, 5, 4, 2}, .between = 0}));
    makeActions();

    connect(m_on, &QCheckBox::clicked, this, [this](bool on) {
        change(on ? tr("Switch Rule On") : tr("Switch Rule Off"), [&](Rules &rules) {
            rules[m_index].values.erase(Property::Off);
            if (!on)
                rules[m_index].values.set(Property::Off, 1.0);
        });
    });
    connect(m_pause, &QToolButton::clicked, this, [this](bool on) { m_watch.setPauses(m_key, on); });
    connect(m_rewind, &QToolButton::clicked, this, [this] {
        m_watch.select(m_key);
        Q_EMIT m_watch.rewindRequested(m_key);
    });
    connect(m_more, &QToolButton::clicked, this,
            [this] { popUp(this, m_more->geometry().bottomLeft(), [this](QMenu &menu) { fillMenu(menu); }); });
    connect(m_view, &SentenceView::touched, this, [this] { m_watch.select(m_key); });
    connect(m_view, &SentenceView::pointedPartChanged, this, &RuleCard::followGame);
    connect(&watch, &RuleWatch::marksChanged, this, qOverload<>(&QWidget::update));
}

void RuleCard::makeActions()
{
    m_up = addPanelAction(this, tr("Move the Rule Up"), Qt::ALT | Qt::Key_Up, [this] { shift(-1); });
    m_down = addPanelAction(this, tr("Move the Rule Down"), Qt::ALT | Qt::Key_Down, [this] { shift(1); });
    addPanelAction(this, tr("Duplicate the Rule"), Qt::CTRL | Qt::Key_D, [this] { copyTo(m_key.owner, m_index + 1); });
    QAction *remove = addPanelAction(this, tr("Delete the Rule"), Qt::CTRL | Qt::Key_Delete, [this] {
        m_watch.setPauses(m_key, false);
        m_watch.forget(m_key);
        change(tr("Delete Rule"), [this](Rules &rules) { rules.erase(rules.begin() + m_index); });
    });
    remove->setAutoRepeat(false); // The next rule takes this one's place, so a held key would delete it too.
}

void RuleCard::fillMenu(QMenu &menu)
{
    const Project &project = m_document.project();
    menu.addActions(actions());
    auto *others = new QMenu(tr("Copy the Rule To"), &menu);
    menu.insertMenu(actions().back(), others);
    std::vector<Topic> topics = topicsOf(project);
    for (const Shared<Level> &level : project.levels)
        topics.emplace_back(level->id);
    for (const Topic &topic : topics) {
        if (const std::optional<RuleOwner> owner = ownerOf(topic);
            owner && owner != m_key.owner && isValid(m_rule, *owner, *m_names))
            others->addAction(menuText(titleOf(project, topic).toStdString()), this,
                              [this, owner] { copyTo(*owner, m_document.project().rulesOf(*owner).size()); });
    }
    others->setEnabled(!others->isEmpty());
    addSearch(menu);
}

void RuleCard::change(const QString &text, const std::function<void(Rules &)> &edit)
{
    m_document.edit(text, placeOf(m_key.owner), [&](Project &project) { edit(editRules(project, m_key.owner)); });
}

std::optional<std::size_t> RuleCard::neighbour(int by) const
{
    const Rules &rules = m_document.project().rulesOf(m_key.owner);
    for (std::ptrdiff_t i = static_cast<std::ptrdiff_t>(m_index) + by; i >= 0 && i < std::ssize(rules); i += by) {
        if (groupOf(rules[i]) == groupOf(m_rule))
            return i;
    }
    return {};
}

void RuleCard::shift(int by)
{
    const std::size_t other = neighbour(by).value_or(m_index);
    change(tr("Reorder Rules"), [&](Rules &rules) { std::swap(rules[m_index], rules[other]); });
    Q_EMIT moved(other);
}

void RuleCard::copyTo(const RuleOwner &owner, std::size_t index)
{
    const bool isHere = owner == m_key.owner;
    const bool copied = editWithinLimits(this, m_document, tr("Copy Rule"), placeOf(owner), [&](Project &project) {
        const RuleId id = project.unusedRuleId();
        Rules &rules = editRules(project, owner);
        rules.insert(rules.begin() + index, m_rule)->id = id;
    });
    if (copied && isHere)
        Q_EMIT moved(index);
    else if (copied)
        tell(this, tr("Copied to %1.").arg(titleOf(m_document.project(), topicOf(owner))));
}

void RuleCard::showRule(const RuleOwner &owner, const Vocabulary &vocabulary)
{
    const Rules &rules = vocabulary.project->rulesOf(owner);
    const RuleKey key{owner, rules[m_index].id};
    if (key == m_key && rules[m_index].conditions != m_rule.conditions)
        m_watch.forget(key);
    m_key = key;
    m_rule = rules[m_index];
    m_names = vocabulary.names;
    m_tested = conjunctsOf(m_rule.conditions, *m_names);
    m_view->setSentence(sentenceOf(owner, m_index, vocabulary), tr("Change Rule"), placeOf(owner));
    m_on->setChecked(!m_rule.values.flag(Property::Off));
    m_pause->setChecked(m_watch.pauses(key));
    m_up->setEnabled(neighbour(-1).has_value());
    m_down->setEnabled(neighbour(1).has_value());
    followGame();
    update();
}

QString RuleCard::statusOf(const RuleWatch::Record &record) const
{
    if (!m_on->isChecked())
        return tr("Switched off");
    if (!record.last)
        return tr("Not triggered yet");
    if (record.last->outcome == RuleReport::Outcome::MissedChance)
        return tr("Missed its chance");
    if (record.last->outcome == RuleReport::Outcome::Skipped)
        return tr("Skipped: %1").arg(missingText(record.last->missing, *m_names));
    if (record.last->outcome == RuleReport::Outcome::Refused && record.last->condition < m_tested.size())
        return tr("Refused: %1").arg(refusalText(m_tested[record.last->condition], *record.last, *m_names));
    return record.lastFiring ? tr("Fired at %1").arg(QString::fromStdString(clockText(*record.lastFiring))) : QString();
}

QString RuleCard::valuesOf(const Part &part) const
{
    QStringList texts;
    for (const std::string &text : part.probes) {
        const ParsedFormula parsed = parseFormula(text, *m_names, Wanted::NumberOrState);
        if (parsed.mistake || parsed.formula.constant())
            continue;
        const QString name = QString::fromStdString(text);
        if (needsARun(parsed.formula))
            return texts.isEmpty() ? tr("%1 has a value only as the rule runs").arg(name) : texts.join(", ");
        const std::optional<double> value = m_watch.valueNow(parsed.formula, m_key.owner, configOf(m_document));
        if (!value)
            return texts.isEmpty() ? tr("%1 reads a body that is not there").arg(name) : texts.join(", ");
        const QString shown =
            parsed.isAState ? stateText(*value, *m_names) : shownNumber(std::round(*value * 100) / 100);
        // The second value is that of the whole formula. The card already shows that formula, so it is not named again.
        texts +=
            texts.isEmpty() ? tr("%1 is %2", "a formula and its value").arg(name, shown) : tr("in all %1").arg(shown);
    }
    return texts.join(", ");
}

void RuleCard::followGame()
{
    const QString values = m_view->pointedPart() ? valuesOf(*m_view->pointedPart()) : QString();
    // Use a tooltip if the status line that shows the values has been scrolled out of sight.
    m_view->setToolTip(!values.isEmpty() && m_status->visibleRegion().isEmpty() ? "<nobr>" + values.toHtmlEscaped()
                                                                                : QString());
    const RuleWatch::Record record = m_watch.recordOf(m_key);
    if (const QString status = values.isEmpty() ? statusOf(record) : values; status != m_status->text()) {
        const bool fired = !record.last || record.last->outcome == RuleReport::Outcome::Fired;
        const QColor ofTheOutcome = fired || !m_on->isChecked() ? theme::faint : theme::warning;
        setTextColour(*m_status, values.isEmpty() ? ofTheOutcome : theme::number);
        m_status->setText(status);
    }
    if (const double glow = m_watch.glowOf(record); std::exchange(m_glow, glow) != glow)
        update();
}

void RuleCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(theme::withAlpha(m_watch.selected() == m_key ? theme::accent : theme::faint,
                                    m_watch.selected() == m_key ? 170 : 60));
    painter.setBrush(m_on->isChecked() ? theme::canvas : theme::window);
    painter.drawRoundedRect(frame, 5, 5);
    painter.setPen(QPen(theme::withAlpha(theme::fired, static_cast<int>(255 * m_glow)), 2));
    painter.setBrush(theme::withAlpha(theme::fired, static_cast<int>(70 * m_glow)));
    painter.drawRoundedRect(frame, 5, 5);
}

void RuleCard::mousePressEvent(QMouseEvent *)
{
    m_watch.select(m_key);
    m_view->takeKeysUnlessPlaying();
}

} // namespace sw
