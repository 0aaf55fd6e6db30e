// A user who works the real window at random, and presses shortcuts, undoes and changes the file on disk while a menu,
// a field or a dialog is open. The same seed gives the same run.
#pragma once

#include "engine/math/Random.h"
#include "tests/app/files/Filed.h"

#include <map>

class QLineEdit;
class QMenu;

namespace sw {

class Monkey
{
public:
    enum class Open { Popup, Field, Dialog };
    enum class Interruption { Shortcut, Undo, Reload };

    /// The studio must have a file open.
    Monkey(Filed &studio, std::uint64_t seed);

    /// Does one thing to whatever the editor shows, and deals with all that this opens.
    void act();

    /// How often each interruption has met each open thing.
    const std::map<std::pair<Open, Interruption>, int> &interruptions() const { return m_interruptions; }

private:
    template <class List>
    auto anyOf(const List &list)
    {
        return list[m_random.integer(0, static_cast<int>(std::ssize(list)) - 1)];
    }

    void giveTheFocusBack();
    HandleCanvas &canvas() const;
    QPointF anywhereOn(const QWidget &widget);
    void useCanvas();
    void useControl();
    void useField(QLineEdit &field);
    void useWhatIsOpen();
    void usePopup(QWidget &popup);
    void chooseFrom(QMenu &menu);
    void useDialog(QDialog &dialog);
    bool interrupt(Open open);
    void changeTheFile();

    Filed &m_studio;
    Random m_random;
    QTimer m_timer; ///< This timer also fires inside the event loop of a dialog or a menu.
    int m_loopLevel = 0; ///< The depth of the innermost event loop that is being dealt with.
    ProjectPointer m_earlier; ///< What the next change on disk goes back to.
    QString m_lastKeys; ///< The last keys that were pressed, for the message of a failure.
    int m_fileChanges = 0;
    std::map<std::pair<Open, Interruption>, int> m_interruptions;
};

} // namespace sw
