// A field for a number. It shows a short form of its value, but tabbing through the field does not round the value.
#pragma once

#include "editor/widgets/TextField.h"
#include "engine/content/ValueInfo.h"

#include <optional>

namespace sw {

/// Formats a number in the user's locale, to six significant digits. A large number is shown as a whole number.
QString shownNumber(double value);

struct TypedNumber {
    std::optional<double> value;
    QString refusal;
};

/// Takes a point or a comma for the decimal mark, in any locale.
TypedNumber parseNumber(const QString &text, const Range &range, bool whole);

class NumberField : public TextField
{
    Q_OBJECT

public:
    explicit NumberField(const QString &name, const Range &range = {}, bool whole = false);

    void setRange(const Range &range, bool whole = false);

    /// With no value the field is empty, and shows its placeholder.
    void setValue(std::optional<double> value);

Q_SIGNALS:
    void entered(double value);
    void refused(const QString &reason);
    void cleared();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void take(const QString &text);

    Range m_range;
    bool m_whole = false;
};

} // namespace sw
