#pragma once

#include "editor/document/Document.h"
#include "editor/kinds/BodyInspector.h"
#include "editor/kinds/RuleList.h"
#include "editor/kinds/RuleWatch.h"
#include "editor/kinds/SoundPane.h"
#include "editor/kinds/Templates.h"
#include "editor/kinds/TunePane.h"
#include "editor/sentences/SentenceView.h"
#include "editor/widgets/ScopeBox.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/ThumbnailList.h"
#include "editor/widgets/Widgets.h"

namespace sw {

struct Patch;

/// Lists the game's rules, kinds, counters, sounds and tunes as thumbnails, and shows the open one as sentences.
class KindsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit KindsPanel(Document &document);

    void open(const Topic &topic);
    /// Opens what `source` has just made.
    void openNew(const Topic &topic, const Template &source);
    /// Chooses a body of the running game, and moves the keyboard focus to its values.
    void lookInto(BodyId body);
    RuleWatch &watch() { return m_watch; }
    TunePane &tunePane() { return *m_tune; }
    /// Call this once per frame.
    void followGame();

Q_SIGNALS:
    /// The receiver both makes the new kind and places it, so that the two are one undo step.
    void templateChosen(const Template &source);
    void placingRequested(Kind kind);
    void revealRequested(const Place &place);
    /// Asks the window to show the game, instead of the level, in its large view.
    void gameWanted();
    void soundRequested(const Patch &patch);

protected:
    void showEvent(QShowEvent *) override { refresh(); }
    void hideEvent(QHideEvent *event) override;

private:
    Place place() const { return {.panel = Place::Panel::Kinds, .topic = m_topic}; }
    QWidget *makePage();
    void fillNewMenu(QMenu &menu);
    void fillContextMenu(QMenu &menu);
    void add(const Template &source);
    void playTopic();
    void duplicate();
    void editItsShape();
    void lookIntoNextBody();
    void followChosenBody();
    void rename(const QString &name);
    void remove();
    void refresh();
    void refreshList();
    QString counterText(CounterId id) const;
    QString noteOnTopic() const;

    Document &m_document;
    RuleWatch m_watch;
    Topic m_topic = Kind::Ship;
    QStringList m_counterTexts; ///< The counters' values as the thumbnails now show them.
    ThumbnailList *m_list = new ThumbnailList(tr("Kinds, counters and sounds"), 2, 3);
    QToolButton *m_new = menuButton("add", tr("New"), [this](QMenu &menu) { fillNewMenu(menu); });
    TextField *m_name = new TextField(tr("Name"));
    QToolButton *m_place = labelledButton({}, tr("Place"));
    QToolButton *m_draw = toolButton("pen", tr("Edit its shape"), [this] { editItsShape(); });
    QToolButton *m_look =
        toolButton("shown", tr("Look into a body of this kind, or the next one"), [this] { lookIntoNextBody(); });
    QToolButton *m_delete = deleteButton(tr("Delete it"), [this] { remove(); });
    QAction *m_duplicate = m_list->addAction(tr("Duplicate"), Qt::CTRL | Qt::Key_D, this, &KindsPanel::duplicate);
    BodyInspector *m_inspector = new BodyInspector(m_document, m_watch);
    ScopeBox *m_scope = new ScopeBox(m_document);
    QLabel *m_note = plainLabel(theme::faint);
    SentenceView *m_properties = new SentenceView(m_document, tr("Properties"));
    SoundPane *m_sound = new SoundPane(m_document);
    TunePane *m_tune = new TunePane(m_document);
    RuleList *m_rules = new RuleList(m_document, m_watch);
};

} // namespace sw
