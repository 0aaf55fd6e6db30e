#include "engine/arcade/KindTable.h"

#include <set>

namespace sw {

KindTable::KindTable(const Project &project)
    : m_project(project),
      m_names(project),
      m_rows(static_cast<std::size_t>(project.unusedKindId()) + 1),
      m_rootRules(project.rules, m_names, LevelId::None, 0),
      m_triggers(m_rootRules.triggers),
      m_ruleCount(project.rules.size()),
      m_uses(m_rootRules.uses)
{
    for (KindRow &row : m_rows)
        row.traits.shape = project.shapeOf({}).id;
    for (std::size_t count = 0; const Kind kind : project.allKinds()) {
        m_rows[indexOf(kind)] = {.exists = true,
                                 .name = project.nameOf(kind),
                                 .code = nameCode(project.nameOf(kind)),
                                 .traits = traitsOf(kind, project.settings, nullptr),
                                 .group = static_cast<std::uint8_t>(count++ % Grid::mostGroups)};
    }
    for (const Shared<KindDefinition> &kind : project.kinds)
        addRules(*kind);
    for (const Shared<Level> &level : project.levels) {
        for (const Rule &rule : level->rules)
            m_triggers |= rule.values.flag(Property::Off) ? 0 : bitOf(rule.trigger);
    }
    for (const Counter &counter : project.counters) {
        const Properties &values = counter.values;
        const double least = values.number(Property::Least);
        const double most = values.number(Property::Most);
        m_counters.push_back({counter.id, std::clamp(values.number(Property::Start), least, most), least, most,
                              values.choice<Per>(Property::Per), values.choice<Reset>(Property::Reset), &counter});
    }
}

Traits KindTable::traitsOf(Kind kind, const Settings &inForce, const Level *level) const
{
    Traits traits;
    traits.overrideWith(m_project.propertiesOf(kind, inForce, level), m_names);

    const KindOverride *changed = level ? level->findOverride(kind) : nullptr;
    const KindDefinition *stated = m_project.findKind(kind);
    if (changed && m_project.findShape(changed->shape))
        traits.shape = changed->shape;
    else if (stated && m_project.findShape(stated->shape))
        traits.shape = stated->shape;
    else if (isBuiltIn(kind))
        traits.role = infoOf(kind).role;
    else
        traits.shape = m_project.shapeOf({}).id;
    return traits;
}

void KindTable::addRules(const KindDefinition &kind)
{
    KindRow &own = m_rows[indexOf(kind.id)];
    own.rules = CompiledRules(kind.rules, m_names, kind.id, m_ruleCount);
    m_ruleCount += kind.rules.size();
    m_triggers |= own.rules.triggers;
    m_uses = m_uses | own.rules.uses;
    for (const std::string &state : kind.states)
        own.states.push_back(nameCode(state));

    std::set<Kind> touches;
    std::set<Kind> bouncesOff;
    for (const CompiledRule &rule : own.rules.rules) {
        if (rule.trigger != Trigger::Touch || rule.off || !rule.with)
            continue;
        const std::vector<Kind> &others = m_names.selectors()[*rule.with];
        touches.insert(others.begin(), others.end());
        if (rule.bounces)
            bouncesOff.insert(others.begin(), others.end());
    }
    own.touches.assign(touches.begin(), touches.end());
    own.bouncesOff.assign(bouncesOff.begin(), bouncesOff.end());
    for (const Kind other : own.touches) {
        m_touchedGroups[own.group] |= Grid::only(row(other).group);
        m_touchedGroups[row(other).group] |= Grid::only(own.group);
    }
}

} // namespace sw
