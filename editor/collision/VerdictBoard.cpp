#include "editor/collision/VerdictBoard.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace sw {

VerdictBoard::VerdictBoard() : m_methods(new QButtonGroup(this))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    const std::array<QString, methodOrder.size()> help{
        tr("Bounding circles alone decide: quick, and often wrong."),
        tr("After the circles, a pixel that is both red and green decides."),
        tr("After the circles, the outlines' segments decide.")};
    for (int i = 0; i < std::ssize(methodOrder); ++i) {
        auto *button = new QRadioButton(nameOf(methodOrder[i]));
        button->setFocusPolicy(Qt::TabFocus);
        button->setStatusTip(help[i]);
        m_methods->addButton(button, static_cast<int>(methodOrder[i]));
        grid->addWidget(button, i, 0);
        grid->addWidget(m_verdicts[i] = lineLabel(theme::faint), i, 1);
        grid->addWidget(m_costs[i] = lineLabel(theme::faint), i, 2);
        m_costs[i]->setStatusTip(tr("What the verdict cost. A step is about one test of two circles or two edges."));
        for (QLabel *label : {m_verdicts[i], m_costs[i]})
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    grid->setColumnStretch(1, 1);
    connect(m_methods, &QButtonGroup::idClicked, this, [this](int id) { Q_EMIT asked(static_cast<Method>(id)); });
}

void VerdictBoard::setRoomy(bool roomy)
{
    static_cast<QGridLayout *>(layout())->setColumnStretch(2, roomy ? 1 : 0);
    for (QLabel *cost : m_costs)
        cost->setVisible(roomy);
}

void VerdictBoard::showVerdicts(const Verdicts &verdicts, Method chosen)
{
    m_methods->button(static_cast<int>(chosen))->setChecked(true);
    for (std::size_t i = 0; i < methodOrder.size(); ++i) {
        m_verdicts[i]->setText(verdicts.inWords(methodOrder[i]));
        m_verdicts[i]->setForegroundRole(verdicts.isHit(methodOrder[i]) ? QPalette::Link : QPalette::WindowText);
        m_costs[i]->setText(verdicts.costInWords(methodOrder[i]));
    }
}

} // namespace sw
