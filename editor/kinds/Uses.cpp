#include "editor/kinds/Uses.h"

#include "editor/kinds/Mentions.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/RuleSentence.h"
#include "engine/qt/QtText.h"

namespace sw {

QStringList usesOf(const ProjectPointer &project, const Topic &topic)
{
    Project after = *project;
    deleteTopic(after, topic);
    const Vocabulary vocabulary(project);
    QStringList uses;
    for (const RuleOwner &owner : ruleOwnersOf(*project)) {
        if (topicOf(owner) == topic)
            continue;
        const auto add = [&](const QString &what) {
            uses += Text::tr("%1 — %2").arg(titleOf(*project, topicOf(owner)), what.left(160));
        };
        if (const Kind *kind = std::get_if<Kind>(&owner);
            kind && project->findKind(*kind)->values != after.findKind(*kind)->values)
            add(Text::tr("turns towards it"));
        if (const LevelId *id = std::get_if<LevelId>(&owner); id && *id != LevelId::None) {
            if (const std::size_t count = project->findLevel(*id)->bodies.size() - after.findLevel(*id)->bodies.size())
                add(Text::tr("%n placed bodies", nullptr, static_cast<int>(count)));
        }
        const Rules &rules = project->rulesOf(owner);
        for (std::size_t i = 0; i < rules.size(); ++i) {
            if (std::ranges::count(after.rulesOf(owner), rules[i]) == 0)
                add(textOf(sentenceOf(owner, i, vocabulary)));
        }
    }
    return uses;
}

} // namespace sw
