#include "editor/tuning/TuningPanel.h"

#include "editor/document/ConfigOf.h"
#include "editor/tuning/SettingRow.h"
#include "editor/widgets/TextField.h"
#include "engine/content/formulas/QuantityTable.h"

namespace sw {
namespace {

enum Page { Feel, Full };

constexpr std::array<SettingKey, 8> feel{"game.difficulty", "ship.drag", "ship.thrust",   "ship.topSpeed",
                                         "ship.turnRate",   "ship.size", "bullets.speed", "collision.rockBounce"};

/// A run of the settings of Dangerous, in the order of their table. One with no title continues the group above.
struct DangerousRun {
    Label title;
    SettingKey first;
    SettingKey last;
};

constexpr auto dangerousRuns = std::to_array<DangerousRun>({
    {Label::tr("Flight"), "dangerous.rollRate", "dangerous.cruise"},
    {{}, "dangerous.dockingSpeed", "dangerous.dockingSpeed"},
    {Label::tr("The universe"), "dangerous.fieldOfView", "dangerous.seed"},
    {Label::tr("Pirates and the laser"), "dangerous.pirates", "dangerous.laserHeat"},
    {Label::tr("Trade"), "dangerous.credits", "dangerous.repairPrice"},
    {Label::tr("Upgrades"), "dangerous.holdPrice", "dangerous.computerTech"},
    {Label::tr("Rewards"), "dangerous.reward", "dangerous.bounty"},
    {{}, "dangerous.topRank", "dangerous.topRank"},
});

QHBoxLayout *headingOf(const QString &title)
{
    QLabel *label = plainLabel(theme::text, title);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return row({label}, {0, 10, 0, 2});
}

} // namespace

TuningPanel::TuningPanel(Document &document) : m_document(document)
{
    m_pages->addTab(tr("Feel"));
    m_pages->addTab(tr("All Settings"));
    m_pages->setDrawBase(false);
    m_pages->setUsesScrollButtons(false);
    m_search->setPlaceholderText(tr("Search the settings"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_feel->setWidget(makeFeelPage());

    setLayout(
        column({row({m_pages, m_search}), m_scope, m_feel, m_full, m_help}, {.margins = {6, 4, 4, 4}, .between = 4}));

    connect(m_pages, &QTabBar::currentChanged, this, &TuningPanel::showPage);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_pages->setCurrentIndex(Full);
        filter();
    });
    connect(m_scope, &ScopeBox::scopeChanged, this, &TuningPanel::refresh);
    connect(&document, &Document::changed, this, &TuningPanel::refresh);
    setGame(GameId::Asteroids);
}

SettingRow *TuningPanel::makeRow(const TunedValue &tuned)
{
    auto *settingRow = m_rows.emplace_back(new SettingRow(m_document, *m_scope, tuned));
    connect(settingRow, &SettingRow::pointedAt, m_help, &QLabel::setText);
    return settingRow;
}

QWidget *TuningPanel::makeFeelPage()
{
    m_rulesNote->setWordWrap(true);
    QVBoxLayout *layout = column({m_rulesNote}, {.margins = {0, 4, 0, 0}});
    for (const SettingKey key : feel) {
        layout->addWidget(m_feelRows.emplace_back(makeRow(key)));
        if (key.index == SettingKey("ship.drag").index)
            layout->addWidget(m_plot);
    }
    for (const DangerousRun &run : dangerousRuns) {
        if (*run.title.source)
            layout->addWidget(m_dangerousHeadings.emplace_back(widgetOf(headingOf(translated(run.title)))));
        for (std::size_t i = run.first.index; i <= run.last.index; ++i)
            layout->addWidget(m_feelRows.emplace_back(makeRow(SettingKey(i))));
    }
    layout->addStretch();
    return widgetOf(layout);
}

bool TuningPanel::isFeel(std::size_t setting) const
{
    if (m_game == GameId::Dangerous)
        return setting < settingTable.size() && isForDangerous(SettingKey(setting));
    return std::ranges::count(feel, setting, &SettingKey::index) > 0 &&
           !(isForAPlayer(settingTable[setting]) && isSteeredByRules());
}

bool TuningPanel::isSteeredByRules() const
{
    const LevelId level = m_scope->scope() == LevelId::None ? m_document.project().firstLevel() : m_scope->scope();
    return configOf(m_document).forLevel(level).isSteeredByRules();
}

void TuningPanel::showFeelRows()
{
    for (SettingRow *settingRow : m_feelRows)
        settingRow->setVisible(isFeel(settingRow->index()));
    for (QWidget *heading : m_dangerousHeadings)
        heading->setVisible(m_game == GameId::Dangerous);
    m_plot->setVisible(isFeel(SettingKey("ship.drag").index));
    m_rulesNote->setVisible(m_game == GameId::Asteroids && isSteeredByRules());
}

void TuningPanel::setGame(GameId game)
{
    m_game = game;
    showFeelRows();
    showPage();
}

void TuningPanel::addGroup(const QString &title, std::optional<Sound> sound)
{
    QHBoxLayout *heading = headingOf(title);
    if (sound)
        heading->addWidget(toolButton("play", tr("Play this sound"),
                                      [this, sound] { Q_EMIT soundRequested(*sound, m_scope->scope()); }));
    m_groups.push_back({widgetOf(heading), title});
}

void TuningPanel::addText(const QString &name, TextReader read,
                          const std::function<void(Project &, std::string)> &write)
{
    auto *field = new TextField(name);
    connect(field, &TextField::typed, this, [=, this](const QString &text) {
        m_document.edit(tr("Change %1").arg(name), {Place::Panel::Tuning},
                        [&](Project &project) { write(project, text.toStdString()); });
    });

    QWidget *line = widgetOf(row({columnLabel(theme::text, name, SettingRow::nameLetters), field}, noMargins));
    m_groups.back().rows.emplace_back(line, name);
    m_texts.emplace_back(field, std::move(read));
}

void TuningPanel::addText(const QString &name, std::string Project::*member)
{
    addText(name, member, [member](Project &project, std::string text) { project.*member = std::move(text); });
}

void TuningPanel::addControlNames()
{
    addGroup(tr("What the game calls its keys and other controls"), {});
    const std::array names{tr("Left and right"), tr("Up and down"), tr("Aim"),
                           tr("Pointer"),        tr("Fire"),        tr("Special")};
    static_assert(std::tuple_size_v<decltype(names)> == gameControlTable.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        addText(
            names[i], [i](const Project &project) { return project.controls[i]; },
            [i](Project &project, std::string text) { project.controls[i] = std::move(text); });
    }
}

QWidget *TuningPanel::makeFullPage()
{
    const auto addRow = [this](const TunedValue &tuned) {
        SettingRow *settingRow = makeRow(tuned);
        m_groups.back().rows.emplace_back(settingRow, translated(tuned.info().label) + u' ' +
                                                          translated(tuned.info().help) + u' ' +
                                                          settingRow->objectName());
    };
    addGroup(tr("Project"), {});
    addText(tr("Title"), &Project::title);
    addText(tr("Author"), &Project::author);
    addText(tr("Intro"), &Project::intro);
    m_texts.back().first->allowLineBreaks();
    m_texts.back().first->setMaxLength(limits::introLetters);
    m_texts.back().first->setPlaceholderText(tr("A few words for the title screen"));
    addControlNames();
    for (const Choice &section : sectionTable) {
        addGroup(translated(section.label), {});
        for (std::size_t i = 0; i < settingTable.size(); ++i) {
            if (settingTable[i].section() == section.key)
                addRow(SettingKey(i));
        }
    }
    for (std::size_t i = 0; i < soundTable.size(); ++i) {
        addGroup(tr("Sound: %1").arg(translated(soundTable[i].label)), static_cast<Sound>(i));
        for (const Property property : TunedValue::soundNumbers.all())
            addRow({static_cast<Sound>(i), property});
    }

    QVBoxLayout *layout = column({}, {.margins = {0, 0, 2, 0}, .between = 3});
    for (const Group &group : m_groups) {
        layout->addWidget(group.heading);
        for (const auto &[widget, words] : group.rows)
            layout->addWidget(widget);
    }
    layout->addStretch();
    return widgetOf(layout);
}

void TuningPanel::showPage()
{
    const bool full = m_pages->currentIndex() == Full;
    // The full page's hundreds of widgets are made only when they are wanted, which keeps the start quick.
    if (full && !m_full->widget())
        m_full->setWidget(makeFullPage());
    m_feel->setVisible(!full);
    m_full->setVisible(full);
    refresh();
}

void TuningPanel::filter()
{
    const QStringList wanted =
        m_search->text().replace("color", "colour", Qt::CaseInsensitive).split(u' ', Qt::SkipEmptyParts);
    bool foundAny = false;
    for (const Group &group : m_groups) {
        bool found = false;
        for (const auto &[widget, words] : group.rows) {
            const QString all = group.words + u' ' + words;
            const bool matches = std::ranges::all_of(
                wanted, [&all](const QString &word) { return all.contains(word, Qt::CaseInsensitive); });
            widget->setVisible(matches);
            found = found || matches;
        }
        group.heading->setVisible(found);
        foundAny = foundAny || found;
    }
    m_help->setText(foundAny ? QString() : tr("No setting matches the search."));
}

void TuningPanel::reveal(LevelId scope, std::optional<std::size_t> setting)
{
    m_scope->setScope(scope);
    if (m_pages->currentIndex() == Feel && setting && isFeel(*setting))
        return;
    m_pages->setCurrentIndex(Full);
    // The full page's rows were made last.
    const auto found = std::find_if(m_rows.rbegin(), m_rows.rend(),
                                    [&](const SettingRow *candidate) { return candidate->index() == setting; });
    QWidget *target = found == m_rows.rend() ? m_groups.front().heading : *found;
    if (target->isHidden())
        m_search->clear();
    // Scroll later, once the page has been laid out.
    QMetaObject::invokeMethod(
        this, [this, target] { m_full->ensureWidgetVisible(target, 0, 60); }, Qt::QueuedConnection);
}

void TuningPanel::refresh()
{
    if (!isVisible())
        return;
    showFeelRows();
    for (SettingRow *settingRow : m_rows)
        settingRow->refresh();
    for (const auto &[field, read] : m_texts) {
        field->showText(QString::fromStdString(read(m_document.project())));
        field->setEnabled(m_scope->scope() == LevelId::None);
    }
    m_plot->plot(configOf(m_document).forLevel(m_scope->scope()));
}

} // namespace sw
