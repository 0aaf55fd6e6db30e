#pragma once

#include "editor/widgets/NumberField.h"
#include "tests/editor/Desk.h"

#include <QDialog>

namespace sw {

inline const PlacedBodies &bodiesIn(const Desk &desk, std::size_t level = 0)
{
    return desk.project().levels[level]->bodies;
}

/// Enters values in the named fields of the next dialog, lets `look` see the result, and accepts it.
inline void fillDialog(Desk &desk, const QList<std::pair<QString, int>> &values, const std::function<void()> &look = {})
{
    desk.answers.expect([=](QDialog &dialog) {
        for (const auto &[name, value] : values)
            Q_EMIT named<NumberField>(dialog, name).entered(value);
        if (look)
            look();
        dialog.accept();
    });
}

} // namespace sw
