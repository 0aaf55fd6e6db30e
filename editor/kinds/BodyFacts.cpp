#include "editor/kinds/BodyFacts.h"

#include "editor/sentences/ReportText.h"
#include "editor/sentences/WordHelp.h"
#include "editor/widgets/NumberField.h"
#include "engine/math/Ticks.h"
#include "engine/math/Trig.h"
#include "engine/qt/QtText.h"

#include <QColor>

namespace sw {
namespace {

QString briefNumber(double value)
{
    const double steps = std::abs(value) < 10 ? 100 : 10;
    return shownNumber(std::round(value * steps) / steps + 0.0);
}

QString ruleValueText(const RuleValue &set, const Body &body, const Project &project, const Names &names)
{
    const ValueInfo info = set.of.declaration();
    if (info.type == ValueType::Colour)
        return QColor::fromRgba(static_cast<Colour>(set.value)).name();
    if (info.type == ValueType::Choice)
        return labelOf(info.choices, set.value);
    if (set.of.isANumber())
        return briefNumber(set.value);
    const auto code = static_cast<NameCode>(set.value);
    QStringList texts;
    if (info.type == ValueType::Text) {
        texts += QString::fromStdString(body.details->findRuleText()->filledIn());
    } else if (info.type == ValueType::Shape || info.type == ValueType::Shapes) {
        for (const ShapeId id : names.shapesWithCode(code))
            texts += QString::fromStdString((*project.findShape(id))->name);
    } else {
        const Value kinds = names.kindsWithCode(code);
        for (const std::string &name : namesIn(kinds))
            texts += QString::fromStdString(name);
    }
    return texts.isEmpty() ? Text::tr("none") : texts.join(", ");
}

struct FactFinder {
    const Body &body;
    const World &world;
    const BodyTrace *trace;
    std::vector<BodyFact> facts;

    /// The rule that last set a quantity. `others` lists quantities that also change this one when they are set.
    std::optional<BodyTrace::Dated<RuleKey>> setterOf(Quantity quantity, std::size_t index = 0,
                                                      std::initializer_list<Quantity> others = {}) const
    {
        if (!trace)
            return {};
        auto latest = trace->lastWrite(quantity, index, world.tick);
        for (const Quantity other : others) {
            if (const auto write = trace->lastWrite(other, 0, world.tick);
                write && (!latest || write->tick > latest->tick))
                latest = write;
        }
        return latest;
    }

    void add(Quantity quantity, const QString &value, std::initializer_list<Quantity> others = {})
    {
        facts.push_back({translated(infoOf(quantity).phrase), value, setterOf(quantity, 0, others)});
    }

    void addMotion()
    {
        using enum Quantity;
        const Vec course = body.velocity == Vec(0, 0) && body.details ? body.details->course : body.velocity;
        add(X, briefNumber(body.position.x));
        add(Y, briefNumber(body.position.y));
        if (setterOf(Vx))
            add(Vx, briefNumber(body.velocity.x), {Speed, Heading});
        if (setterOf(Vy))
            add(Vy, briefNumber(body.velocity.y), {Speed, Heading});
        add(Speed, briefNumber(length(body.velocity)), {Vx, Vy});
        add(Heading, briefNumber(course == Vec(0, 0) ? body.angle : heading(course)) + "°", {Vx, Vy});
        add(Angle, briefNumber(body.angle) + "°");
    }

    void addCounters(const Project &project)
    {
        for (const Counter &counter : project.counters) {
            if (counter.values.choice<Per>(Property::Per) != Per::Body)
                continue;
            const BodyCounter *own = body.details ? body.details->findCounter(counter.id) : nullptr;
            facts.push_back({QString::fromStdString(counter.name),
                             briefNumber(own ? own->value : counter.values.number(Property::Start)),
                             setterOf(Quantity::BodyCounter, static_cast<std::size_t>(counter.id))});
        }
    }

    void addRuleValues(const Project &project, const Names &names)
    {
        if (!body.details)
            return;
        for (const RuleValue &set : body.details->ruleValues) {
            facts.push_back({set.of.quantity == Quantity::Property ? nounFor(set.of.property())
                                                                   : translated(infoOf(set.of.quantity).phrase),
                             ruleValueText(set, body, project, names), setterOf(set.of.quantity, set.of.index)});
        }
    }

    void addWaits()
    {
        for (std::uint32_t i = 0; i < body.rules.count; ++i) {
            const RuleState &state = world.ruleStates[body.rules.first + i];
            if (!state.wait)
                continue;
            // A wait that began during a tick first shows in the next tick's world.
            const std::int64_t began = state.wait->from + 1;
            const double left = toSeconds(std::max<std::int64_t>(began + state.wait->ticks - world.tick, 0));
            facts.push_back({Text::tr("waits", "a body's rule"), Text::tr("%1 s more").arg(briefNumber(left)),
                             BodyTrace::Dated<RuleKey>{began, {body.kind, state.id}}});
        }
    }
};

} // namespace

std::vector<BodyFact> factsOf(const Body &body, const World &world, const BodyTrace *trace, const Project &project,
                              const Names &names)
{
    FactFinder finder{body, world, trace};
    if (body.state != noName)
        finder.add(Quantity::State, stateText(body.state, names));
    finder.addWaits();
    finder.addMotion();
    if (body.fullHealth != 1 || body.health != 1)
        finder.add(Quantity::Health, briefNumber(body.health));
    finder.addCounters(project);
    finder.addRuleValues(project, names);
    return std::move(finder.facts);
}

} // namespace sw
