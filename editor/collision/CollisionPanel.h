#pragma once

#include "editor/collision/BufferView.h"
#include "editor/collision/ContactStrip.h"
#include "editor/collision/PairPicture.h"
#include "editor/collision/PairWatch.h"
#include "editor/collision/VerdictBoard.h"
#include "editor/document/Document.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <set>

namespace sw {

/// A world, the config that it is shown under, and the tick that led to it.
struct TickView {
    const World &world;
    const LevelConfig &config;
    const Workspace &lastTick;
};

/// The F3 view: the buffer of the pair that matters now, what each method says of it, and the recent contacts.
class CollisionPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CollisionPanel(Document &document);

    /// Call it for a world that did not come from the last one by a tick.
    void restart(const TickView &tick);
    void follow(const TickView &tick);
    /// Call it after an edit. A hit that is shown stays as it was, and any other pair takes its new shapes.
    void followEdit(const TickView &tick);
    /// Drops the contacts that the history no longer holds.
    void keepContactsWithin(std::int64_t first, std::int64_t last) { m_strip->keepWithin(first, last); }
    void followTheShip() { m_watch.setSubject(BodyId::None); }
    /// Follows the body at a point of the field. If there is no body there, it follows the ship again.
    void followBodyAt(Vec point, double reach, const TickView &tick);
    void setLarge(bool large) { m_large->setChecked(large); }

    const WatchedPair &pair() const { return m_watch.pair(); }

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void overlayChanged(const CollisionOverlay &overlay);
    void freezeRequested();
    void rewindRequested(std::int64_t tick);
    /// While the panel is large, it wants about half of the window.
    void largeChanged(bool large);

protected:
    void resizeEvent(QResizeEvent *) override { arrange(); }

private:
    std::vector<WatchedPair> watch(const TickView &tick, const Events &events);
    void fillFreezeMenu(QMenu &menu);
    void fillShowMenu(QMenu &menu);
    void savePicture(const QImage &image);
    void useAskedMethod();
    /// The method that new ticks use. A rewound or held pair may have been tested by another.
    Method projectsMethod() const;
    BufferColours colours() const;
    QString stateText(double gap) const;
    QString noteText(const Verdicts &verdicts) const;
    void arrange();
    void refresh();

    Document &m_document;
    PairWatch m_watch;
    std::set<WatchedPair::Type> m_freezers;
    std::optional<Method> m_asked; ///< The method that the user asked to see, or none for the game's own.
    bool m_otherPalette;
    bool m_blended = false;
    CollisionOverlay m_overlay;

    /// Facts about the last world that was seen.
    struct Seen {
        LevelId level = LevelId::None;
        bool godMode = false;
        bool shipIsAway = false;
        bool overloaded = false;
        QString reasonForNoHit; ///< For the pair that is shown.
    } m_seen;

    QBoxLayout *m_middle;
    QWidget *m_side = new QWidget;
    BufferView *m_view = new BufferView;
    VerdictBoard *m_board = new VerdictBoard;
    ContactStrip *m_strip = new ContactStrip;
    QLabel *m_names = lineLabel(theme::text);
    QLabel *m_state = lineLabel(theme::text);
    QLabel *m_note = lineLabel(theme::faint);
    QLabel *m_counts = lineLabel(theme::faint);
    QToolButton *m_use = labelledButton({}, tr("Use It"), [this] { useAskedMethod(); });
    QToolButton *m_large = toggleButton({}, tr("Large"));
};

} // namespace sw
