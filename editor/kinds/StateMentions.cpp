#include "editor/kinds/StateMentions.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "engine/content/formulas/FormulaTexts.h"

namespace sw {
namespace {

using KindSet = std::set<Kind>;

class StateMentions
{
public:
    StateMentions(const Project &project, StateVisitor visit)
        : m_project(project), m_names(project), m_visit(std::move(visit))
    {
    }

    void findIn(Rule &rule, const RuleOwner &owner)
    {
        m_own = std::holds_alternative<Kind>(owner) ? KindSet{std::get<Kind>(owner)} : KindSet();
        m_other = rule.values.has(Property::With) ? selected(rule.values.value(Property::With)) : all();
        findInValues(rule.values, m_own, true);
        for (Condition &condition : rule.conditions) {
            Rule alone{.conditions = {condition}};
            findInPart(alone, {}, {});
            condition = alone.conditions.front();
        }
        findInEffects(rule.effects);
        findInEffects(rule.otherwise);
    }

private:
    KindSet all() const
    {
        const std::vector<Kind> kinds = m_project.allKinds();
        return {kinds.begin(), kinds.end()};
    }

    KindSet selected(std::size_t selector) const
    {
        return {m_names.selectors()[selector].begin(), m_names.selectors()[selector].end()};
    }

    KindSet selected(const Value &kinds) const { return selected(m_names.selectorIn(kinds).value_or(0)); }

    KindSet meantBy(const Who &who, const KindSet &target) const
    {
        if (who.isOfAKind())
            return selected(std::size_t{who.selector});
        if (who.which == Who::Which::Self)
            return m_own;
        if (who.which == Who::Which::Other)
            return m_other;
        if (who.which == Who::Which::It)
            return target;
        KindSet kinds = all();
        if (who.isAPlayer())
            std::erase_if(kinds, [this](Kind kind) { return !m_names.isControlled(kind); });
        return kinds;
    }

    /// `part` is a rule that holds just one condition or one set of values.
    void findInPart(Rule &part, const KindSet &target, KindSet meant)
    {
        forEachFormula(part, m_names, [&](std::string &, const ParsedFormula &parsed) {
            // In a `set`, a formula of one word names the quantity to change. It belongs to the target, and reads
            // nothing.
            if (part.conditions.empty() && parsed.formula.soleQuantity())
                return;
            for (const Instruction &each : parsed.formula.program) {
                if (each.quantity.quantity == Quantity::State)
                    meant.merge(meantBy(each.who.value_or(Who()), target));
            }
        });
        forEachMention(part, m_names, [&](NameSpace space, std::string &name) {
            if (space == NameSpace::States)
                m_visit(meant, name);
        });
    }

    void findInValues(Properties &values, const KindSet &target, bool namesTheTargetsState)
    {
        Rule alone{.values = values};
        findInPart(alone, target, namesTheTargetsState ? target : KindSet());
        values = alone.values;
    }

    void findInEffects(std::vector<Effect> &effects, const std::optional<KindSet> &spawned = {})
    {
        for (Effect &effect : effects) {
            const std::optional<Instruction> variable = parseVariable(effect.values.text(Property::Set), m_names);
            Who of;
            if (effect.values.has(Property::Of))
                of = m_names.who(effect.values.value(Property::Of)).value_or(of);
            else if (variable && variable->who)
                of = *variable->who;
            findInValues(effect.values, spawned ? *spawned : meantBy(of, {}),
                         variable && variable->quantity.quantity == Quantity::State);
            findInEffects(effect.parts, effect.verb == Verb::Spawn
                                            ? std::optional(selected(effect.values.value(Property::Spawn)))
                                            : std::nullopt);
        }
    }

    const Project &m_project;
    Names m_names;
    StateVisitor m_visit;
    KindSet m_own;
    KindSet m_other;
};

} // namespace

void forEachStateMention(Project &project, const StateVisitor &visit)
{
    StateMentions mentions(project, visit);
    for (const RuleOwner &owner : ruleOwnersOf(project)) {
        Rules rules = project.rulesOf(owner);
        for (Rule &rule : rules)
            mentions.findIn(rule, owner);
        if (rules != project.rulesOf(owner))
            editRules(project, owner) = std::move(rules);
    }
}

} // namespace sw
