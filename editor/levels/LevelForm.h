#pragma once

#include "editor/document/Document.h"
#include "editor/levels/LevelHandles.h"
#include "editor/sentences/SentenceView.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>

namespace sw {

/// A level's name, goal, music, spawning and overrides.
class LevelForm : public QWidget
{
    Q_OBJECT

public:
    LevelForm(Document &document, const LevelHandles &level);

    void refresh();

Q_SIGNALS:
    /// Asks for the Tuning or the Curves panel to show this level's overrides.
    void overridesRequested(const Place &place);

private:
    void change(const QString &text, const std::function<void(Level &)> &edit);
    void rename(const QString &name);
    void fillOverridesMenu(QMenu &menu);
    void fillRocksMenu(QMenu &menu);
    void showMusic(const Level &level);

    Document &m_document;
    const LevelHandles &m_level;
    TextField *m_name = new TextField(tr("Level name"));
    TextField *m_hint = new TextField(tr("Hint"));
    QComboBox *m_goal = choiceBox(tr("Goal"), goalTable);
    NumberField *m_target = new NumberField(tr("Goal's target"));
    QLabel *m_unit = plainLabel(theme::faint);
    QComboBox *m_music = comboBox(tr("Music"));
    QCheckBox *m_spawn = new QCheckBox(tr("Rocks and saucers arrive by themselves"));
    QLabel *m_overridden = plainLabel(theme::faint);
    SentenceView *m_kinds = new SentenceView(m_document, tr("Overrides of kinds"));
    QToolButton *m_rules = labelledButton("rules", {});
};

} // namespace sw
