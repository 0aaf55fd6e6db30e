#pragma once

#include "editor/handles/Viewport.h"
#include "engine/dangerous/Galaxy.h"

#include <QWidget>

namespace sw {

/// A galaxy's systems, with the fuel circle. The wheel zooms, a drag pans, and a click chooses.
class ChartMap : public QWidget
{
    Q_OBJECT

public:
    ChartMap();

    void showGalaxy(int galaxy, const SystemData &here, int fuel);
    /// Pans to it if it is out of sight.
    void select(SystemId id);
    /// Shows the whole galaxy, or the neighbourhood.
    void fit(bool whole);
    Vec pixelOf(const SystemData &system) const;

Q_SIGNALS:
    void chosen(SystemId id);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    Box pixelBox() const { return {{0, 0}, {width(), height()}}; }
    bool isHome() const { return m_selected.galaxy == m_here.id.galaxy; }
    void paintNames(QPainter &painter) const;

    std::vector<SystemData> m_systems;
    SystemData m_here;
    SystemId m_selected;
    int m_fuel = 0;
    bool m_whole = false;
    Viewport m_viewport;
    Vec m_mouse{0, 0};
    bool m_panned = false;
};

} // namespace sw
