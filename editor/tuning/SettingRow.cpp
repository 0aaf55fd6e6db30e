#include "editor/tuning/SettingRow.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/kinds/Topics.h"
#include "editor/widgets/ColourButton.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/ScopeBox.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QContextMenuEvent>

#include <utility>

namespace sw {

SettingRow::SettingRow(Document &document, const ScopeBox &scope, TunedValue tuned)
    : m_document(document),
      m_scope(scope),
      m_tuned(std::move(tuned)),
      m_name(columnLabel(theme::text, translated(m_tuned.info().label), nameLetters)),
      m_reset(toolButton("reset", tr("Reset"), [this] { set(resetValue()); }))
{
    const ValueInfo &info = m_tuned.info();
    setObjectName(QString::fromStdString(m_tuned.key()));

    m_reset->setIconSize({14, 14});

    QHBoxLayout *layout = row({m_name}, noMargins);
    setLayout(layout);
    for (QWidget *control : makeControls()) {
        layout->addWidget(control);
        control->setAccessibleDescription(translated(info.help));
        control->installEventFilter(this);
    }
    if (!info.isANumber())
        layout->addStretch();
    layout->addWidget(m_reset);
    installEventFilter(this);
    refresh();
}

QList<QWidget *> SettingRow::makeNumberControls()
{
    const ValueInfo &info = m_tuned.info();
    const bool whole = info.type == ValueType::Integer;
    auto *slider = new Slider(m_name->text(), info.range, whole);
    connect(slider, &Slider::grabbed, this,
            [this] { m_gesture = std::make_unique<Gesture>(m_document, undoText(), place()); });
    connect(slider, &Slider::slid, this, [this](double value) {
        if (m_gesture)
            m_gesture->update([&](Project &project) { store(project, value); });
        else
            set(value);
    });
    connect(slider, &Slider::dropped, this, [this] {
        if (const auto gesture = std::move(m_gesture))
            gesture->commit();
        m_shown.reset(); // After a cancelled drag the knob is not where the value is.
        refresh();
    });

    auto *field = new NumberField(m_name->text(), info.range, whole);
    connect(field, &NumberField::entered, this, [this](double value) { set(value); });
    QLabel *unit = columnLabel(theme::faint, translated(info.unit), 8);
    // A unit of one word cannot wrap, and this is the longest in every language so far.
    unit->setFixedWidth(std::max(unit->width(), unit->fontMetrics().horizontalAdvance(translated(units::perTick)) + 2));
    m_show = [slider, field](const Value &value) {
        slider->showValue(std::get<double>(value));
        field->setValue(std::get<double>(value));
    };
    return {slider, field, unit};
}

QWidget *SettingRow::makeKindBox()
{
    QComboBox *box = comboBox(m_name->text());
    connect(box, &QComboBox::activated, this, [this, box] { set(box->currentData().toString().toStdString()); });
    m_show = [this, box](const Value &value) {
        const Project &project = m_document.project();
        box->clear();
        for (const Kind kind : project.allKinds()) {
            // Leave out fixed kinds, which would stay outside the field, and ships, which nobody would fly.
            const Traits &traits = configOf(m_document).forLevel(scope()).traitsOf(kind);
            const std::string name(project.nameOf(kind));
            if (!traits.active().hasAnyOf({Property::Fixed, Property::Control}) || value == Value(name))
                box->addItem(titleOf(project, kind), QString::fromStdString(name));
        }
        box->setCurrentIndex(box->findData(QString::fromStdString(std::get<std::string>(value))));
    };
    return box;
}

QList<QWidget *> SettingRow::makeControls()
{
    const ValueInfo &info = m_tuned.info();
    if (info.type == ValueType::Flag) {
        auto *box = new QCheckBox;
        box->setAccessibleName(m_name->text());
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this](bool on) { set(on ? 1.0 : 0.0); });
        m_show = [box](const Value &value) { box->setChecked(value != Value(0.0)); };
        return {box};
    }
    if (info.type == ValueType::Choice) {
        QComboBox *box = choiceBox(m_name->text(), info.choices);
        connect(box, &QComboBox::activated, this, [this](int index) { set(static_cast<double>(index)); });
        m_show = [box](const Value &value) { box->setCurrentIndex(static_cast<int>(std::get<double>(value))); };
        return {box};
    }
    if (info.type == ValueType::Colour) {
        const auto apply = [this](Project &project, std::optional<Colour> colour) {
            Value value;
            if (colour)
                value = static_cast<double>(*colour);
            store(project, std::optional<Value>(std::in_place, value));
        };
        auto *button =
            new ColourButton(m_document, m_name->text(),
                             {[this] { return place(); }, apply, info.mayBeNone ? tr("No Fill") : QString()});
        m_show = [button](const Value &value) {
            const double *colour = std::get_if<double>(&value);
            button->showColour(colour ? std::optional(static_cast<Colour>(*colour)) : std::nullopt);
        };
        return {button};
    }
    if (info.type == ValueType::Kind)
        return {makeKindBox()};
    return makeNumberControls();
}

LevelId SettingRow::scope() const
{
    return m_tuned.isForDangerous() ? LevelId::None : m_scope.scope();
}

Place SettingRow::place() const
{
    return {.panel = Place::Panel::Tuning, .level = scope(), .setting = index()};
}

QString SettingRow::undoText() const
{
    return tr("Change %1").arg(m_name->text());
}

void SettingRow::store(Project &project, const std::optional<Value> &value) const
{
    // Putting a slider back where it was must not leave an override, or a newly stated default, behind.
    Settings &settings = editSettings(project, scope());
    if (m_tuned.statedIn(settings) || value != m_tuned.valueIn(project.settings))
        m_tuned.store(settings, value);
}

void SettingRow::set(const std::optional<Value> &value)
{
    m_document.edit(undoText(), place(), [&](Project &project) { store(project, value); });
}

std::optional<Value> SettingRow::resetValue() const
{
    const std::optional<Value> opened =
        scope() == LevelId::None ? m_tuned.statedIn(m_document.original().settings) : std::nullopt;
    // A kind may have been renamed or deleted since.
    const std::string *kind = opened ? std::get_if<std::string>(&*opened) : nullptr;
    return kind && !Names(m_document.project()).kind(*kind) ? std::nullopt : opened;
}

void SettingRow::refresh()
{
    const LevelConfig &config = configOf(m_document).forLevel(scope());
    const Value value = m_tuned.valueIn(config);
    // A list of kinds may have changed where the value has not.
    if (std::exchange(m_shown, value) != value || m_tuned.info().type == ValueType::Kind)
        m_show(value);

    const bool inLevel = scope() != LevelId::None;
    const bool changed = inLevel ? m_tuned.statedIn(config.level().overrides).has_value()
                                 : value != m_tuned.valueIn(m_document.original().settings);
    m_reset->setEnabled(changed);
    m_reset->setToolTip(inLevel ? tr("Use the whole game's value")
                                : tr("Back to the value that the project was opened with"));
    m_reset->setStatusTip(m_reset->toolTip());
    setTextColour(*m_name, changed ? theme::accent : theme::text);
}

bool SettingRow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        Q_EMIT pointedAt(translated(m_tuned.info().help));
    return false;
}

void SettingRow::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addAction(m_reset->toolTip(), m_reset, &QToolButton::click)->setEnabled(m_reset->isEnabled());
    menu.addAction(tr("Back to the file format's default"), [this] { set(m_tuned.valueIn({})); });
    menu.exec(event->globalPos());
}

} // namespace sw
