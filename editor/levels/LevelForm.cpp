#include "editor/levels/LevelForm.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/sentences/TopicSentence.h"
#include "editor/shapes/Library.h"
#include "engine/text/PresetTexts.h"

#include <utility>

namespace sw {

LevelForm::LevelForm(Document &document, const LevelHandles &level) : m_document(document), m_level(level)
{
    m_hint->setPlaceholderText(tr("A line shown as the level starts"));
    auto *form = new QFormLayout(this);
    form->setContentsMargins(4, 4, 4, 4);
    form->setVerticalSpacing(3);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Hint"), m_hint);
    form->addRow(tr("Goal"), row({m_goal, m_target, m_unit}));
    form->addRow(tr("Music"), m_music);
    form->addRow(m_spawn);
    form->addRow(row({menuButton({}, tr("Override"), [this](QMenu &menu) { fillOverridesMenu(menu); }), m_overridden}));
    form->addRow(m_kinds);
    form->addRow(m_rules);
    m_rules->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_name, &TextField::typed, this, &LevelForm::rename);
    connect(m_hint, &TextField::typed, this, [this](const QString &text) {
        change(tr("Change Hint"), [&](Level &edited) { edited.hint = text.toStdString(); });
    });
    connect(m_goal, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Goal"), [index](Level &edited) {
            if (std::exchange(edited.goal.type, static_cast<GoalType>(index)) != static_cast<GoalType>(index))
                edited.goal.target = edited.goal.info().standard;
        });
    });
    connect(m_target, &NumberField::entered, this, [this](double target) {
        change(tr("Change Goal"), [target](Level &edited) { edited.goal.target = target; });
    });
    connect(m_music, &QComboBox::activated, this, [this] {
        const QVariant name = m_music->currentData();
        change(tr("Change Music"), [&name](Level &edited) {
            edited.music = name.isValid() ? std::optional(name.toString().toStdString()) : std::nullopt;
        });
    });
    connect(m_rules, &QToolButton::clicked, this,
            [this] { Q_EMIT overridesRequested({.panel = Place::Panel::Kinds, .topic = m_level.id}); });
    connect(m_spawn, &QCheckBox::clicked, this,
            [this](bool on) { change(tr("Change Spawning"), [on](Level &edited) { edited.spawn = on; }); });
}

void LevelForm::change(const QString &text, const std::function<void(Level &)> &edit)
{
    if (m_document.project().findLevel(m_level.id))
        m_document.edit(text, m_level.place(), [&](Project &project) { edit(editLevel(project, m_level.id)); });
}

void LevelForm::rename(const QString &name)
{
    const auto isANamesake = [this, wanted = name.toStdString()](const Shared<Level> &level) {
        return level->id != m_level.id && (level->name == wanted || shownText(level->name) == wanted);
    };
    if (name.isEmpty())
        tell(m_name, tr("A level needs a name."));
    else if (std::ranges::any_of(m_document.project().levels, isANamesake))
        tell(m_name, tr("Another level is named \"%1\".").arg(name));
    else
        change(tr("Rename Level"), [&name](Level &level) { level.name = name.toStdString(); });
}

void LevelForm::fillOverridesMenu(QMenu &menu)
{
    menu.addAction(tr("Settings and Colours…"),
                   [this] { Q_EMIT overridesRequested({.panel = Place::Panel::Tuning, .level = m_level.id}); });
    menu.addAction(tr("Curves…"),
                   [this] { Q_EMIT overridesRequested({.panel = Place::Panel::Curves, .level = m_level.id}); });
    fillRocksMenu(*menu.addMenu(tr("Rock Shapes")));
    menu.addSeparator();
    menu.addAction(tr("Remove All Overrides"), [this] {
        change(tr("Remove Overrides"), [](Level &level) {
            level.overrides = {.extras = level.overrides.extras};
            level.kinds.clear();
        });
    });
}

void LevelForm::fillRocksMenu(QMenu &menu)
{
    using Ids = std::optional<std::vector<ShapeId>>;
    const auto offer = [&](const QString &text, bool checked, const Ids &ids) {
        addCheckable(menu, text, checked, [this, ids] {
            change(tr("Change Rock Shapes"), [&ids](Level &level) { level.overrides.role(Role::Asteroid) = ids; });
        });
    };
    const Ids &own = configOf(m_document).forLevel(m_level.id).level().overrides.role(Role::Asteroid);
    offer(tr("The Whole Game's"), !own, {});
    menu.addSeparator();
    for (const Shared<Shape> &shape : libraryOf(m_document.project())) {
        std::vector<ShapeId> toggled = own.value_or(std::vector<ShapeId>());
        const bool listed = std::erase(toggled, shape->id) > 0;
        if (!listed)
            toggled.push_back(shape->id);
        offer(menuText(shape->name), listed, toggled.empty() ? Ids() : toggled);
    }
}

void LevelForm::showMusic(const Level &level)
{
    const std::vector<Tune> &tunes = m_document.project().tunes;
    static_cast<QFormLayout *>(layout())->setRowVisible(m_music, !tunes.empty());
    m_music->clear();
    m_music->addItem(tr("The whole game's", "music"));
    m_music->addItem(tr("Silence"), QString(""));
    for (const Tune &tune : tunes)
        m_music->addItem(QString::fromStdString(tune.name), QString::fromStdString(tune.name));
    if (level.music)
        m_music->setCurrentIndex(m_music->findData(QString::fromStdString(*level.music)));
}

void LevelForm::refresh()
{
    const Level &level = configOf(m_document).forLevel(m_level.id).level();
    m_name->showText(QString::fromStdString(shownText(level.name)));
    m_hint->showText(QString::fromStdString(shownText(level.hint)));
    m_goal->setCurrentIndex(static_cast<int>(level.goal.type));
    const bool hasTarget = level.goal.type != GoalType::None && (level.goal.type != GoalType::Clear || level.spawn);
    m_target->setVisible(hasTarget);
    m_target->setRange(level.goal.info().range, level.goal.type != GoalType::Survive);
    m_target->setValue(hasTarget ? std::optional(level.goal.target) : std::nullopt);
    m_unit->setText(hasTarget ? translated(level.goal.info().targetUnit) : QString());
    showMusic(level);
    m_spawn->setChecked(level.spawn);
    m_rules->setText(tr("The Level's Rules: %1").arg(level.rules.size()));
    m_rules->setAccessibleName(m_rules->text());

    const auto stated = [](const auto &optionals) {
        return static_cast<int>(std::ranges::count_if(optionals, [](const auto &entry) { return entry.has_value(); }));
    };
    m_kinds->setSentence(overridesSentenceOf(level.id, Vocabulary(m_document.projectPointer())), tr("Change Override"),
                         m_level.place());
    const Settings &overrides = level.overrides;
    int soundValues = 0;
    for (const SoundDefinition &sound : overrides.sounds)
        soundValues += static_cast<int>(sound.values.entries().size());
    m_overridden->setText(tr("Settings: %1, curves: %2, roles: %3")
                              .arg(stated(overrides.values) + soundValues)
                              .arg(stated(overrides.curves))
                              .arg(stated(overrides.roles)));
}

} // namespace sw
