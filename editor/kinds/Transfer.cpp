#include "editor/kinds/Transfer.h"

#include "editor/document/Edits.h"
#include "editor/kinds/KindEntries.h"
#include "editor/kinds/Mentions.h"
#include "editor/kinds/Topics.h"
#include "editor/shapes/Library.h"
#include "engine/content/Names.h"

namespace sw {
namespace {

class Transfer
{
public:
    Transfer(Project &into, const Project &from, Kind ship) : m_into(into), m_from(from), m_had(into), m_names(from)
    {
        if (ship != usualKind::player)
            m_kinds[usualKind::player] = ship;
    }

    ShapeId shape(ShapeId id)
    {
        const Shared<Shape> *source = m_from.findShape(id);
        if (!source)
            return ShapeId::None;
        if (m_shapes.contains(id))
            return m_shapes[id];
        const auto isAlike = [source](const Shared<Shape> &other) { return other->paths == (*source)->paths; };
        if (const Shared<Shape> *named = m_into.findShape((*source)->name); named && isAlike(*named))
            return m_shapes[id] = (*named)->id;
        const auto twin = std::ranges::find_if(m_into.shapes, isAlike);
        return m_shapes[id] = twin == m_into.shapes.end() ? addShape(m_into, **source) : (*twin)->id;
    }

    /// Adds only the kind's entry. `finish` copies what the kind refers to, once kinds that name each other all have
    /// their new names.
    Kind kind(Kind id, Namesake namesake)
    {
        if (m_kinds.contains(id))
            return m_kinds[id];
        KindDefinition copy = spelledOut(id);
        if (const std::optional<Kind> had = m_had.kind(copy.name); had && namesake == Namesake::IsTheSame)
            return m_kinds[id] = *had;
        Shape own = m_from.shapeOf(copy);
        copy.id = m_into.unusedKindId();
        copy.name = uniqueName(
            copy.name, [this](const std::string &name) { return !whyNotNamed(m_into, Kind(), name).isEmpty(); });
        // With `IsAnother` the kind gets its own shape, so that redrawing it does not change the kind of the same name.
        own.name = copy.name;
        copy.shape = namesake == Namesake::IsAnother ? addShape(m_into, own) : shape(own.id);
        m_into.kinds.emplace_back(copy);
        m_added.push_back(id);
        return m_kinds[id] = copy.id;
    }

    void finish()
    {
        const NameVisitor visit = [this](NameSpace space, std::string &name) { bring(space, name); };
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
        for (std::size_t i = 0; i < m_added.size(); ++i) {
            const Kind id = m_added[i];
            KindDefinition copy = *m_into.findKind(m_kinds[id]);
            forEachMention(copy, m_names, visit);
            editKind(m_into, copy.id) = copy;
            for (const Kind other : m_from.allKinds()) {
                if (isBuiltIn(other) && other != id)
                    bringRules(other, std::string(m_from.nameOf(id)), visit);
            }
        }
        // A tag of one project may be a kind's name in the other.
        if (!m_added.empty())
            dropInvalid(m_into);
    }

    void bringMentionsOf(PlacedBody &body)
    {
        forEachMention(body, m_names, [this](NameSpace space, std::string &name) { bring(space, name); });
    }

private:
    /// The kind's definition with its defaults filled in, so that a copy of a built-in kind behaves like the original.
    KindDefinition spelledOut(Kind id) const
    {
        KindDefinition kind =
            m_from.findKind(id) ? *m_from.findKind(id) : KindDefinition{id, std::string(m_from.nameOf(id))};
        if (!isBuiltIn(id))
            return kind;
        kind.values = m_from.propertiesOf(id).differenceFrom({});
        if (kind.shape == ShapeId::None)
            kind.shape = usualShapeOf(id, m_from);
        return kind;
    }

    /// Copies the rules of a built-in kind whose `with` names the kind `name`.
    void bringRules(Kind builtIn, const std::string &name, const NameVisitor &visit)
    {
        for (Rule rule : m_from.rulesOf(builtIn)) {
            if (std::ranges::count(rule.values.names(Property::With), name) == 0)
                continue;
            rule.values.set(Property::With, name);
            forEachMention(rule, m_names, visit);
            rule.id = m_into.unusedRuleId();
            editRules(m_into, kind(builtIn, Namesake::IsTheSame)).push_back(std::move(rule));
        }
    }

    void bring(NameSpace space, std::string &name)
    {
        const auto counter = std::ranges::find(m_from.counters, name, &Counter::name);
        const SoundDefinition *sound = m_from.settings.findSound(name);
        if (space == NameSpace::Counters) {
            if (std::ranges::count(m_into.counters, name, &Counter::name) > 0 || m_into.settings.findOwnCurve(name))
                return;
            if (counter != m_from.counters.end())
                m_into.counters.push_back({m_into.unusedCounterId(), name, counter->values});
            else if (const OwnCurve *curve = m_from.settings.findOwnCurve(name))
                m_into.settings.editOwnCurve(name) = *curve;
        } else if (space == NameSpace::Shapes && m_from.findShape(name)) {
            const ShapeId brought = shape((*m_from.findShape(name))->id);
            name = (*m_into.findShape(brought))->name;
        } else if (space == NameSpace::Sounds && sound && !Names(m_into).sound(name)) {
            m_into.settings.editSound(name) = *sound;
        } else if (space == NameSpace::Tunes && m_from.findTune(name) && !m_into.findTune(name)) {
            m_into.tunes.push_back(*m_from.findTune(name));
        } else if (space == NameSpace::Kinds && m_names.kind(name)) {
            const Kind brought = kind(*m_names.kind(name), Namesake::IsTheSame);
            name = m_into.nameOf(brought);
        } else if (space == NameSpace::Kinds && m_names.selector(name)) {
            bringTag(name);
        }
    }

    /// Makes a tag mean something in m_into, by giving it to the built-in kinds that have it in m_from. Other kinds
    /// with the tag are copied only if no built-in kind has it and m_into does not know it.
    void bringTag(const std::string &tag)
    {
        const std::vector<Kind> &tagged = m_names.selectors()[*m_names.selector(tag)];
        for (const Kind id : tagged) {
            if (!isBuiltIn(tagged.front()) && !m_had.selector(tag))
                kind(id, Namesake::IsTheSame);
            else if (isBuiltIn(id) && std::ranges::count(editKind(m_into, id).tags, tag) == 0)
                editKind(m_into, id).tags.push_back(tag);
        }
    }

    Project &m_into;
    const Project &m_from;
    Names m_had;
    Names m_names;
    std::map<ShapeId, ShapeId> m_shapes;
    std::map<Kind, Kind> m_kinds;
    std::vector<Kind> m_added; ///< The kinds that have been added, by their ids in m_from.
};

} // namespace

std::vector<PlacedBody> transfer(Project &into, const Project &from, const PlacedBodies &bodies, Namesake namesake,
                                 Kind ship)
{
    Transfer carrier(into, from, ship);
    std::vector<PlacedBody> brought(bodies.begin(), bodies.end());
    for (PlacedBody &body : brought) {
        body.kind = carrier.kind(body.kind, namesake);
        body.shape = carrier.shape(body.shape);
        carrier.bringMentionsOf(body);
    }
    carrier.finish();
    return brought;
}

} // namespace sw
