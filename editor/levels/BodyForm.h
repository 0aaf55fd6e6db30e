#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/levels/LevelHandles.h"
#include "editor/widgets/Widgets.h"

class QCheckBox;

namespace sw {

class NumberField;

/// The properties of the selected bodies. One that they do not share shows as mixed, and a change goes to them all.
class BodyForm : public QWidget
{
    Q_OBJECT

public:
    BodyForm(Document &document, const LevelHandles &level, HandleTool &tool);

    void refresh();

private:
    using Bodies = std::vector<PlacedBody>;
    using Optional = std::optional<double> PlacedBody::*;

    void change(const std::function<void(PlacedBody &)> &edit);
    NumberField *makeField(const QString &name, double limit, const std::function<double &(PlacedBody &)> &member);
    NumberField *makeOptionalField(const QString &name, const Range &range, Optional member);
    Body liveBodyOf(const PlacedBody &body) const;
    void setTrait(PlacedBody &body, std::size_t index, bool Traits::*member, bool on) const;
    void refreshChoices(const Bodies &bodies);
    void refreshTraits(const Bodies &bodies);

    Document &m_document;
    const LevelHandles &m_level;
    HandleTool &m_tool;
    QComboBox *m_kind = comboBox(tr("Kind"));
    QComboBox *m_shape = comboBox(tr("Shape"));
    std::array<QCheckBox *, traitTable.size()> m_traits{};
    std::vector<std::function<void(const Bodies &)>> m_showers;
};

} // namespace sw
