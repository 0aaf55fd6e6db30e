#include "app/chart/ChartPanel.h"

#include "app/chart/ChartMap.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/render/space/Dashboard.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace sw {
namespace {

QString fuelText(int tenths)
{
    return QString::fromStdString(lightYears(tenths));
}

} // namespace

ChartPanel::ChartPanel()
    : m_map(new ChartMap),
      m_galaxy(comboBox(tr("Galaxy"))),
      m_whole(new QCheckBox(tr("Whole galaxy"))),
      m_search(new QLineEdit),
      m_list(new QListWidget),
      m_data(plainLabel(theme::text)),
      m_obstacle(plainLabel(theme::warning)),
      m_jump(labelledButton("play", tr("Jump")))
{
    for (int galaxy = 1; galaxy <= galaxyCount; ++galaxy)
        m_galaxy->addItem(tr("Galaxy %1").arg(galaxy));
    m_search->setPlaceholderText(tr("Search for a system"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Systems"));
    m_list->setUniformItemSizes(true);
    m_data->setAccessibleName(tr("System data"));
    m_obstacle->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_jump->setStatusTip(tr("Hyperspace to the chosen system (Enter)."));
    QToolButton *back = labelledButton({}, tr("Close"));
    back->setStatusTip(tr("The chosen system stays your destination."));

    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 35);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addLayout(row({m_galaxy, nullptr, m_whole}));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_search, m_list, m_data, m_obstacle})
        column->addWidget(widget);
    column->addLayout(row({m_jump, nullptr, back}));
    setLayout(row({m_map, side}));
    layout()->setContentsMargins(4, 4, 4, 4);
    setFocusProxy(m_search);

    connect(m_galaxy, &QComboBox::activated, this, &ChartPanel::showGalaxy);
    connect(m_whole, &QCheckBox::clicked, m_map, &ChartMap::fit);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        fillList();
        choose(m_listed.empty() || m_search->text().isEmpty() ? m_beforeSearch : m_listed.front());
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int index) {
        if (index >= 0)
            choose(m_listed[index]);
    });
    connect(m_map, &ChartMap::chosen, this, &ChartPanel::choose);
    connect(m_jump, &QToolButton::clicked, this, [this] { Q_EMIT closed(m_chosen, true); });
    connect(back, &QToolButton::clicked, this, &ChartPanel::leave);
}

void ChartPanel::open(const Voyage &voyage)
{
    m_here = voyage.system.data;
    m_fuel = voyage.fuel;
    m_phase = voyage.phase;
    {
        const QSignalBlocker blocker(m_search);
        m_search->clear();
    }
    const SystemId destination = voyage.destination.value_or(m_here).id;
    showGalaxy(destination.galaxy);
    choose(destination);
}

void ChartPanel::showGalaxy(int galaxy)
{
    m_galaxy->setCurrentIndex(galaxy);
    m_whole->setEnabled(galaxy == m_here.id.galaxy);
    m_whole->setChecked(!m_whole->isEnabled());
    m_map->showGalaxy(galaxy, m_here, m_fuel);
    m_map->fit(m_whole->isChecked());
    fillList();
    m_beforeSearch = systemsByDistance(m_here, galaxy).front().id;
    choose(m_listed.empty() ? m_beforeSearch : m_listed.front());
}

void ChartPanel::fillList()
{
    const QSignalBlocker blocker(m_list);
    const QString wanted = m_search->text().trimmed();
    std::vector<SystemData> systems = systemsByDistance(m_here, m_galaxy->currentIndex());
    // A whole name comes before the longer ones that hold it.
    const auto named = std::ranges::find_if(systems, [&wanted](const SystemData &system) {
        return wanted.compare(QString::fromStdString(system.name), Qt::CaseInsensitive) == 0;
    });
    if (named != systems.end())
        std::rotate(systems.begin(), named, named + 1);
    m_list->clear();
    m_listed.clear();
    for (const SystemData &system : systems) {
        const QString name = QString::fromStdString(system.name);
        if (!name.contains(wanted, Qt::CaseInsensitive))
            continue;
        m_listed.push_back(system.id);
        const int fuel = fuelBetween(m_here, system);
        auto *item = new QListWidgetItem(
            system.id.galaxy == m_here.id.galaxy ? tr("%1, %2").arg(name, fuelText(fuel)) : name, m_list);
        item->setForeground(fuel <= m_fuel ? theme::text : theme::faint);
    }
    if (m_listed.empty())
        (new QListWidgetItem(tr("No such system in this galaxy"), m_list))->setFlags({});
}

QString ChartPanel::obstacleTo(const SystemData &system) const
{
    if (system.id == m_here.id)
        return tr("You are here, with fuel for %1.").arg(fuelText(m_fuel));
    if (fuelBetween(m_here, system) > m_fuel)
        return system.id.galaxy == m_here.id.galaxy ? tr("Out of range: you have fuel for %1.").arg(fuelText(m_fuel))
                                                    : tr("Another galaxy takes a full tank.");
    if (m_phase == Voyage::Phase::Docked)
        return tr("Launch before you jump.");
    return m_phase == Voyage::Phase::Flying ? QString() : tr("You cannot change course now.");
}

void ChartPanel::choose(SystemId id)
{
    m_chosen = id;
    if (m_search->text().isEmpty())
        m_beforeSearch = id;
    m_map->select(id);
    const QSignalBlocker blocker(m_list);
    const auto listed = std::ranges::find(m_listed, id);
    m_list->setCurrentRow(listed == m_listed.end() ? -1 : static_cast<int>(listed - m_listed.begin()));

    const SystemData system = dataOf(id);
    const QLocale locale;
    m_data->setText(QStringList{tr("%1, system %2").arg(QString::fromStdString(system.name)).arg(id.index),
                                tr("Fuel needed: %1").arg(fuelText(fuelBetween(m_here, system))),
                                translated(economies[system.economy]), translated(governments[system.government]),
                                tr("Tech level: %1").arg(system.techLevel + 1),
                                tr("Population: %1 billion").arg(locale.toString(system.population / 10.0, 'f', 1)),
                                tr("Productivity: %1").arg(locale.toString(system.productivity)),
                                tr("Radius: %1 km").arg(locale.toString(system.radius))}
                        .join(u'\n'));
    m_obstacle->setText(obstacleTo(system));
    m_jump->setEnabled(m_obstacle->text().isEmpty());
}

void ChartPanel::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape)
        Q_EMIT closed(m_beforeSearch, false); // What was only typed is no choice.
    else if (enter && !m_listed.empty())
        Q_EMIT closed(m_chosen, m_jump->isEnabled());
    else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !m_listed.empty())
        choose(m_listed[std::clamp(m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1), 0, m_list->count() - 1)]);
    else
        event->ignore();
}

} // namespace sw
