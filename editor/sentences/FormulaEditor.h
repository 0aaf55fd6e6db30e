#pragma once

#include "editor/sentences/Completion.h"
#include "editor/sentences/Sentence.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sw {

/// A field for a number, a formula or a text with formulas in braces. Below it are a line of help or the cause of a
/// mistake, and the words that could complete the one being typed. Tab takes one of those.
class FormulaEditor : public QWidget
{
    Q_OBJECT

public:
    FormulaEditor(const QString &name, Part::Typing typing);

    QSize sizeHint() const override;

Q_SIGNALS:
    /// Emitted on leaving the field, and on Enter unless the text has a mistake.
    void entered(const QString &text, const Part::Reading &reading);
    /// Enter was pressed on a text with no mistake.
    void finished();
    void typingBegan();
    void resized();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Field;

    bool isInAFormula() const;
    bool takeKey(const QKeyEvent &key);
    /// Shows the completions. With `always`, it shows them even before the first letter of a word.
    void offerWords(bool always);
    void closeWords();
    void complete();
    void showNote();

    Part::Typing m_typing;
    Part::Reading m_reading;
    Completions m_completions;
    int m_cursor = 0; ///< Where in the text the words were offered.
    bool m_hasPicked = false; ///< The user has moved through the words, so Enter takes a word as Tab does.
    Field *m_field;
    QLabel *m_note;
    QListWidget *m_words;
};

} // namespace sw
