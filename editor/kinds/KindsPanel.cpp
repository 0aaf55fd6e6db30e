#include "editor/kinds/KindsPanel.h"

#include "editor/document/ConfigOf.h"
#include "editor/kinds/KindEntries.h"
#include "editor/kinds/Topics.h"
#include "editor/kinds/Tunes.h"
#include "editor/sentences/TopicSentence.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/MenuSearch.h"
#include "editor/widgets/NumberField.h"
#include "engine/arcade/Placement.h"

#include <QPainter>
#include <QTimer>

namespace sw {

KindsPanel::KindsPanel(Document &document) : m_document(document)
{
    m_duplicate->setShortcutContext(Qt::WidgetShortcut);
    m_properties->addAction(m_duplicate);
    m_note->setAccessibleName(tr("Note"));
    m_name->setStatusTip(tr("Type here to rename it. Every rule and level follows."));
    m_place->setStatusTip(tr("Puts one more in the level."));
    setLayout(column({m_list, row({m_new, m_name, m_place, m_draw, m_look, m_delete}), m_inspector, {makePage(), 1}},
                     panelSpacing));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            open(row == 0 ? m_scope->scope() : topicsOf(m_document.project())[row]);
    });
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { popUp(m_list, at, [this](QMenu &menu) { fillContextMenu(menu); }); });
    connect(m_scope, &ScopeBox::scopeChanged, this, [this] { open(m_scope->scope()); });
    connect(m_name, &TextField::typed, this, &KindsPanel::rename);
    connect(m_name, &QLineEdit::returnPressed, m_properties, qOverload<>(&QWidget::setFocus));
    connect(m_place, &QToolButton::clicked, this, [this] { Q_EMIT placingRequested(std::get<Kind>(m_topic)); });
    connect(m_sound, &SoundPane::playRequested, this, &KindsPanel::soundRequested);
    connect(m_properties, &SentenceView::edited, this, &KindsPanel::playTopic);
    connect(&m_watch, &RuleWatch::bodyChosen, this, &KindsPanel::followChosenBody);
    connect(m_inspector, &BodyInspector::ruleChosen, this, [this](const RuleKey &rule) {
        open(topicOf(rule.owner));
        m_rules->reveal(rule);
    });
    connect(&document, &Document::opened, this, [this] {
        m_watch.stopWatching();
        m_tune->stop();
        m_topic = flownKindOf(m_document.project());
    });
    connect(&document, &Document::changed, this, &KindsPanel::refresh);
}

QWidget *KindsPanel::makePage()
{
    // The scope box shows and hides itself, so it needs a wrapper that the panel can hide for other topics.
    QWidget *scope = widgetOf(row({m_scope}, noMargins));
    QScrollArea *area = scrollArea(widgetOf(
        column({scope, m_note, m_properties, m_sound, m_tune, m_rules, {nullptr, 1}}, {.margins = {0, 2, 2, 0}})));
    connect(m_rules, &RuleList::cardChosen, area, [area](QWidget *card) {
        // Wait until the page has been laid out.
        QTimer::singleShot(30, card, [area, card] { area->ensureWidgetVisible(card); });
    });
    return area;
}

void KindsPanel::fillNewMenu(QMenu &menu)
{
    addKindTemplates(menu, [this](const Template &source) { Q_EMIT templateChosen(source); });
    const auto make = [this](const Template &source) { add(source); };
    Template unplaced = kindTemplates().back();
    unplaced.title = tr("Blank Kind, Not Placed");
    unplaced.help = tr("For something that only rules spawn, such as a shot.");
    addTemplates(menu, {unplaced}, make);
    menu.addSeparator();
    addTemplates(*menu.addMenu(tr("Counter")), counterTemplates(), make);
    addTemplates(*menu.addMenu(tr("Sound")), soundTemplates(), make);
    // A project's first tune becomes the game's music, so that it is heard without any further step.
    addTemplates(*menu.addMenu(tr("Tune")), tuneTemplates(FirstTune::BecomesTheMusic), make);
    addSearch(menu);
}

void KindsPanel::add(const Template &source)
{
    Project edited = m_document.project();
    const Topic made = source.make(edited).topic;
    if (!editWithinLimits(m_new, m_document, tr("New %1").arg(source.title),
                          {.panel = Place::Panel::Kinds, .topic = made}, [&](Project &project) { project = edited; }))
        return;
    openNew(made, source);
    playTopic();
}

void KindsPanel::openNew(const Topic &topic, const Template &source)
{
    open(topic);
    if (source.wantsAName)
        m_name->startTyping();
}

void KindsPanel::playTopic()
{
    if (m_sound->isVisible())
        m_sound->play();
    if (m_tune->isVisible())
        m_tune->play();
}

void KindsPanel::duplicate()
{
    const auto make = [this](Project &project) { return Template::Made{duplicateTopic(project, m_topic)}; };
    add({.title = m_name->text(), .make = make, .wantsAName = true});
}

void KindsPanel::fillContextMenu(QMenu &menu)
{
    menu.addAction(tr("Rename"), m_name, &TextField::startTyping)->setEnabled(isOwn(m_topic));
    menu.addAction(m_duplicate);
    for (QToolButton *button : {m_place, m_draw, m_look, m_delete})
        menu.addAction(button->text(), button, &QToolButton::click)->setEnabled(button->isEnabled());
    menu.addSeparator();
    fillNewMenu(*menu.addMenu(tr("New")));
}

void KindsPanel::editItsShape()
{
    const GameConfig &gameConfig = configOf(m_document);
    const PlacedBody body = usualBodyOf(std::get<Kind>(m_topic), gameConfig, LevelId::None);
    Q_EMIT revealRequested({Place::Panel::Shapes, bodyFrom(body, 0, gameConfig.forLevel(LevelId::None)).shape});
}

void KindsPanel::lookInto(BodyId body)
{
    m_watch.chooseBody(body);
    m_inspector->setFocus();
}

void KindsPanel::lookIntoNextBody()
{
    if (m_watch.chooseNextBody(std::get<Kind>(m_topic)))
        Q_EMIT gameWanted();
    else
        tell(m_look, tr("The running game has no body of this kind."));
}

void KindsPanel::followChosenBody()
{
    const Body *body = m_watch.world() ? m_watch.world()->find(m_watch.chosenBody()) : nullptr;
    if (body)
        open(body->kind);
    else
        followGame();
}

void KindsPanel::rename(const QString &name)
{
    if (!isOwn(m_topic) || name.toStdString() == nameOf(m_document.project(), m_topic))
        return;
    if (const QString reason = whyNotNamed(m_document.project(), m_topic, name.toStdString()); !reason.isEmpty()) {
        tell(m_name, reason);
        return;
    }
    m_document.edit(tr("Rename"), place(),
                    [&](Project &project) { m_topic = renameTopic(project, m_topic, name.toStdString()); });
}

void KindsPanel::remove()
{
    const Topic topic = m_topic;
    const QString title = titleOf(m_document.project(), topic);
    if (mayDelete(this, title, usesOf(m_document.projectPointer(), topic), consequenceOfDeleting()))
        m_document.edit(tr("Delete %1").arg(menuText(title.toStdString())), place(),
                        [&](Project &project) { deleteTopic(project, topic); });
}

void KindsPanel::open(const Topic &topic)
{
    m_topic = topic;
    refresh();
}

void KindsPanel::refresh()
{
    if (!isVisible())
        return;
    const Project &project = m_document.project();
    const std::vector<Topic> topics = topicsOf(project);
    if (const LevelId *level = std::get_if<LevelId>(&m_topic)) {
        const QSignalBlocker blocker(m_scope);
        m_scope->setScope(*level);
        m_topic = m_scope->scope();
    } else if (std::ranges::count(topics, m_topic) == 0) {
        // The open topic is gone, so open the one that took its place in the list.
        m_topic = topics[std::clamp<std::ptrdiff_t>(m_list->currentRow(), 1, std::ssize(topics) - 1)];
    }
    refreshList();
    const Kind *kind = std::get_if<Kind>(&m_topic);
    m_name->showText(titleOf(project, m_topic));
    m_name->setEnabled(isOwn(m_topic));
    m_delete->setEnabled(isOwn(m_topic));
    m_duplicate->setEnabled(kind || isOwn(m_topic));
    m_draw->setEnabled(kind);
    m_look->setEnabled(kind);
    m_place->setEnabled(kind);
    m_scope->parentWidget()->setVisible(std::holds_alternative<LevelId>(m_topic));

    const Vocabulary vocabulary(m_document.projectPointer());
    m_properties->setSentence(sentenceOf(m_topic, vocabulary), tr("Change Property"), place());
    m_properties->setVisible(!m_properties->sentence().empty());
    const auto *sound = std::get_if<std::string>(&m_topic);
    if (sound)
        m_sound->showSound(*sound);
    m_sound->setVisible(sound);
    const auto *tune = std::get_if<TuneName>(&m_topic);
    if (tune)
        m_tune->showTune(*project.findTune(tune->text));
    m_tune->setVisible(tune);
    const std::optional<RuleOwner> owner = ownerOf(m_topic);
    if (owner)
        m_rules->showRules(*owner, vocabulary);
    m_rules->setVisible(owner.has_value());
    followGame();
}

void KindsPanel::refreshList()
{
    const Project &project = m_document.project();
    std::vector<ThumbnailList::Entry> entries;
    int current = 0;
    for (const Topic &topic : topicsOf(project)) {
        current = topic == m_topic ? static_cast<int>(entries.size()) : current;
        ThumbnailList::Entry &entry = entries.emplace_back(ThumbnailList::Entry{titleOf(project, topic)});
        if (const Kind *kind = std::get_if<Kind>(&topic)) {
            entry = entryOf(*kind, configOf(m_document));
        } else if (const CounterId *counter = std::get_if<CounterId>(&topic)) {
            entry.picture = [this, id = *counter](QPainter &painter, const QRectF &square) {
                painter.setPen(theme::number);
                painter.drawText(square, Qt::AlignCenter | Qt::TextDontClip, counterText(id));
            };
        } else if (const auto *sound = std::get_if<std::string>(&topic)) {
            entry.picture = [patch = Patch::of(*sound, project.settings)](QPainter &painter, const QRectF &square) {
                paintWaveform(painter, square, patch);
            };
        } else if (std::holds_alternative<TuneName>(topic)) {
            entry.picture = [](QPainter &painter, const QRectF &square) {
                icon("music").paint(&painter, square.toRect());
            };
        } else {
            entry.picture = [](QPainter &painter, const QRectF &square) {
                icon("rules").paint(&painter, square.toRect());
            };
        }
    }
    m_list->setEntries(std::move(entries));
    m_list->showCurrentRow(current);
}

QString KindsPanel::counterText(CounterId id) const
{
    const Counter &counter = *std::ranges::find(m_document.project().counters, id, &Counter::id);
    QStringList texts;
    for (const double value : m_watch.valuesOf(counter))
        texts += shownNumber(std::round(value * 10) / 10);
    return texts.isEmpty() ? shownNumber(counter.values.number(Property::Start)) : texts.join(" / ");
}

QString KindsPanel::noteOnTopic() const
{
    const Project &project = m_document.project();
    if (const CounterId *counter = std::get_if<CounterId>(&m_topic)) {
        const bool isABodys =
            std::ranges::find(project.counters, *counter, &Counter::id)->values.choice<Per>(Property::Per) == Per::Body;
        return isABodys ? tr("Each body has its own. Point at it in a rule to see its value.")
                        : tr("In the game it is %1 now.").arg(counterText(*counter));
    }
    if (const auto *tune = std::get_if<TuneName>(&m_topic))
        return whereItPlays(project, tune->text);
    const auto looksForIt = [&](const Rule &rule) {
        return std::ranges::count(rule.values.names(Property::With), nameOf(project, m_topic)) > 0;
    };
    if (std::holds_alternative<Kind>(m_topic) && isOwn(m_topic) &&
        std::ranges::any_of(project.rulesOf(Kind::Ship), looksForIt))
        return tr("What happens when a ship touches it is among the rules of Ship.");
    if (m_topic == Topic(LevelId::None)) {
        const bool hasMore =
            std::ranges::any_of(project.levels, [](const auto &level) { return !level->rules.empty(); });
        return hasMore ? tr("These rules hold in every level. Some levels have more: choose one above.")
                       : tr("These rules hold in every level.");
    }
    if (std::holds_alternative<LevelId>(m_topic))
        return tr("These rules hold in this level.");
    return isOwn(m_topic)
               ? QString()
               : tr("It is built in, and its speeds are in Tuning. For a kind of your own, press New, or duplicate this one.");
}

void KindsPanel::followGame()
{
    if (!isVisible())
        return;
    const Kind *kind = std::get_if<Kind>(&m_topic);
    m_watch.traceFurther(kind ? std::optional(*kind) : std::nullopt);
    m_inspector->followGame();
    m_note->setText(noteOnTopic());
    m_note->setVisible(!m_note->text().isEmpty());
    QStringList texts;
    for (const Counter &counter : m_document.project().counters)
        texts += counterText(counter.id);
    if (std::exchange(m_counterTexts, texts) != texts)
        m_list->viewport()->update();
    if (m_rules->isVisible())
        m_rules->followGame();
}

void KindsPanel::hideEvent(QHideEvent *)
{
    m_watch.select({});
    m_watch.stopTracing();
}

} // namespace sw
