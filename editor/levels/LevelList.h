#pragma once

#include "editor/document/Document.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace sw {

/// The levels in the order of play, with the buttons that add, copy, reorder and delete them.
class LevelList : public QWidget
{
    Q_OBJECT

public:
    explicit LevelList(Document &document);

    /// None only in a project with no levels.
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
    QListWidget *m_list;
    QToolButton *m_copy;
    QToolButton *m_up;
    QToolButton *m_down;
    QToolButton *m_delete;
    QToolButton *m_play;
};

} // namespace sw
