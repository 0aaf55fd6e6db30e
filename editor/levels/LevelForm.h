#pragma once

#include "editor/document/Document.h"
#include "editor/levels/LevelHandles.h"
#include "editor/widgets/Widgets.h"

class QCheckBox;

namespace sw {

class NumberField;
class TextField;

/// A level's name, goal, spawning and overrides.
class LevelForm : public QWidget
{
    Q_OBJECT

public:
    LevelForm(Document &document, const LevelHandles &level);

    void refresh();

Q_SIGNALS:
    /// Asks for the Tuning or the Curves panel, turned to this level.
    void overridesRequested(const Place &place);

private:
    void change(const QString &text, const std::function<void(Level &)> &edit);
    void rename(const QString &name);
    void fillOverridesMenu(QMenu &menu);
    void fillRocksMenu(QMenu &menu);

    Document &m_document;
    const LevelHandles &m_level;
    TextField *m_name;
    TextField *m_hint;
    QComboBox *m_goal;
    NumberField *m_target;
    QLabel *m_unit;
    QCheckBox *m_spawn;
    QLabel *m_overridden;
    QToolButton *m_rules;
};

} // namespace sw
