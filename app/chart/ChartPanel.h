#pragma once

#include "engine/dangerous/Voyage.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace sw {

class ChartMap;

/// The chart, which takes the game's place while it is open: the map, a searchable list, and one system's data.
class ChartPanel : public QWidget
{
    Q_OBJECT

public:
    ChartPanel();

    void open(const Voyage &voyage);
    void leave() { Q_EMIT closed(m_chosen, false); }

Q_SIGNALS:
    /// The chosen system becomes the destination.
    void closed(SystemId chosen, bool jump);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showGalaxy(int galaxy);
    void fillList();
    void choose(SystemId id);
    QString obstacleTo(const SystemData &system) const;

    SystemData m_here;
    int m_fuel = 0;
    Voyage::Phase m_phase = Voyage::Phase::Flying;
    SystemId m_chosen;
    SystemId m_beforeSearch;
    std::vector<SystemId> m_listed;
    ChartMap *m_map;
    QComboBox *m_galaxy;
    QCheckBox *m_whole;
    QLineEdit *m_search;
    QListWidget *m_list;
    QLabel *m_data;
    QLabel *m_obstacle;
    QToolButton *m_jump;
};

} // namespace sw
