#include "engine/player/Stage.h"

#include "engine/text/Text.h"

namespace sw {
namespace {

// View units.
constexpr double answersTop = -40;
constexpr double replayMenuTop = -60;

} // namespace

std::vector<TouchButton> Stage::touchButtons() const
{
    const auto button = [](Key key, const Label &label) { return TouchButton{Switch::of(key), localised(label)}; };
    // A replay needs no buttons, because the shell's Pause button opens its menu.
    if (hasMenu() || isWatching())
        return {};
    if (span().isRewound)
        return {button(Key::Return, Label::tr("Resume", "on a small round button")),
                button(Key::Escape, Label::tr("Cancel"))};
    return flightButtons();
}

Room Stage::room() const
{
    const Field view = field();
    const Surroundings &around = m_context.view.surroundings;
    Room room = Room::of(view);
    if (around.window.isEmpty())
        return room;
    const Vec scales = room.picture.size() / m_context.view.size;
    const double scale = std::max(scales.x, scales.y);
    const auto scaled = [scale](const Box &box) { return Box{box.min * scale, box.max * scale}; };
    room.finger = around.finger * scale;
    room.letter = around.letter * scale;
    // On a small screen the enlarged texts need the bars beside the picture. On a large one, painting the bars would
    // only cost time.
    if (room.isCramped())
        room.canvas = scaled(around.window);
    const Box safe = scaled(around.safe);
    room.safe = {room.canvas.nearestTo(safe.min), room.canvas.nearestTo(safe.max)};
    for (const Box &cover : around.covered)
        room.covered.push_back(scaled(cover));
    return room;
}

void Stage::leave(const Label &answer, std::function<void()> action)
{
    const std::optional<Label> warning = lossWarning();
    if (!warning)
        return action();
    setPaused(true);
    ask({localised(*warning),
         {{localised(Label::tr("Keep playing")), [this] { setPaused(false); }},
          {localised(answer), std::move(action)}}});
}

void Stage::ask(Question question)
{
    for (Menu::Item &answer : question.answers) {
        answer.accept = [this, action = std::move(answer.accept)] {
            dropQuestion();
            action();
        };
    }
    m_question = std::move(question);
    m_menu.startAfresh();
    refresh();
}

void Stage::dropQuestion()
{
    if (std::exchange(m_question, std::nullopt))
        m_menu.startAfresh();
}

void Stage::answer(MenuKey key)
{
    if (key == MenuKey::Back)
        dropQuestion();
    else
        m_menu.press(key);
}

MenuScreen Stage::questionScreen() const
{
    return {.menuTop = answersTop, .items = m_question->answers, .head = {{m_question->text, 24}}};
}

MenuScreen Stage::replayScreen()
{
    MenuScreen screen{.menuTop = replayMenuTop, .head = {{localised(Label::tr("Replay")), 36}}};
    const auto add = [&screen](const Label &label, std::function<void()> accept) {
        screen.items.push_back({localised(label), std::move(accept)});
    };
    const TimeSpan now = span();
    if (now.isMidway())
        add(Label::tr("Go on watching"), [this] { setPaused(false); });
    add(now.now > now.begin ? Label::tr("Watch from the start") : Label::tr("Watch it"), [this] {
        seek(span().begin);
        setPaused(false);
    });
    if (now.isMidway())
        add(Label::tr("Take over"), [this] { resume(); });
    add(Label::tr("Title screen"), [this] { showTitle(); });
    return screen;
}

} // namespace sw
