// What opens on a part of a sentence.
#include "editor/sentences/FormulaEditor.h"
#include "editor/sentences/SentenceView.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/ColourPicker.h"
#include "editor/widgets/MenuSearch.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Widgets.h"

#include <QActionEvent>
#include <QCoreApplication>
#include <QTimer>
#include <QWidgetAction>

namespace sw {
namespace {

/// A menu measures its widgets only when one of its actions changes.
void refit(QMenu &menu)
{
    QActionEvent change(QEvent::ActionChanged, menu.actions().constFirst());
    QCoreApplication::sendEvent(&menu, &change);
    keepOnScreen(menu);
}

} // namespace

void SentenceView::refuse(const QString &reason)
{
    // The menu is about to close, which would clear the message.
    QTimer::singleShot(0, this, [this, reason] { tell(this, reason); });
}

void SentenceView::apply(const Change &change)
{
    if (!change)
        return refuse(tr("That would not be valid here."));
    const Sentence before = m_sentence;
    if (!editWithinLimits(this, m_document, m_undoText, m_place, change))
        return;
    // The keys go to the first value of what was added that is still to be chosen.
    if (m_sentence.size() > before.size()) {
        const auto added = std::ranges::mismatch(m_sentence, before, {}, &Part::text, &Part::text).in1;
        const auto isOpen = [](const Part &part) { return part.isAValue() && !part.comesWithItsWords; };
        moveCursor(std::ranges::find_if(added, m_sentence.end(), isOpen) - m_sentence.begin(), 1);
    }
    Q_EMIT edited();
}

void SentenceView::open(std::size_t index, const QString &typed)
{
    const Part &part = m_sentence[index];
    if (const auto *swatch = std::get_if<Part::Swatch>(&part.field)) {
        const auto apply = [to = swatch->to](Project &project, std::optional<Colour> colour) { to(colour)(project); };
        new ColourPicker(this, boxOf(index).toRect(), m_document,
                         {[place = m_place] { return place; }, apply, tr("None")}, swatch->value);
        return;
    }
    const QString draft = hasDraftAt(index) ? std::exchange(m_draft, std::nullopt)->text : QString();
    QWidget *field = nullptr;
    popUp(this, boxOf(index).bottomLeft().toPoint(), [&](QMenu &menu) {
        Options options = part.options ? part.options() : Options();
        Options removal;
        removal.add(tr("Remove"), part.removal ? part.removal() : Change());
        options.addSection(removal);
        if (const auto *line = std::get_if<Part::Line>(&part.field))
            menu.addAction(line->caption)->setEnabled(false);
        if ((field = part.typing ? makeFormulaEditor(menu, index) : makeField(menu, part))) {
            auto *holder = new QWidgetAction(&menu);
            holder->setDefaultWidget(field);
            menu.addAction(holder);
            menu.setActiveAction(holder);
        }
        addOptions(menu, options, [this](const Change &change) { apply(change); });
        const auto current = std::ranges::find(options, true, &Option::isCurrent);
        const auto first = current == options.end() ? options.begin() : current;
        // A submenu that was made active would open before its own menu, and then miss the mouse.
        // A lone Remove is not made active either, since a stray Enter would then delete the part.
        if (!field && part.options && first != options.end() && first->submenu.empty())
            menu.setActiveAction(menu.actions()[first - options.begin()]);
        if (!field)
            addSearch(menu);
    });
    if (!field)
        return;
    field->setFocus();
    if (!typed.isEmpty() || !draft.isEmpty())
        qobject_cast<QLineEdit *>(field->focusProxy() ? field->focusProxy() : field)
            ->insert(typed.isEmpty() ? draft : typed);
}

QWidget *SentenceView::makeFormulaEditor(QMenu &menu, std::size_t index)
{
    const Part &part = m_sentence[index];
    const bool isANumber = part.look == Part::Look::Value && std::holds_alternative<Part::Number>(part.field);
    const QString name = isANumber ? tr("Number") : tr("Formula");
    auto *editor = new FormulaEditor(part.typing->isAText ? tr("Text") : name, *part.typing);
    connect(editor, &FormulaEditor::entered, this,
            [this, index, original = part.typing->text](const QString &text, const Part::Reading &reading) {
                if (reading.change)
                    return apply(reading.change);
                if (!text.isEmpty())
                    m_draft = {m_place.topic, index, original, text};
                refuse(text.isEmpty() ? reading.mistake
                                      : tr("%1. What you typed is kept at the underlined part.").arg(reading.mistake));
                update();
            });
    connect(editor, &FormulaEditor::finished, &menu, &QWidget::close);
    connect(editor, &FormulaEditor::resized, &menu, [&menu] {
        if (menu.isVisible())
            refit(menu);
    });
    // The mouse could stray onto another entry, which would take the keys from a half-typed formula.
    connect(editor, &FormulaEditor::typingBegan, &menu, [&menu] {
        for (QAction *action : menu.actions().mid(1))
            action->setVisible(false);
    });
    return editor;
}

QWidget *SentenceView::makeField(QMenu &menu, const Part &part)
{
    TextField *field = nullptr;
    if (const auto *number = std::get_if<Part::Number>(&part.field)) {
        auto *numberField = new NumberField(tr("Number"), number->range, number->whole);
        numberField->setValue(number->value);
        numberField->setMaximumWidth(QWIDGETSIZE_MAX);
        numberField->setAlignment(Qt::AlignLeft);
        connect(numberField, &NumberField::entered, this, [this, to = number->to](double value) { apply(to(value)); });
        field = numberField;
    } else if (const auto *line = std::get_if<Part::Line>(&part.field)) {
        field = new TextField(tr("Text"));
        field->setMinimumWidth(220);
        field->showText(line->value);
        connect(field, &TextField::typed, this, [this, to = line->to](const QString &text) { apply(to(text)); });
    } else {
        return nullptr;
    }
    field->selectAll();
    connect(field, &QLineEdit::returnPressed, &menu, &QWidget::close);
    return field;
}

void addOptions(QMenu &menu, const std::vector<Option> &options, const std::function<void(const Change &)> &apply)
{
    for (const Option &option : options) {
        const QString text = menuText(option.text.toStdString());
        if (!option.submenu.empty()) {
            addOptions(*menu.addMenu(text), option.submenu, apply);
        } else if (option.change) {
            QAction *action = menu.addAction(text, &menu, [apply, change = option.change] { apply(change); });
            action->setCheckable(option.isCurrent);
            action->setChecked(option.isCurrent);
            action->setStatusTip(option.help);
            action->setData(QString::fromStdString(option.keyword));
        } else {
            menu.addSeparator();
        }
    }
}

} // namespace sw
