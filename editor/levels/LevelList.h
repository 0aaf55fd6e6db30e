#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Widgets.h"

#include <QListWidget>

namespace sw {

/// The levels in the order of play, with the buttons that add, copy, reorder and delete them.
class LevelList : public QWidget
{
    Q_OBJECT

public:
    explicit LevelList(Document &document);

    /// `LevelId::None` only if the project has no levels.
    LevelId current() const { return m_current; }
    void setCurrent(LevelId id);

Q_SIGNALS:
    void currentChanged();
    /// The user has picked or added a level.
    void chosen();
    void playRequested();

private:
    void add(Level level, const QString &text);
    void shift(int by);
    void remove();
    void refresh();

    Document &m_document;
    LevelId m_current = LevelId::None;
    QListWidget *m_list = new QListWidget;
    QToolButton *m_copy = toolButton("copy", tr("Copy the level"));
    QToolButton *m_up = toolButton("up", tr("Play the level earlier"), [this] { shift(-1); });
    QToolButton *m_down = toolButton("down", tr("Play the level later"), [this] { shift(1); });
    QToolButton *m_delete = deleteButton(tr("Delete the level"), [this] { remove(); });
    QToolButton *m_play = labelledButton("play", tr("Play This Level"), [this] { Q_EMIT playRequested(); });
};

} // namespace sw
