// What opens on a part of a sentence.
#include "editor/sentences/SentenceView.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/ColourPicker.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Widgets.h"

#include <QWidgetAction>

namespace sw {

void SentenceView::apply(const Change &change)
{
    if (!change)
        return tell(this, tr("That would not be valid here."));
    const Sentence before = m_sentence;
    if (!editWithinLimits(this, m_document, m_undoText, m_place, change))
        return;
    // The keys go to the first value of what was added.
    if (m_sentence.size() > before.size()) {
        const auto added = std::ranges::mismatch(m_sentence, before, {}, &Part::text, &Part::text).in1;
        moveCursor(std::ranges::find(added, m_sentence.end(), Part::Look::Value, &Part::look) - m_sentence.begin(), 1);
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
    QWidget *field = nullptr;
    popUp(this, boxOf(index).bottomLeft().toPoint(), [&](QMenu &menu) {
        Options options = part.options ? part.options() : Options();
        Options removal;
        removal.add(tr("Remove"), part.removal ? part.removal() : Change());
        options.addSection(removal);
        if ((field = makeField(menu, part, typed))) {
            auto *holder = new QWidgetAction(&menu);
            holder->setDefaultWidget(field);
            menu.addAction(holder);
            menu.setActiveAction(holder);
        }
        addOptions(menu, options);
        const auto current = std::ranges::find(options, true, &Option::isCurrent);
        if (!field && !options.empty())
            menu.setActiveAction(menu.actions()[current == options.end() ? 0 : current - options.begin()]);
    });
    if (field)
        field->setFocus();
}

QWidget *SentenceView::makeField(QMenu &menu, const Part &part, const QString &typed)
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
    if (!typed.isEmpty())
        field->insert(typed);
    connect(field, &QLineEdit::returnPressed, &menu, &QWidget::close);
    return field;
}

void SentenceView::addOptions(QMenu &menu, const std::vector<Option> &options)
{
    for (const Option &option : options) {
        const QString text = menuText(option.text.toStdString());
        if (!option.submenu.empty()) {
            addOptions(*menu.addMenu(text), option.submenu);
        } else if (option.change) {
            QAction *action = menu.addAction(text, this, [this, change = option.change] { apply(change); });
            action->setCheckable(option.isCurrent);
            action->setChecked(option.isCurrent);
            action->setStatusTip(option.help);
        } else {
            menu.addSeparator();
        }
    }
}

} // namespace sw
