#include "editor/tuning/SettingRow.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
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

SettingRow::SettingRow(Document &document, const ScopeBox &scope, SettingKey key)
    : m_document(document),
      m_scope(scope),
      m_key(key),
      m_name(columnLabel(theme::text, translated(key.info().label), nameLetters)),
      m_reset(toolButton("reset", tr("Reset"), [this] { set(resetValue()); }))
{
    const SettingInfo &info = key.info();
    setObjectName(QString::fromStdString(pathTo(std::string(info.section), info.name)));

    m_reset->setIconSize({14, 14});

    QHBoxLayout *layout = row({m_name}, noMargins);
    setLayout(layout);
    for (QWidget *control : makeControls()) {
        layout->addWidget(control);
        control->setAccessibleDescription(translated(info.help));
        control->installEventFilter(this);
    }
    if (info.type != SettingType::Number && info.type != SettingType::Integer)
        layout->addStretch();
    layout->addWidget(m_reset);
    installEventFilter(this);
    refresh();
}

QList<QWidget *> SettingRow::makeNumberControls()
{
    const SettingInfo &info = m_key.info();
    const bool whole = info.type == SettingType::Integer;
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
    connect(field, &NumberField::entered, this, &SettingRow::set);
    QLabel *unit = columnLabel(theme::faint, translated(info.unit), 8);
    m_show = [slider, field](double value) {
        slider->showValue(value);
        field->setValue(value);
    };
    return {slider, field, unit};
}

QList<QWidget *> SettingRow::makeControls()
{
    const SettingInfo &info = m_key.info();
    if (info.type == SettingType::Flag) {
        auto *box = new QCheckBox;
        box->setAccessibleName(m_name->text());
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this](bool on) { set(on ? 1 : 0); });
        m_show = [box](double value) { box->setChecked(value != 0); };
        return {box};
    }
    if (info.type == SettingType::Choice) {
        QComboBox *box = choiceBox(m_name->text(), info.choices);
        connect(box, &QComboBox::activated, this, [this](int index) { set(index); });
        m_show = [box](double value) { box->setCurrentIndex(static_cast<int>(value)); };
        return {box};
    }
    if (info.type == SettingType::Colour || info.type == SettingType::Fill) {
        const auto apply = [this](Project &project, std::optional<Colour> colour) {
            store(project, colour.value_or(0));
        };
        auto *button = new ColourButton(
            m_document, m_name->text(),
            {[this] { return place(); }, apply, info.type == SettingType::Fill ? tr("No Fill") : QString()});
        m_show = [button](double value) {
            button->showColour(value == 0 ? std::nullopt : std::optional(static_cast<Colour>(value)));
        };
        return {button};
    }
    return makeNumberControls();
}

LevelId SettingRow::scope() const
{
    return isForDangerous(m_key) ? LevelId::None : m_scope.scope();
}

Place SettingRow::place() const
{
    return {.panel = Place::Panel::Tuning, .level = scope(), .setting = m_key.index};
}

QString SettingRow::undoText() const
{
    return tr("Change %1").arg(m_name->text());
}

void SettingRow::store(Project &project, std::optional<double> value) const
{
    // Putting a slider back where it was must not leave an override, or a newly stated default, behind.
    Settings &settings = editSettings(project, scope());
    if (settings.values[m_key.index] || value != project.settings.number(m_key))
        settings.values[m_key.index] = value;
}

void SettingRow::set(std::optional<double> value)
{
    m_document.edit(undoText(), place(), [&](Project &project) { store(project, value); });
}

std::optional<double> SettingRow::resetValue() const
{
    return scope() == LevelId::None ? m_document.original().settings.values[m_key.index] : std::nullopt;
}

void SettingRow::refresh()
{
    const LevelConfig &config = configOf(m_document).forLevel(scope());
    const double value = config.number(m_key);
    if (std::exchange(m_shown, value) != value)
        m_show(value);

    const bool inLevel = scope() != LevelId::None;
    const bool changed = inLevel ? config.level().overrides.values[m_key.index].has_value()
                                 : value != m_document.original().settings.number(m_key);
    m_reset->setEnabled(changed);
    m_reset->setToolTip(inLevel ? tr("Use the whole game's value")
                                : tr("Back to the value that the project was opened with"));
    m_reset->setStatusTip(m_reset->toolTip());
    setTextColour(*m_name, changed ? theme::accent : theme::text);
}

bool SettingRow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        Q_EMIT pointedAt(translated(m_key.info().help));
    return false;
}

void SettingRow::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addAction(m_reset->toolTip(), m_reset, &QToolButton::click)->setEnabled(m_reset->isEnabled());
    menu.addAction(tr("Back to the file format's default"), [this] { set(m_key.info().standard); });
    menu.exec(event->globalPos());
}

} // namespace sw
