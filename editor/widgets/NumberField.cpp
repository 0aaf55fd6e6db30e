#include "editor/widgets/NumberField.h"

#include "editor/widgets/Widgets.h"

#include <QKeyEvent>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sw {

QString shownNumber(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return std::abs(value) >= 1e5 ? locale.toString(value, 'f', 0) : locale.toString(value + 0.0, 'g', 6);
}

TypedNumber parseNumber(const QString &text, const Range &range, bool whole)
{
    const QString compact = text.simplified().remove(u' ').replace(u'−', u'-');
    bool isNumber = false;
    const double value = QString(compact).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return {{}, NumberField::tr("\"%1\" is not a number.").arg(text)};

    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}([.,])\d{3}$)");
    const QString mark = grouped.match(compact).captured(1);
    if (!mark.isEmpty() && mark != QLocale().decimalPoint() && range.contains(value * 1000)) {
        return {{},
                NumberField::tr("\"%1\" could be %2 or %3. Type one of those.")
                    .arg(text, shownNumber(value), shownNumber(value * 1000))};
    }
    if (!range.contains(value))
        return {{},
                NumberField::tr("%1 is outside the range from %2 to %3.")
                    .arg(text, shownNumber(range.min), shownNumber(range.max))};
    if (whole && value != std::floor(value))
        return {{}, NumberField::tr("%1 is not a whole number.").arg(text)};
    return {value, {}};
}

NumberField::NumberField(const QString &name, const Range &range, bool whole)
    : TextField(name), m_range(range), m_whole(whole)
{
    setAlignment(Qt::AlignRight);
    setFixedWidth(fontMetrics().horizontalAdvance("-0.00000") + 12);
    connect(this, &TextField::typed, this, &NumberField::take);
    connect(this, &NumberField::refused, this, [this](const QString &reason) { tell(this, reason); });
}

void NumberField::setRange(const Range &range, bool whole)
{
    m_range = range;
    m_whole = whole;
}

void NumberField::setValue(std::optional<double> value)
{
    showText(value ? shownNumber(*value) : QString());
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    // A field that stands for several different values is already empty, so Delete and Backspace must emit `cleared`
    // themselves.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QString entry = isModified() ? text().trimmed() : QString();
    if (text().isEmpty() && !isModified() && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        Q_EMIT cleared();
    else if (isEnter && !entry.isEmpty() && !parseNumber(entry, m_range, m_whole).value)
        Q_EMIT editingFinished(); // Swallow the key, so that a menu or a dialog stays open to show the refusal.
    else
        TextField::keyPressEvent(event);
}

void NumberField::take(const QString &text)
{
    if (text.isEmpty())
        Q_EMIT cleared();
    else if (const TypedNumber number = parseNumber(text, m_range, m_whole); number.value)
        Q_EMIT entered(*number.value);
    else
        Q_EMIT refused(number.refusal);
}

} // namespace sw
