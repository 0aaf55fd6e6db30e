#pragma once

#include "editor/document/Document.h"
#include "editor/kinds/RuleWatch.h"
#include "editor/kinds/Templates.h"
#include "editor/widgets/Widgets.h"

namespace sw {

struct Patch;
class RuleList;
class ScopeBox;
class SentenceView;
class SoundPane;
class TextField;
class ThumbnailList;

/// The game's rules, its kinds, counters and sounds as thumbnails, and the open one in sentences.
class KindsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit KindsPanel(Document &document);

    void open(const Topic &topic);
    RuleWatch &watch() { return m_watch; }
    /// Call it with each frame.
    void followGame();

Q_SIGNALS:
    /// A new kind is made by whoever places it, so that both are one undo step.
    void templateChosen(const Template &source);
    void placingRequested(Kind kind);
    void revealRequested(const Place &place);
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
    void duplicate();
    void editItsShape();
    void rename(const QString &name);
    void remove();
    void refresh();
    void refreshList();
    QString counterText(CounterId id) const;
    QString noteOnTopic() const;

    Document &m_document;
    RuleWatch m_watch;
    Topic m_topic = Kind::Ship;
    QStringList m_counterTexts; ///< As the thumbnails show them.
    ThumbnailList *m_list;
    QToolButton *m_new;
    TextField *m_name;
    QToolButton *m_place;
    QToolButton *m_draw;
    QToolButton *m_delete;
    QAction *m_duplicate;
    ScopeBox *m_scope;
    QLabel *m_note;
    SentenceView *m_properties;
    SoundPane *m_sound;
    RuleList *m_rules;
};

} // namespace sw
