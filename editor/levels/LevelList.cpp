#include "editor/levels/LevelList.h"

#include "editor/document/Edits.h"
#include "editor/widgets/CheckedEdit.h"
#include "engine/text/PresetTexts.h"

#include <utility>

namespace sw {

LevelList::LevelList(Document &document) : m_document(document)
{
    m_list->setAccessibleName(tr("Levels"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QToolButton *adding = clickingOnce(labelledButton("add", tr("Add Level")));
    for (QToolButton *wide : {adding, m_play})
        wide->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QLayout *buttons = column({adding, row({m_copy, m_up, m_down, m_delete}), m_play, nullptr}, {.between = 1});
    setLayout(row({m_list, buttons}, noMargins));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int index) {
        m_document.finishDraft();
        if (index >= 0)
            setCurrent(m_document.project().levels[index]->id);
    });
    connect(m_list, &QListWidget::clicked, this, &LevelList::chosen);
    connect(adding, &QToolButton::clicked, this, [this] {
        const QString name = tr("Level %1").arg(m_document.project().levels.size() + 1);
        // One rock, so that there is something to clear.
        const PlacedBody rock{.position = m_document.project().settings.field().extent * -0.25};
        add({.name = name.toStdString(),
             .spawn = false,
             .goal = {GoalType::Clear, 1},
             .bodies = {{.kind = Kind::Ship}, rock}},
            tr("Add Level"));
    });
    connect(m_copy, &QToolButton::clicked, this,
            [this] { add(*m_document.project().findLevel(m_current), tr("Copy Level")); });
    connect(&document, &Document::opened, this, [this] { setCurrent(m_document.project().firstLevel()); });
    connect(&document, &Document::changed, this, &LevelList::refresh);
    refresh();
}

void LevelList::setCurrent(LevelId id)
{
    if (id != LevelId::None && !m_document.project().findLevel(id))
        return;
    const bool differs = std::exchange(m_current, id) != id;
    refresh();
    if (differs)
        Q_EMIT currentChanged();
}

void LevelList::add(Level level, const QString &text)
{
    m_document.finishDraft();
    const Project &before = m_document.project();
    level.id = before.unusedLevelId();
    level.name = uniqueName(shownText(level.name), [&before](const std::string &name) {
        return std::ranges::any_of(before.levels, [&name](const Shared<Level> &other) {
            return other->name == name || shownText(other->name) == name;
        });
    });
    const auto insert = [&](Project &project) {
        project.levels.emplace(project.levels.begin() + (m_list->currentRow() + 1), level);
    };
    if (!editWithinLimits(this, m_document, text, {.panel = Place::Panel::Levels, .level = level.id}, insert))
        return;
    setCurrent(level.id);
    Q_EMIT chosen();
}

void LevelList::shift(int by)
{
    m_document.edit(tr("Reorder Levels"), {.panel = Place::Panel::Levels, .level = m_current}, [&](Project &project) {
        const auto level = project.levels.begin() + m_list->currentRow();
        std::iter_swap(level, level + by);
    });
}

void LevelList::remove()
{
    m_document.finishDraft();
    m_document.edit(tr("Delete Level"), {.panel = Place::Panel::Levels, .level = m_current},
                    [this](Project &project) { project.levels.erase(project.levels.begin() + m_list->currentRow()); });
}

void LevelList::refresh()
{
    const std::vector<Shared<Level>> &levels = m_document.project().levels;
    const auto count = static_cast<int>(levels.size());
    const auto found = std::ranges::find(levels, m_current, &Level::id);
    // If the current level is gone, choose the level that took its place in the list.
    const int index = found != levels.end() ? static_cast<int>(found - levels.begin())
                                            : std::min(std::max(m_list->currentRow(), 0), count - 1);
    {
        const QSignalBlocker blocker(m_list);
        while (m_list->count() > count)
            delete m_list->takeItem(m_list->count() - 1);
        while (m_list->count() < count)
            m_list->addItem(QString());
        for (int i = 0; i < count; ++i)
            m_list->item(i)->setText(QString("%1. %2").arg(i + 1).arg(
                QString::fromStdString(shownText(levels[static_cast<std::size_t>(i)]->name))));
        m_list->setCurrentRow(index);
    }
    for (QToolButton *button : {m_copy, m_delete, m_play})
        button->setEnabled(index >= 0);
    m_up->setEnabled(index > 0);
    m_down->setEnabled(index >= 0 && index + 1 < count);

    const LevelId id = index < 0 ? LevelId::None : levels[index]->id;
    if (std::exchange(m_current, id) != id)
        Q_EMIT currentChanged();
}

} // namespace sw
