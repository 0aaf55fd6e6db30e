#include "editor/shapes/SliderDialog.h"

#include "editor/widgets/NumberField.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

SliderDialog::SliderDialog(QWidget *parent, Document &document, const QString &title, const Place &place,
                           const std::vector<Parameter> &parameters, Apply apply)
    : QDialog(parent), m_gesture(document, title, place)
{
    setWindowTitle(title);
    auto *form = new QFormLayout(this);
    QLabel *outcome = plainLabel(theme::faint);
    const auto refresh = [this, outcome, apply = std::move(apply)] {
        m_gesture.update([&](Project &project) { outcome->setText(apply(project, m_values)); });
    };
    for (const Parameter &parameter : parameters) {
        auto *slider = new Slider(parameter.name, parameter.range, true);
        auto *field = new NumberField(parameter.name, parameter.range, true);
        slider->setMinimumWidth(200);
        slider->showValue(parameter.value);
        field->setValue(parameter.value);
        const auto set = [=, this, index = m_values.size()](double value) {
            m_values[index] = value;
            slider->showValue(value);
            field->setValue(value);
            refresh();
        };
        connect(slider, &Slider::slid, this, set);
        connect(field, &NumberField::entered, this, set);
        // A dialog has no status bar, and Tab clears a tooltip at once.
        connect(field, &NumberField::refused, outcome, &QLabel::setText);
        m_values.push_back(parameter.value);
        form->addRow(parameter.name, row({slider, field}));
    }

    connect(this, &QDialog::accepted, this, [this] { m_gesture.commit(); });
    form->addRow(outcome);
    form->addRow(dialogButtons(*this));
    refresh();
}

} // namespace sw
