#pragma once

#include "editor/sentences/Sentence.h"

#include <QWidget>

class QMenu;

namespace sw {

/// Choosing an entry calls `apply` with its change.
void addOptions(QMenu &menu, const std::vector<Option> &options, const std::function<void(const Change &)> &apply);

/// Shows a sentence, wrapped, and edits it. A click or Enter opens a part's menu, and a drag or the up and down keys
/// change a number. Left and right go from part to part, Alt with them moves an effect, and Delete removes a part. Each
/// change is one undo step.
class SentenceView : public QWidget
{
    Q_OBJECT

public:
    SentenceView(Document &document, const QString &name);
    ~SentenceView() override;

    void setSentence(Sentence sentence, const QString &undoText, const Place &place);
    const Sentence &sentence() const { return m_sentence; }
    /// Where a part begins.
    QRectF boxOf(std::size_t part) const;

    /// The part under the mouse, or the one that the arrow keys have just gone to. Null if there is none.
    const Part *pointedPart() const { return m_hovered ? &m_sentence[*m_hovered] : nullptr; }

    void takeKeysUnlessPlaying();
    void moveCursorToTheStart() { moveCursor(0, 1); }

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, heightForWidth(width())}; }

Q_SIGNALS:
    /// The user has worked on the sentence, with the mouse or the keys.
    void touched();
    void edited();
    void pointedPartChanged();

protected:
    void leaveEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    /// A word, or a whole value.
    struct Token {
        std::size_t part = 0;
        QString text;
        QRectF box;
        bool followsASpace = false;
    };

    /// A number while it is dragged, or while an arrow key is held.
    struct Slide {
        Part::Number number;
        std::unique_ptr<Gesture> gesture; ///< Null until the number has moved.
        double steps = 0;
    };

    /// A formula that was left with a mistake. It is kept until its part is opened again.
    struct Draft {
        Topic topic;
        std::size_t part = 0;
        QString original;
        QString text;
    };

    bool hasDraftAt(std::size_t part) const;
    std::vector<Token> layOut(int width) const;
    void paintToken(QPainter &painter, const Token &token) const;
    std::optional<std::size_t> partAt(QPointF point) const;
    void moveCursor(std::ptrdiff_t from, int by);
    void pointAt(std::optional<std::size_t> part);
    void slide(double steps, Qt::KeyboardModifiers modifiers);
    bool endSlide();
    void shiftPhrase(int by);

    // SentenceMenus.cpp
    void open(std::size_t index, const QString &typed = {});
    QWidget *makeField(QMenu &menu, const Part &part);
    QWidget *makeFormulaEditor(QMenu &menu, std::size_t index);
    void apply(const Change &change);
    void refuse(const QString &reason);

    Document &m_document;
    Sentence m_sentence;
    QString m_undoText;
    Place m_place;
    std::size_t m_cursor = 0;
    std::optional<std::size_t> m_hovered;
    std::optional<double> m_dragX; ///< Set while the mouse button is down on the part at the cursor.
    std::optional<Slide> m_slide;
    std::optional<Draft> m_draft;
};

} // namespace sw
