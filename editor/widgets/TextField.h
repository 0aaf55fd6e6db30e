#pragma once

#include <QLineEdit>

namespace sw {

/// A field that shows a value of the document, and reports a new one only when the user really typed it.
class TextField : public QLineEdit
{
    Q_OBJECT

public:
    explicit TextField(const QString &name);

    /// What a line break is shown as, where a text has only one line of room.
    static constexpr QChar lineBreakMark{u'↵'};

    /// Shift+Enter then types a line break.
    void allowLineBreaks() { m_takesLineBreaks = true; }

    void showText(const QString &text);
    /// Takes the keys, which will replace the text.
    void startTyping();

Q_SIGNALS:
    /// The field is back at its old text by now. It shows the new one once the document has taken it.
    void typed(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void revert();

    QString m_shown;
    bool m_takesLineBreaks = false;
};

} // namespace sw
