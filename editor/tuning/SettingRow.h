#pragma once

#include "editor/document/Document.h"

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

    SettingRow(Document &document, const ScopeBox &scope, SettingKey key);

    SettingKey key() const { return m_key; }
    void refresh();

Q_SIGNALS:
    /// The mouse or the focus has come to it.
    void pointedAt(const QString &help);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    QList<QWidget *> makeNumberControls();
    QList<QWidget *> makeControls();
    /// Dangerous has no levels, so its settings are always the whole game's.
    LevelId scope() const;
    Place place() const;
    QString undoText() const;
    void store(Project &project, std::optional<double> value) const;
    void set(std::optional<double> value);

    /// What the reset button goes back to: the value as opened or, in a level, no override.
    std::optional<double> resetValue() const;

    Document &m_document;
    const ScopeBox &m_scope;
    SettingKey m_key;
    QLabel *m_name;
    QToolButton *m_reset;
    std::function<void(double)> m_show;
    std::optional<double> m_shown;
    std::unique_ptr<Gesture> m_gesture;
};

} // namespace sw
