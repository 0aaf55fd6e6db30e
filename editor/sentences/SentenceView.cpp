#include "editor/sentences/SentenceView.h"

#include "editor/handles/Viewport.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw {
namespace {

// In logical pixels.
constexpr double padding = 4; ///< Either side of a value.
constexpr double formulaPadding = 1.5; ///< Either side of each part of a formula.
constexpr double lineGap = 7;
constexpr double swatchWidth = 26;
constexpr double dragPerStep = 4;

/// A number begins with a digit, a minus or a point, and a formula or a text with any letter.
bool beginsTyping(const QKeyEvent &key, const Part &part)
{
    if (key.text().isEmpty() || !key.text().front().isPrint() || key.modifiers().testFlag(Qt::ControlModifier))
        return false;
    const bool isOfANumber = key.text().front().isDigit() || QStringView(u"-.,").contains(key.text().front());
    return part.typing || (isOfANumber && std::holds_alternative<Part::Number>(part.field));
}

} // namespace

SentenceView::SentenceView(Document &document, const QString &name) : m_document(document)
{
    setAccessibleName(name);
    // A click takes no focus, so that the keys still fly the ship while the mouse edits a rule.
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    // A part that is pressed may be gone by the time that the mouse moves. A gesture is ended by the document.
    connect(&document, &Document::aboutToChange, this, [this] {
        m_dragX.reset();
        if (m_slide && !m_slide->gesture)
            m_slide.reset();
    });
}

SentenceView::~SentenceView()
{
    // A menu that is still open is deleted after the sentence, and its field would enter what is typed.
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

void SentenceView::setSentence(Sentence sentence, const QString &undoText, const Place &place)
{
    m_sentence = std::move(sentence);
    m_undoText = undoText;
    m_place = place;
    m_hovered.reset();
    setAccessibleDescription(textOf(m_sentence));
    const std::ptrdiff_t near = std::min<std::ptrdiff_t>(std::exchange(m_cursor, 0), std::ssize(m_sentence) - 1);
    moveCursor(0, 1); // This is where the cursor stays if no part before `near` can be changed.
    moveCursor(near, -1);
    updateGeometry();
}

bool SentenceView::hasDraftAt(std::size_t index) const
{
    const Part &part = m_sentence[index];
    return m_draft && m_draft->topic == m_place.topic && part.typing && part.typing->text == m_draft->original &&
           (index == m_draft->part || part.look == Part::Look::Formula);
}

std::vector<SentenceView::Token> SentenceView::layOut(int width) const
{
    const QFontMetricsF font(fontMetrics());
    std::vector<Token> tokens;
    bool space = false;
    for (std::size_t i = 0; i < m_sentence.size(); ++i) {
        const Part &part = m_sentence[i];
        if (part.look == Part::Look::Formula) {
            tokens.push_back({i, part.text,
                              QRectF(0, 0, font.horizontalAdvance(part.text) + 2 * formulaPadding, font.height() + 3),
                              std::exchange(space, false)});
            continue;
        }
        const bool isWords = part.look == Part::Look::Words;
        const QStringList words =
            isWords ? part.text.split(u' ')
                    : QStringList(font.elidedText(part.text.simplified(), Qt::ElideRight, width - 24));
        for (qsizetype word = 0; word < words.size(); ++word) {
            space = space || word > 0;
            if (isWords && words[word].isEmpty())
                continue;
            const double advance = std::holds_alternative<Part::Swatch>(part.field)
                                       ? swatchWidth
                                       : font.horizontalAdvance(words[word]) + (isWords ? 0 : 2 * padding);
            tokens.push_back({i, words[word], QRectF(0, 0, advance, font.height() + 3), std::exchange(space, false)});
        }
    }
    // A line breaks only at a space, so that a comma stays with the value before it.
    QPointF at(1, 2);
    for (auto run = tokens.begin(); run != tokens.end();) {
        const auto end = std::find_if(run + 1, tokens.end(), std::mem_fn(&Token::followsASpace));
        double needed = 0;
        std::for_each(run, end, [&needed](const Token &token) { needed += token.box.width(); });
        if (at.x() > 1 && at.x() + needed > width - 1)
            at = {1, at.y() + font.height() + lineGap};
        for (; run != end; ++run) {
            // A formula that is longer than a line breaks between any two of its parts.
            if (m_sentence[run->part].look == Part::Look::Formula && at.x() > 1 &&
                at.x() + run->box.width() > width - 1)
                at = {1, at.y() + font.height() + lineGap};
            run->box.moveTopLeft(at);
            at.rx() += run->box.width();
        }
        at.rx() += font.horizontalAdvance(u' ') + 1;
    }
    return tokens;
}

int SentenceView::heightForWidth(int width) const
{
    const std::vector<Token> tokens = layOut(width);
    return tokens.empty() ? 0 : static_cast<int>(tokens.back().box.bottom()) + 3;
}

QRectF SentenceView::boxOf(std::size_t part) const
{
    const std::vector<Token> tokens = layOut(width());
    const auto found = std::ranges::find(tokens, part, &Token::part);
    return found == tokens.end() ? QRectF() : found->box;
}

std::optional<std::size_t> SentenceView::partAt(QPointF point) const
{
    const std::vector<Token> tokens = layOut(width());
    // A near miss counts only where nothing is hit.
    for (const double margin : {0.0, 2.0}) {
        for (const Token &token : tokens) {
            if (token.box.adjusted(-margin, -2, margin, 2).contains(point) && m_sentence[token.part].isActive())
                return token.part;
        }
    }
    return {};
}

void SentenceView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Token &token : layOut(width()))
        paintToken(painter, token);
}

void SentenceView::paintToken(QPainter &painter, const Token &token) const
{
    const Part &part = m_sentence[token.part];
    const bool isHovered = m_hovered == token.part;
    const bool hasKeys = hasFocus() && m_cursor == token.part;
    const QColor tint = std::holds_alternative<Part::Number>(part.field) ? theme::number : theme::accent;
    const QRectF frame = token.box.adjusted(part.look == Part::Look::Words ? -1.5 : 0.5, 0.5,
                                            part.look == Part::Look::Words ? 1.5 : -0.5, -0.5);
    painter.setPen(hasKeys ? QPen(theme::text, 1.5)
                           : (part.look == Part::Look::Adder ? QPen(theme::faint, 1) : Qt::NoPen));
    if (part.look == Part::Look::Words) {
        // A frame round each word would cut into its neighbours.
        painter.drawLine(frame.bottomLeft(), frame.bottomRight());
        painter.setPen(Qt::NoPen);
    }
    const bool isInAFormula = part.look == Part::Look::Formula;
    painter.setBrush(
        theme::withAlpha(isInAFormula ? theme::accent : tint, (part.isAValue() ? 42 : 0) + (isHovered ? 45 : 0)));
    if (isInAFormula)
        painter.drawRect(QRectF(QPointF(std::round(token.box.left()), frame.top()),
                                QPointF(std::round(token.box.right()), frame.bottom())));
    else
        painter.drawRoundedRect(frame, 4, 4);
    if (const auto *swatch = std::get_if<Part::Swatch>(&part.field)) {
        const QRectF inside = frame.adjusted(3, 3, -3, -3);
        painter.fillRect(inside, swatch->value ? QColor::fromRgba(*swatch->value) : theme::canvas);
        painter.setPen(theme::faint);
        if (!swatch->value)
            painter.drawLine(inside.bottomLeft(), inside.topRight());
        return;
    }
    if (hasDraftAt(token.part))
        painter.fillRect(QRectF(token.box.left(), frame.bottom() - 1, token.box.width(), 2), theme::warning);
    painter.setPen(part.isAValue() ? tint.lighter(125) : theme::text);
    painter.drawText(token.box, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, token.text);
}

void SentenceView::pointAt(std::optional<std::size_t> index)
{
    m_hovered = index;
    const Part *part = pointedPart();
    QString help = part ? part->help : QString();
    if (part && std::holds_alternative<Part::Number>(part->field))
        help += u' ' + (part->typing ? tr("Drag it sideways, or click it and type a number or a formula.")
                                     : tr("Drag it sideways, or click it."));
    if (index && hasDraftAt(*index))
        help = tr("“%1” has a mistake, and is not in force. Click here to mend it.").arg(m_draft->text);
    showStatusTip(this, help.trimmed());
    update();
    Q_EMIT pointedPartChanged();
}

void SentenceView::leaveEvent(QEvent *)
{
    pointAt({});
}

void SentenceView::takeKeysUnlessPlaying()
{
    if (const QWidget *holder = window()->focusWidget(); !holder || !holder->inherits("QGraphicsView"))
        setFocus();
}

void SentenceView::mousePressEvent(QMouseEvent *event)
{
    Q_EMIT touched();
    takeKeysUnlessPlaying();
    const std::optional<std::size_t> part = partAt(event->position());
    if (!part || event->button() != Qt::LeftButton)
        return;
    m_cursor = *part;
    m_dragX = event->position().x();
    if (const auto *number = std::get_if<Part::Number>(&m_sentence[*part].field))
        m_slide = Slide{*number};
}

void SentenceView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_slide && m_dragX) {
        const double steps = std::trunc((event->position().x() - *m_dragX) / dragPerStep);
        *m_dragX += steps * dragPerStep;
        if (steps != 0)
            slide(steps, event->modifiers());
    } else if (const std::optional<std::size_t> part = partAt(event->position()); part != m_hovered) {
        pointAt(part);
        const bool slides = part && std::holds_alternative<Part::Number>(m_sentence[*part].field);
        setCursor(slides ? Qt::SizeHorCursor : (part ? Qt::PointingHandCursor : Qt::ArrowCursor));
    }
}

void SentenceView::mouseReleaseEvent(QMouseEvent *event)
{
    const bool wasPressed = std::exchange(m_dragX, std::nullopt).has_value() || event->button() == Qt::RightButton;
    if (const std::optional<std::size_t> part = partAt(event->position()); !endSlide() && wasPressed && part)
        open(*part);
}

/// Shift makes the steps ten times as long, and Ctrl a tenth.
void SentenceView::slide(double steps, Qt::KeyboardModifiers modifiers)
{
    const Part::Number &number = m_slide->number;
    if (!m_slide->gesture)
        m_slide->gesture = std::make_unique<Gesture>(m_document, m_undoText, m_place);
    const bool fine = modifiers.testFlag(Qt::ControlModifier) && !number.whole;
    steps *= modifiers.testFlag(Qt::ShiftModifier) ? 10 : (fine ? 0.1 : 1);
    const double value =
        std::clamp(tidy(number.value + (m_slide->steps + steps) * number.step()), number.range.min, number.range.max);
    if (const Change change = number.to(value)) {
        m_slide->steps += value == number.range.min || value == number.range.max ? 0 : steps;
        m_slide->gesture->update(change);
    }
}

/// Ends the slide, and returns whether the number had moved.
bool SentenceView::endSlide()
{
    const std::optional<Slide> slide = std::exchange(m_slide, std::nullopt);
    if (!slide || !slide->gesture)
        return false;
    slide->gesture->commit();
    Q_EMIT edited();
    return true;
}

void SentenceView::moveCursor(std::ptrdiff_t from, int by)
{
    for (std::ptrdiff_t i = from; i >= 0 && i < std::ssize(m_sentence); i += by) {
        if (m_sentence[i].isActive() && !m_sentence[i].continues) {
            m_cursor = i;
            break;
        }
    }
    update();
}

/// Moves the phrase that the cursor is in, and the cursor with it.
void SentenceView::shiftPhrase(int by)
{
    // The parts at which effects begin, down to the depth of the cursor.
    const auto beginnings = [this, depth = m_sentence[m_cursor].depth] {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < m_sentence.size(); ++i) {
            if (m_sentence[i].shift && !m_sentence[i].continues && m_sentence[i].depth <= depth)
                found.push_back(i);
        }
        return found;
    };
    const std::vector<std::size_t> before = beginnings();
    const std::ptrdiff_t phrase = std::ranges::upper_bound(before, m_cursor) - before.begin() - 1;
    const Change change = phrase < 0 ? Change() : m_sentence[before[phrase]].shift(by);
    if (!change)
        return;
    apply(change);
    const std::vector<std::size_t> after = beginnings();
    m_cursor = after[std::min(phrase + by, std::ssize(after) - 1)];
}

void SentenceView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool hasAlt = event->modifiers().testFlag(Qt::AltModifier);
    const bool isSideways = key == Qt::Key_Left || key == Qt::Key_Right;
    event->setAccepted(!m_sentence.empty() && (!hasAlt || isSideways));
    if (!event->isAccepted())
        return;
    const Part &part = m_sentence[m_cursor];
    const auto *number = std::get_if<Part::Number>(&part.field);
    if (isSideways) {
        endSlide();
        const int by = key == Qt::Key_Left ? -1 : 1;
        if (hasAlt)
            shiftPhrase(by);
        else
            moveCursor(static_cast<std::ptrdiff_t>(m_cursor) + by, by);
        pointAt(m_cursor);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        moveCursor(key == Qt::Key_Home ? 0 : std::ssize(m_sentence) - 1, key == Qt::Key_Home ? 1 : -1);
    } else if (number && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        if (!m_slide)
            m_slide = Slide{*number};
        slide(key == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space || key == Qt::Key_Down) {
        open(m_cursor);
    } else if (beginsTyping(*event, part)) {
        open(m_cursor, event->text());
    } else if (part.removal && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        if (!event->isAutoRepeat())
            apply(part.removal());
    } else {
        event->ignore();
    }
}

void SentenceView::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down))
        endSlide();
}

void SentenceView::focusInEvent(QFocusEvent *)
{
    Q_EMIT touched();
    update();
}

void SentenceView::focusOutEvent(QFocusEvent *)
{
    endSlide();
    if (m_hovered && !underMouse())
        pointAt({});
    update();
}

} // namespace sw
