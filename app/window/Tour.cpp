#include "app/window/Tour.h"

#include "editor/document/ConfigOf.h"

#include <QSettings>

#include <bit>

namespace sw {
namespace {

constexpr auto doneKey = "window/tour";
constexpr int stepCount = static_cast<int>(Tour::Step::Done);
constexpr unsigned dismissed = 1U << stepCount;

} // namespace

Tour::Tour(const Document &document) : m_done(QSettings().value(doneKey).toUInt())
{
    m_text->setAccessibleName(tr("Hint"));
    setLayout(row({m_text, m_dismiss}, {8, 3, 6, 3}));
    const auto followProject = [this, &document] {
        const LevelConfig &config = configOf(document).forLevel(document.project().firstLevel());
        m_hasShip = !config.isSteeredByRules();
        refresh();
    };
    connect(&document, &Document::changed, this, followProject);
    followProject();
}

void Tour::tickOff(Step step)
{
    const unsigned done = m_done | 1U << static_cast<int>(step);
    if (std::exchange(m_done, done) == done)
        return;
    // A finished tour is stored as dismissed, so that its closing message shows only until the program quits.
    QSettings().setValue(doneKey, std::countr_one(done) >= stepCount ? done | dismissed : done);
    refresh();
}

void Tour::restart()
{
    QSettings().setValue(doneKey, m_done = 0);
    refresh();
}

void Tour::setSuspended(bool suspended)
{
    m_suspended = suspended;
    refresh();
}

void Tour::refresh()
{
    const QStringList hints{m_hasShip ? tr("Press Enter to play. The arrows fly the ship, and Space fires.")
                                      : tr("Press Enter to play. The game names its keys."),
                            m_hasShip
                                ? tr("Drag a vertex of the ship in the editor, and the flying ship changes at once.")
                                : tr("Drag a vertex of a shape in the editor, and the running game changes at once."),
                            tr("Press F3 to see the red and green pixels that decide each collision."),
                            tr("Drag the bar below the game back in time, or click the game and press Backspace.")};
    const int step = std::countr_one(m_done);
    const bool isOver = step >= stepCount;
    m_text->setText(isOver ? tr("That is the tour. Kinds makes a game of your own, and F1 lists the keys.")
                           : tr("%1 of %2. %3").arg(step + 1).arg(stepCount).arg(hints[step]));
    m_dismiss->setText(isOver ? tr("Close") : tr("Skip the Tour"));
    m_dismiss->setAccessibleName(m_dismiss->text());
    if (const bool hidden = m_suspended || (m_done & dismissed) != 0; hidden || parentWidget())
        setHidden(hidden);
}

} // namespace sw
