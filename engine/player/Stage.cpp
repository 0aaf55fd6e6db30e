#include "engine/player/Stage.h"

#include "engine/text/Text.h"

namespace sw {
namespace {

// View units.
constexpr double questionPlace = -120;
constexpr double answersTop = -40;

} // namespace

std::vector<TouchButton> Stage::touchButtons() const
{
    const auto button = [](Key key, const Label &label) { return TouchButton{Switch::of(key), localised(label)}; };
    if (isWatching())
        return {button(Key::Escape, Label::tr("Title screen")), button(Key::Return, Label::tr("Take over"))};
    if (span().isRewound && !isAsking())
        return {button(Key::Return, Label::tr("Resume")), button(Key::Escape, Label::tr("Cancel"))};
    return hasMenu() ? std::vector{button(Key::Return, Label::tr("OK"))} : flightButtons();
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

void Stage::listAnswers()
{
    m_menu.setItems(m_question->answers, answersTop, field());
}

void Stage::drawQuestion(Page &page) const
{
    page.write(m_question->text, {0, questionPlace}, {24});
}

} // namespace sw
