#include "tests/app/Studio.h"

#include "editor/Editor.h"
#include "editor/levels/LevelView.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace sw {

Studio::Studio(Project project)
{
    theme::apply();
    window.host().findChild<QTimer *>({}, Qt::FindDirectChildrenOnly)->stop();
    window.files().adopt({{std::move(project)}}, {});
    QObject::connect(&window.host(), &PlayerHost::ticked, &window,
                     [this](const Events &events) { log.insert(log.end(), events.begin(), events.end()); });
    window.resize(1280, 720);
    showAndActivate(window);
}

void Studio::run(int ticks)
{
    for (int i = 0; i < ticks; ++i)
        window.host().advance(std::chrono::nanoseconds(1'000'000'000 / ticksPerSecond + 1));
    window.canvas().viewport()->repaint();
}

HandleCanvas &Studio::panel(Place::Panel which)
{
    auto *editor = window.findChild<Editor *>();
    editor->setCurrentIndex(static_cast<int>(which));
    QCoreApplication::processEvents();
    return *(which == Place::Panel::Levels ? &editor->levelView() : editor->currentWidget())
                ->findChild<HandleCanvas *>();
}

void Studio::dragHandle(Place::Panel which, std::size_t handle, QPointF by)
{
    HandleCanvas &canvas = panel(which);
    const QPointF from = toPoint(canvas.tool().viewport.toPixels(canvas.tool().handles()[handle]));
    drag(canvas, from, from + by);
}

void Studio::choose(const QString &entry)
{
    sw::choose(*window.menuBar(), entry);
}

QPointF Studio::pixelOf(Vec fieldPoint)
{
    return window.canvas().viewportTransform().map(toPoint(fieldPoint));
}

} // namespace sw
