#include "editor/shapes/BoardLayout.h"

#include "editor/shapes/PathBar.h"

#include <QGridLayout>

#include <utility>

namespace sw {

BoardLayout::BoardLayout(const Parts &parts, LargeView &largeView)
    : m_parts(parts), m_previews(widgetOf(parts.previews)), m_largeView(largeView), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(noMargins);
    m_grid->setSpacing(3);
    largeView.setLayout(column({}, panelSpacing));
    connect(parts.tableSwitch, &QToolButton::toggled, this, &BoardLayout::showDetails);
    arrange(Arrangement::Tall);
}

void BoardLayout::arrange(Arrangement arrangement)
{
    if (std::exchange(m_arrangement, arrangement) == arrangement)
        return;
    const auto &[tools, canvas, pathBar, paths, table, previews, tableSwitch] = m_parts;
    for (QWidget *part : std::initializer_list<QWidget *>{tools, canvas, pathBar, paths, table, m_previews}) {
        m_grid->removeWidget(part);
        m_largeView.layout()->removeWidget(part);
    }
    const auto stretch = [this](std::array<int, 4> rows, std::array<int, 3> columns) {
        for (int i = 0; const int share : rows)
            m_grid->setRowStretch(i++, share);
        for (int i = 0; const int share : columns)
            m_grid->setColumnStretch(i++, share);
    };
    if (arrangement == Arrangement::Large) {
        for (QWidget *part : std::initializer_list<QWidget *>{tools, canvas, pathBar})
            m_largeView.layout()->addWidget(part);
        m_grid->addWidget(paths, 0, 0);
        m_grid->addWidget(table, 0, 1, 1, 2);
        m_grid->addWidget(m_previews, 1, 0, 1, 3);
        stretch({1, 1, 0, 0}, {1, 1, 0});
    } else if (arrangement == Arrangement::Short) {
        m_grid->addWidget(tools, 0, 0, 1, 3);
        m_grid->addWidget(canvas, 1, 0, 2, 2);
        m_grid->addWidget(paths, 1, 2);
        m_grid->addWidget(table, 2, 2);
        m_grid->addWidget(m_previews, 2, 2);
        m_grid->addWidget(pathBar, 3, 0, 1, 3);
        stretch({0, 1, 0, 0}, {1, 0, 0});
    } else {
        m_grid->addWidget(tools, 0, 0, 1, 3);
        m_grid->addWidget(canvas, 1, 0, 1, 2);
        m_grid->addWidget(paths, 1, 2);
        m_grid->addWidget(pathBar, 2, 0, 1, 3);
        m_grid->addWidget(table, 3, 0);
        m_grid->addWidget(m_previews, 3, 1, 1, 2);
        stretch({0, 4, 0, 1}, {1, 1, 0});
    }
    previews->setDirection(arrangement == Arrangement::Short ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    pathBar->setCompact(arrangement == Arrangement::Short);
    tableSwitch->setVisible(arrangement == Arrangement::Short);
    showDetails();
}

void BoardLayout::showDetails()
{
    const bool shareAPlace = m_arrangement == Arrangement::Short;
    m_parts.table->setHidden(shareAPlace && !m_parts.tableSwitch->isChecked());
    m_previews->setHidden(shareAPlace && m_parts.tableSwitch->isChecked());
}

} // namespace sw
