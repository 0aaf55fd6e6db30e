#pragma once

#include "editor/document/Document.h"
#include "editor/tuning/TunedValue.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace sw {

class ScopeBox;

/// One setting's name, controls, unit and reset button, all made from its declaration.
class SettingRow : public QWidget
{
    Q_OBJECT

public:
    static constexpr int nameLetters = 15;

    SettingRow(Document &document, const ScopeBox &scope, TunedValue tuned);

    std::size_t index() const { return m_tuned.index(); }
    void refresh();

Q_SIGNALS:
    /// The mouse or the focus has come to the row.
    void pointedAt(const QString &help);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    QList<QWidget *> makeNumberControls();
    QWidget *makeKindBox();
    QList<QWidget *> makeControls();
    /// Dangerous has no levels, so its settings are always the whole game's.
    LevelId scope() const;
    Place place() const;
    QString undoText() const;
    void store(Project &project, const std::optional<Value> &value) const;
    void set(const std::optional<Value> &value);

    /// What the reset button goes back to: the value as opened or, in a level, no override.
    std::optional<Value> resetValue() const;

    Document &m_document;
    const ScopeBox &m_scope;
    TunedValue m_tuned;
    QLabel *m_name;
    QToolButton *m_reset;
    std::function<void(const Value &)> m_show;
    std::optional<Value> m_shown;
    std::unique_ptr<Gesture> m_gesture;
};

} // namespace sw
