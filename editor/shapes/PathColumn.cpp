#include "editor/shapes/PathColumn.h"

#include "editor/shapes/PathList.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {
namespace {

QWidget *buttonsFor(const QList<QAction *> &actions, QWidget *lastButton = nullptr)
{
    QBoxLayout *buttons = row({}, noMargins);
    buttons->setSpacing(0);
    for (QAction *action : actions) {
        QToolButton *button = toolButton({}, action->text());
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        buttons->addWidget(button);
    }
    if (lastButton)
        buttons->addWidget(lastButton);
    return widgetOf(buttons);
}

QString counterText(const Shape *shape, const PathSet &selected)
{
    if (!shape)
        return {};
    if (selected.size() == 1)
        return Text::tr("Path %1 of %2").arg(*selected.begin() + 1).arg(shape->paths.size());
    const auto count = static_cast<int>(shape->paths.size());
    return selected.empty() ? PathList::tr("%n paths", nullptr, count)
                            : PathList::tr("%1 of %n paths", nullptr, count).arg(selected.size());
}

} // namespace

QWidget *makePathColumn(Document &document, ShapeHandles &shape, HandleTool &tool, PathCommands &commands,
                        QWidget *lastButton)
{
    QLabel *counter = plainLabel(theme::faint);
    counter->setAccessibleName(Text::tr("Path counter"));
    counter->setMinimumWidth(counter->fontMetrics().horizontalAdvance(Text::tr("Path %1 of %2").arg(88).arg(88)));
    QWidget *combining = buttonsFor(commands.combining());
    QWidget *all = widgetOf(column({counter,
                                    {new PathList(document, shape, tool, commands), 1},
                                    combining,
                                    buttonsFor(commands.arranging(), lastButton)},
                                   {noMargins, 1}));
    QObject::connect(&tool, &HandleTool::changed, all, [&, counter, combining] {
        const Shape *open = shape.shapeIn(document.project());
        const PathSet selected = open ? pathsOf(*open, tool.selection()) : PathSet();
        counter->setText(counterText(open, selected));
        combining->setVisible(selected.size() > 1);
    });
    return all;
}

} // namespace sw
