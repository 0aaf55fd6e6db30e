#pragma once

#include "editor/handles/HandleTool.h"
#include "editor/levels/LevelHandles.h"
#include "editor/sentences/SentenceView.h"
#include "editor/widgets/Widgets.h"

class QCheckBox;

namespace sw {

class NumberField;

/// The properties of the selected bodies: fields for the usual ones, and a sentence for the rest. A property in which
/// the bodies differ is shown as mixed, and a change applies to all of them.
class BodyForm : public QWidget
{
    Q_OBJECT

public:
    BodyForm(Document &document, const LevelHandles &level, HandleTool &tool);

    void refresh();

private:
    using Bodies = std::vector<PlacedBody>;

    void change(const std::function<void(PlacedBody &)> &edit);
    Change changeOf(const std::function<void(PlacedBody &)> &edit) const;
    NumberField *makeField(const QString &name, double limit, const std::function<double &(PlacedBody &)> &member);
    NumberField *makeOptionalField(const QString &name, Property property);
    QCheckBox *makeCheckBox(const QString &name, Property property);
    void refreshChoices(const Bodies &bodies);
    /// A phrase for each counter whose start value all the bodies state alike. The other counters go into `additions`.
    std::vector<Sentence> counterPhrases(const Bodies &bodies, Options &additions) const;
    void refreshTheRest(const Bodies &bodies);

    Document &m_document;
    const LevelHandles &m_level;
    HandleTool &m_tool;
    QComboBox *m_kind = comboBox(tr("Kind"));
    QComboBox *m_shape = comboBox(tr("Shape"));
    SentenceView *m_rest = new SentenceView(m_document, tr("More properties"));
    std::vector<Property> m_inTheRest = bodyProperties.all(); ///< The properties that have no control of their own.
    std::vector<std::function<void(const Bodies &)>> m_showers;
};

} // namespace sw
