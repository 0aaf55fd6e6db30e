#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// A bar above the game that leads a newcomer through playing, editing, the collision panel and rewinding. It prompts
/// for the first step that has not been done, and stays hidden once the tour has been finished or dismissed.
class Tour : public QWidget
{
    Q_OBJECT

public:
    enum class Step { Play, Drag, Inspect, Rewind, Done };

    explicit Tour(const Document &document);

    void tickOff(Step step);
    void restart();
    /// Hides the tour for now. Its hints do not apply while the studio is hidden, or in Dangerous.
    void setSuspended(bool suspended);

private:
    void refresh();

    QLabel *m_text = plainLabel(theme::accent);
    QAbstractButton *m_dismiss = labelledButton({}, {}, [this] { tickOff(Step::Done); });
    unsigned m_done; ///< A bit for each step.
    bool m_hasShip = true; ///< False if rules steer the player, which then need not be a ship.
    bool m_suspended = false;
};

} // namespace sw
