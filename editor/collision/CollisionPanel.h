#pragma once

#include "editor/collision/BufferImage.h"
#include "editor/collision/PairWatch.h"
#include "editor/document/Document.h"
#include "engine/recording/History.h"

#include <QWidget>

#include <set>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QMenu;

namespace sw {

class BufferView;
class ContactStrip;

/// The F3 view: the buffer of the pair that matters now, what each method says of it, and the recent contacts.
class CollisionPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CollisionPanel(Document &document);

    /// Forgets a held hit, as for a world that did not come from the last by a tick. `revision` is the
    /// project that the world is shown under, if that is not the document's.
    void restart(const World &world, const ProjectPointer &revision = {});
    void follow(const World &world, const Events &events, const ProjectPointer &revision = {});
    /// Drops the contacts that the history no longer holds.
    void keepContactsWithin(std::int64_t first, std::int64_t last);
    void followTheShip() { m_watch.setSubject(BodyId::None); }
    /// Follows the body at a point of the field, or with none there the ship again.
    void followBodyAt(Vec point, double reach, const World &world);

    const WatchedPair &pair() const { return m_watch.pair(); }
    const BufferColours &colours() const { return m_otherPalette ? orangeAndBlue : brightColours; }
    bool showsWholeField() const { return m_wholeField; }

Q_SIGNALS:
    void freezeRequested();
    void rewindRequested(std::int64_t tick);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    std::vector<WatchedPair> watch(const World &world, const Events &events, const ProjectPointer &revision);
    QWidget *makeVerdictColumn();
    void fillFreezeMenu(QMenu &menu);
    void fillViewMenu(QMenu &menu);
    void savePicture(const QImage &image);
    void chooseMethod(Method method);
    const LevelConfig &config();
    QString stateText(double gap) const;
    void refresh();

    Document &m_document;
    PairWatch m_watch;
    ProjectPointer m_revision;
    Rerun m_revisions;
    LevelId m_level = LevelId::None;
    bool m_godMode = false;
    bool m_shipIsAway = false;
    std::set<WatchedPair::Type> m_freezers;
    bool m_otherPalette;
    bool m_wholeField = false;
    Buffer m_buffer;

    QBoxLayout *m_middle = nullptr;
    BufferView *m_view;
    ContactStrip *m_strip;
    QLabel *m_names;
    QLabel *m_state;
    QButtonGroup *m_methods;
    std::array<QLabel *, methodChoices.size()> m_verdicts{};
};

} // namespace sw
