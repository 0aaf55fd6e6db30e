// Puts a frame of Dangerous together: the view, F3's overlay, and the dashboard or a screen.
#include "engine/player/Frame.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/render/space/Dashboard.h"
#include "engine/render/space/Overlay.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

void veil(Page &page, Colour colour, const Box &box)
{
    if (colour >> 24 != 0)
        page.trace(cornersOf(box), true, {0, colour, false});
}

/// Each name stands beyond its axis's tip, inside the page and clear of the others. `size` is the picture's, in pixels.
void nameAxes(Page &page, const PipelineSample &sample, Vec size)
{
    constexpr double height = 13;
    constexpr double widest = 100;
    constexpr std::array names{Label::tr("right"), Label::tr("up"), Label::tr("forward")};
    std::array<std::size_t, 3> fromTheTop{0, 1, 2};
    std::ranges::sort(fromTheTop, {}, [&sample](std::size_t axis) { return sample.basisTips[axis].y; });
    double leastY = -infinity;
    for (const std::size_t axis : fromTheTop) {
        const bool isLeft = sample.basisTips[axis].x < sample.basisOrigin.x;
        Vec place = (sample.basisTips[axis] / size * 2.0 - 1.0) * page.corner() + Vec(isLeft ? -8 : 8, 0);
        place = {std::max(place.x, -page.corner().x + 4 + (isLeft ? widest : 0)), std::max(place.y, leastY)};
        leastY = place.y + 1.7 * height;
        page.write(localised(names[axis]), place, {height, 1, isLeft ? Align::Right : Align::Left, widest});
    }
}

std::string statusOf(const DangerousStage &stage)
{
    const ViewState &view = stage.context().view;
    Label hint;
    if (view.keysElsewhere)
        hint = Label::tr("The keys go to the editor: click here to fly");
    else if (stage.isWatching())
        hint = view.touch ? Label() : Label::tr("Enter: take over     Esc: title screen");
    else if (stage.span().isRewound)
        hint = view.touch ? Label() : Label::tr("Enter: resume here     Esc: back to the present");
    else if (stage.isDemo())
        hint = Label::tr("Enter: free flight");
    return joined({stage.isWatching() ? localised(Label::tr("Replay")) : "",
                   stage.isPaused() ? localised(view.standalone ? Label::tr("Paused") : Label::tr("Paused at tick %1"),
                                                stage.voyage().tick)
                                    : "",
                   localised(hint)});
}

} // namespace

void DangerousStage::drawScreen(Page &page, const Voyage &shown, double time) const
{
    const Box whole = page.room().canvas.grown(10);
    switch (isCovered() ? screen() : Screen::Flight) {
    case Screen::Flight:
        // The dashboard's marks would be out of place in another picture than the camera's.
        if (m_lessons.picture == Lessons::Picture::Camera) {
            veil(page, m_context.preferences.calm ? 0 : m_screens.flash(), page.room().picture);
            drawDashboard(page, shown, settings(), time);
            m_screens.drawInFlight(page, shown, *this,
                                   !isDemo() && !isRewound() && !isPaused() && !m_context.view.wantsRoom());
        }
        page.setBacking(plate);
        page.writeNear(statusOf(*this), -page.corner().y + 126, {13, 0.8});
        return;
    case Screen::Title:
        // It fades out below the menu, unless that takes all of a small screen.
        if (page.room().isCramped()) {
            veil(page, 0xb0000000, whole);
            break;
        }
        for (Colour step = 0; step < 20; ++step)
            veil(page, (0xa0 - 8 * step) << 24,
                 {{whole.min.x, step == 0 ? whole.min.y : 6.0 * step - 60}, {whole.max.x, 6.0 * step - 54}});
        break;
    case Screen::Pause:
    case Screen::Replay:
        veil(page, 0xa0000000, whole);
        break;
    case Screen::Station:
    case Screen::Question:
        veil(page, 0xd8000000, whole);
        break;
    case Screen::Chart:
        veil(page, 0xf0020309, whole);
        m_chart->drawMap(page);
        break;
    }
    m_menu.draw(page);
    if (keepsDashboard())
        drawDashboard(page, shown, settings(), time);
}

void DangerousStage::paint(Frame &frame, double time) const
{
    // A view that was chosen while no tick is being played shows all the same.
    std::optional<Voyage> turned;
    if (m_pending.view)
        turned.emplace(voyage()).view = *m_pending.view;
    const Voyage &shown = turned ? *turned : voyage();
    if (m_chart)
        time = 1;

    const Room around = room();
    const PixelView picture = frame.surroundPicture(around, 0xff000000);
    const SpaceView::Options options{{picture.width, picture.height}, time,          frame.pixelRatio,
                                     m_context.preferences.wireframe, m_starsLeftAt, m_lessons};
    if (!frame.space)
        frame.space = std::make_shared<SpaceView>();
    frame.space->draw(shown, m_context.project(), m_debris, options);
    frame.drawing.clear();
    frame.sample.reset();
    frame.drawing.setViewpoint(around.canvas.centre() * around.unit, 1);
    Page page(frame.drawing, settings(), around);
    if (const auto picked = findShown(m_picked, shown); picked && m_context.view.inspecting && !m_chart)
        frame.sample = std::make_shared<PipelineSample>(
            paintOverlay(*frame.space, options, shown, m_context.project(), *picked, m_vertex));
    frame.space->paint(picture, frame.parallelFor);

    drawScreen(page, shown, time);
    // Last, so that no other text's plate cuts into them.
    page.setBacking(0);
    if (frame.sample && !isCovered())
        nameAxes(page, *frame.sample, options.size);
    frame.marks = page.marks();
    frame.paintOverCanvas(around, settings(), m_context.preferences.plainLines);
}

} // namespace sw
