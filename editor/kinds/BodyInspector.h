#pragma once

#include "editor/kinds/BodyFacts.h"
#include "editor/kinds/RuleWatch.h"
#include "editor/sentences/NameParts.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QTreeWidget>

namespace sw {

/// Shows the values of the body that the designer has chosen in the game, each with the rule that last set it. The
/// inspector is hidden while no body is chosen.
class BodyInspector : public QWidget
{
    Q_OBJECT

public:
    BodyInspector(const Document &document, RuleWatch &watch);

    /// Call this once per frame.
    void followGame();

Q_SIGNALS:
    /// The game has been rewound to where this rule set a value.
    void ruleChosen(const RuleKey &rule);

private:
    QString titleOfBody(const Body *body) const;
    QString textOfRule(const RuleKey &rule);
    void showFacts();
    void rewindTo(const QModelIndex &index);

    const Document &m_document;
    RuleWatch &m_watch;
    std::optional<Vocabulary> m_vocabulary; ///< This and m_ruleTexts are caches, which are filled on first use.
    std::map<RuleKey, QString> m_ruleTexts;
    std::vector<BodyFact> m_facts;
    QLabel *m_title = lineLabel(theme::accent);
    QTreeWidget *m_list = new QTreeWidget;
};

} // namespace sw
