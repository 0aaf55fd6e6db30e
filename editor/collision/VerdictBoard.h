#pragma once

#include "editor/collision/BufferView.h"

class QButtonGroup;
class QLabel;

namespace sw {

/// What each method says of a pair, and what that cost. Choosing a method here asks about it, and changes no game.
class VerdictBoard : public QWidget
{
    Q_OBJECT

public:
    VerdictBoard();

    void showVerdicts(const Verdicts &verdicts, Method chosen);
    /// The costs are shown only where there is room.
    void setRoomy(bool roomy);

Q_SIGNALS:
    void asked(Method method);

private:
    QButtonGroup *m_methods;
    std::array<QLabel *, methodOrder.size()> m_verdicts{};
    std::array<QLabel *, methodOrder.size()> m_costs{};
};

} // namespace sw
