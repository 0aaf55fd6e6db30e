#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// A bar above the game that leads a newcomer through playing, editing, F3 and rewinding. It asks for the first of
/// those that has not been done, and stays away once it has been finished or dismissed.
class Tour : public QWidget
{
    Q_OBJECT

public:
    enum class Step { Play, Drag, Inspect, Rewind, Done };

    explicit Tour(const Document &document);

    void tickOff(Step step);
    void restart();
    /// Its hints do not fit while the game is alone, or in Dangerous.
    void setSuspended(bool suspended);

private:
    void refresh();

    QLabel *m_text = plainLabel(theme::accent);
    QAbstractButton *m_dismiss = labelledButton({}, {}, [this] { tickOff(Step::Done); });
    unsigned m_done; ///< A bit for each step.
    bool m_hasShip = true; ///< A player whom rules steer may be anything else.
    bool m_suspended = false;
};

} // namespace sw
