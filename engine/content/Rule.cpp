#include "engine/content/Rule.h"

#include <iterator>
#include <list>

namespace sw {

std::vector<Property> VerbInfo::arguments() const
{
    std::vector<Property> all;
    for (const PropertyRun &run : runs)
        std::ranges::copy(run.all(), std::back_inserter(all));
    return all;
}

bool Effect::operator==(const Effect &other) const = default;

std::vector<Property> Rule::arguments() const
{
    std::vector<Property> all = PropertyRun{Property::In, Property::Off}.all();
    if (const std::optional<Property> own = infoOf(trigger).argument)
        all.insert(all.begin(), *own);
    return all;
}

RuleId unusedRuleId(const Rules &rules)
{
    const RuleId highest = rules.empty() ? RuleId::None : std::ranges::max_element(rules, {}, &Rule::id)->id;
    return static_cast<RuleId>(static_cast<std::uint32_t>(highest) + 1);
}

void keepRuleIds(Rules &rules, const Rules &earlier)
{
    std::list<Rule> unmatched(earlier.begin(), earlier.end());
    for (Rule &rule : rules)
        rule.id = RuleId::None;
    const auto match = [&](auto isSame) {
        for (Rule &rule : rules) {
            const auto old = std::ranges::find_if(
                unmatched, [&](const Rule &each) { return rule.id == RuleId::None && isSame(each, rule); });
            if (old != unmatched.end()) {
                rule.id = old->id;
                unmatched.erase(old);
            }
        }
    };
    match([](Rule old, const Rule &rule) {
        old.id = rule.id;
        return old == rule;
    });
    match([](const Rule &old, const Rule &rule) { return old.trigger == rule.trigger; });
    for (Rule &rule : rules) {
        if (rule.id == RuleId::None)
            rule.id = std::max(unusedRuleId(rules), unusedRuleId(earlier));
    }
}

} // namespace sw
