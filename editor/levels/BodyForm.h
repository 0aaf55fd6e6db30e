#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/levels/LevelHandles.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace sw {

class NumberField;

/// The properties of the selected bodies. It shows the first one's, and a change goes to them all.
class BodyForm : public QWidget
{
    Q_OBJECT

public:
    BodyForm(Document &document, const LevelHandles &level, HandleTool &tool);

    void refresh();

private:
    using Optional = std::optional<double> PlacedBody::*;

    void change(const std::function<void(PlacedBody &)> &edit);
    NumberField *makeField(const QString &name, double limit, const std::function<double &(PlacedBody &)> &member);
    NumberField *makeOptionalField(const QString &name, const Range &range, Optional member);
    Body liveBodyOf(const PlacedBody &body) const;
    void refreshKinds(const PlacedBody &body);
    void refreshShapes(const PlacedBody &body);

    Document &m_document;
    const LevelHandles &m_level;
    HandleTool &m_tool;
    QComboBox *m_kind;
    QComboBox *m_shape;
    std::array<QCheckBox *, traitTable.size()> m_traits{};
    std::vector<std::function<void(PlacedBody &)>> m_showers;
};

} // namespace sw
