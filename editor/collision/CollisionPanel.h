#pragma once

#include "editor/collision/PairWatch.h"
#include "editor/document/Document.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace sw {

class BufferView;

/// The F3 view: the buffer of the pair that matters now, what each method says of it, and the switch between them.
class CollisionPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CollisionPanel(Document &document);

    /// Forgets a held hit, as for a new game.
    void restart(const World &world);
    void follow(const World &world, const Events &events);

    const WatchedPair &pair() const { return m_watch.pair(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void chooseMethod(Method method);
    void refresh();

    Document &m_document;
    PairWatch m_watch;
    LevelId m_level = LevelId::None;
    bool m_godMode = false;
    bool m_shipIsAway = false;
    BufferView *m_view;
    QLabel *m_names;
    QLabel *m_state;
    QButtonGroup *m_methods;
    std::array<QLabel *, methodChoices.size()> m_verdicts{};
};

} // namespace sw
