#include "editor/sentences/FormulaEditor.h"

#include "editor/widgets/TextField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>

namespace sw {
namespace {

constexpr int editorLetters = 54; ///< The editor's width.
constexpr int mostWordsInSight = 6;

} // namespace

/// A text field that underlines a mistake.
class FormulaEditor::Field : public TextField
{
public:
    Field(const QString &name, const Part::Reading &reading) : TextField(name), m_reading(reading) {}

protected:
    void paintEvent(QPaintEvent *event) override
    {
        TextField::paintEvent(event);
        if (m_reading.change || text().isEmpty())
            return;
        const auto widthUpTo = [this](qsizetype end) { return fontMetrics().horizontalAdvance(text().left(end)); };
        const int origin = cursorRect().center().x() - widthUpTo(cursorPosition());
        const int left = origin + widthUpTo(m_reading.from);
        // What is missing at the end has no letters to mark.
        const int right = std::max(origin + widthUpTo(m_reading.to), left + fontMetrics().averageCharWidth());
        QPainter(this).fillRect(left, height() - 5, right - left, 2, theme::warning);
    }

private:
    const Part::Reading &m_reading;
};

FormulaEditor::FormulaEditor(const QString &name, Part::Typing typing)
    : m_typing(std::move(typing)),
      m_reading(m_typing.read(m_typing.text)),
      m_field(new Field(name, m_reading)),
      m_note(plainLabel(theme::faint)),
      m_words(new QListWidget)
{
    m_note->setAccessibleName(tr("Help on the formula"));
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumWidth(editorLetters * fontMetrics().averageCharWidth());
    m_words->setAccessibleName(tr("Words"));
    m_words->setFocusPolicy(Qt::NoFocus);
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_words->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_words->hide();
    setLayout(column({m_field, m_words, m_note}, panelSpacing));
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_field);
    setAttribute(Qt::WA_NoMousePropagation); // The menu would take a click on the help for a choice.
    if (m_typing.isAText)
        m_field->allowLineBreaks();
    m_field->showText(m_typing.text);
    m_field->selectAll();
    m_field->installEventFilter(this);
    showNote();

    connect(m_field, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_reading = m_typing.read(text);
        closeWords();
        if (m_field->isModified()) {
            Q_EMIT typingBegan();
            offerWords(false);
        }
    });
    connect(m_field, &QLineEdit::cursorPositionChanged, this, [this] {
        if (m_words->isHidden() || m_cursor != m_field->cursorPosition())
            closeWords();
    });
    connect(m_field, &TextField::typed, this,
            [this](const QString &text) { Q_EMIT entered(text, m_typing.read(text)); });
    connect(m_field, &QLineEdit::returnPressed, this, &FormulaEditor::finished);
    connect(m_words, &QListWidget::currentRowChanged, this, &FormulaEditor::showNote);
    connect(m_words, &QListWidget::clicked, this, &FormulaEditor::complete);
}

bool FormulaEditor::isInAFormula() const
{
    const QString before = m_field->text().left(m_field->cursorPosition()).remove("{{");
    return !m_typing.isAText || before.lastIndexOf(u'{') > before.lastIndexOf(u'}');
}

bool FormulaEditor::eventFilter(QObject *, QEvent *event)
{
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent *>(event));
}

bool FormulaEditor::takeKey(const QKeyEvent &key)
{
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool isAnArrow = key.key() == Qt::Key_Up || key.key() == Qt::Key_Down;
    if (key.key() == Qt::Key_Space && key.modifiers().testFlag(Qt::ControlModifier)) {
        Q_EMIT typingBegan();
        offerWords(true);
    } else if (m_words->isHidden()) {
        // Each of these keys would leave the field, and so lose what is typed.
        return !m_reading.change && (isEnter || isAnArrow || key.key() == Qt::Key_Tab);
    } else if (isAnArrow) {
        m_hasPicked = true;
        const int by = key.key() == Qt::Key_Up ? -1 : 1;
        m_words->setCurrentRow((m_words->currentRow() + by + m_words->count()) % m_words->count());
    } else if (key.key() == Qt::Key_Tab || (isEnter && (m_hasPicked || !m_reading.change))) {
        complete();
    } else if (key.key() == Qt::Key_Escape) {
        closeWords();
    } else {
        return false;
    }
    return true;
}

void FormulaEditor::offerWords(bool always)
{
    // Selected text is about to be replaced, so it is no beginning of a word.
    m_cursor = m_field->cursorPosition();
    const qsizetype end = m_field->hasSelectedText() ? m_field->selectionStart() : m_cursor;
    const QString before = m_field->text().left(end);
    if (!isInAFormula())
        return;
    Completions found = completionsAt(before, end, *m_typing.names);
    const QString typed = before.mid(found.from);
    const bool isDone = std::ranges::count(found.words, typed, &FormulaWord::text) > 0 && !typed.endsWith(u'.');
    if (found.words.empty() || (!always && (isDone || (typed.isEmpty() && !found.areFew))))
        return;
    m_words->clear();
    m_completions = std::move(found);
    m_hasPicked = always;
    for (const FormulaWord &word : m_completions.words)
        m_words->addItem(word.text);
    m_words->setFixedHeight(m_words->sizeHintForRow(0) * std::min(m_words->count(), mostWordsInSight) +
                            2 * m_words->frameWidth());
    m_words->show();
    m_words->setCurrentRow(0);
}

void FormulaEditor::closeWords()
{
    m_words->hide();
    showNote();
}

void FormulaEditor::complete()
{
    const QString word = m_completions.words[m_words->currentRow()].text;
    const int end = m_field->hasSelectedText() ? m_field->selectionEnd() : m_field->cursorPosition();
    m_field->setSelection(static_cast<int>(m_completions.from), end - static_cast<int>(m_completions.from));
    m_field->insert(word);
}

void FormulaEditor::showNote()
{
    const bool offersAWord = !m_words->isHidden() && m_words->currentRow() >= 0;
    const bool showsAMistake = !offersAWord && !m_reading.change && !m_field->text().isEmpty();
    QStringList lines;
    if (offersAWord)
        lines += m_completions.words[m_words->currentRow()].help;
    else if (isInAFormula() && !m_field->hasSelectedText())
        lines += helpAt(m_field->text(), m_field->cursorPosition(), *m_typing.names);
    // A formula that is only unfinished still needs its help.
    if (showsAMistake && m_reading.from < m_field->text().size())
        lines.clear();
    if (showsAMistake)
        lines.prepend(m_reading.mistake);
    lines.removeAll(QString());
    if (lines.isEmpty())
        lines += m_typing.isAText
                     ? tr("A formula in braces shows its value, as in {score}. Shift+Enter starts a new line.")
                     : tr("A number, or a formula such as 2 * speed. Ctrl+Space lists the words.");
    setTextColour(*m_note, showsAMistake ? theme::warning : theme::faint);
    m_note->setText(lines.join(u'\n'));
    m_note->setMinimumHeight(0); // A label never asks for less than its minimum height.
    m_note->setFixedHeight(m_note->heightForWidth(m_note->minimumWidth()));
    layout()->activate();
    Q_EMIT resized();
}

QSize FormulaEditor::sizeHint() const
{
    return layout()->minimumSize();
}

} // namespace sw
