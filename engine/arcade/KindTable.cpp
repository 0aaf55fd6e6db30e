#include "engine/arcade/KindTable.h"

#include <set>

namespace sw {
namespace {

constexpr std::size_t builtInGroups = SceneryGroup + 1;

constexpr Grid::Groups only(std::size_t group)
{
    return Grid::Groups{1} << group;
}

/// The groups that the bodies of each built-in kind can be in.
constexpr std::array<Grid::Groups, kindChoices.size()> groupsOfBuiltIn{
    only(PlayersGroup), only(RocksGroup) | only(SceneryGroup), only(PlayersGroup) | only(SaucersGroup),
    only(SaucersGroup)};

} // namespace

KindTable::KindTable(const Project &project)
    : m_names(project),
      m_rows(static_cast<std::size_t>(project.unusedKindId()) + 1),
      m_rules(m_rows.size()),
      m_touches(m_rows.size()),
      m_sounds(project.sounds),
      m_rootRules(project.rules, m_names, LevelId::None, 0),
      m_triggers(m_rootRules.triggers),
      m_ruleCount(project.rules.size())
{
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        m_rows[i] = {.exists = i < kindChoices.size(), .shape = project.shapeOf({}).id, .rules = &m_rules[i]};
    for (const Shared<KindDefinition> &kind : project.kinds)
        addKind(*kind, project);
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
    findMeetings();
}

void KindTable::addKind(const KindDefinition &kind, const Project &project)
{
    using enum Property;
    const Properties &values = kind.values;
    const auto index = static_cast<std::size_t>(kind.id);
    KindRow &row = m_rows[index];
    if (!isBuiltIn(kind.id)) {
        row.exists = true;
        row.name = kind.name;
        row.side = values.choice<sw::Side>(Side);
        row.shape = project.shapeOf(kind).id;
        row.size = values.number(Size);
        row.spin = values.number(Spin);
        row.drag = values.number(Drag);
        row.lifetime = values.has(Lifetime) ? std::optional(toTicks(values.number(Lifetime))) : std::nullopt;
        row.colour = values.has(Colour) ? std::optional(static_cast<sw::Colour>(values.number(Colour))) : std::nullopt;
        row.fill = static_cast<sw::Colour>(values.number(Fill));
        row.points = static_cast<int>(values.number(Points));
        row.fixed = values.flag(Fixed);
        row.indestructible = values.flag(Indestructible);
        row.group = static_cast<std::uint8_t>(builtInGroups + m_ownKinds++ % (Grid::mostGroups - builtInGroups));
    }
    row.health = values.number(Health);
    for (int axis = 0; axis < 2; ++axis)
        row.edges[axis] = static_cast<sw::Edge>(static_cast<int>(values.pair(Edge)[axis]));
    row.weight = values.number(Weight);
    row.pull = values.number(Strength);
    if (const auto target = values.has(Target) ? m_names.selector(values.text(Target)) : std::nullopt)
        row.seek = {*target, values.number(TurnRate), values.number(Thrust), values.number(TopSpeed),
                    values.number(Range)};
    m_hasForces = m_hasForces || row.pull != 0 || row.seek;

    m_rules[index] = CompiledRules(kind.rules, m_names, kind.id, m_ruleCount);
    m_ruleCount += kind.rules.size();
    m_triggers |= m_rules[index].triggers;
    m_kindsUseSpecialKey = m_kindsUseSpecialKey || m_rules[index].usesSpecialKey;
    std::set<Kind> touched;
    for (const CompiledRule &rule : m_rules[index].rules) {
        if (rule.trigger == Trigger::Touch && !rule.off && rule.with)
            touched.insert(m_names.selectors()[*rule.with].begin(), m_names.selectors()[*rule.with].end());
    }
    m_touches[index].assign(touched.begin(), touched.end());
    row.touches = m_touches[index];
}

void KindTable::findMeetings()
{
    std::vector<Grid::Groups> meets(std::min(builtInGroups + m_ownKinds, Grid::mostGroups));
    const auto join = [&meets](Grid::Groups some, Grid::Groups others) {
        for (std::size_t group = 0; group < meets.size(); ++group)
            meets[group] |= (some & only(group) ? others : 0) | (others & only(group) ? some : 0);
    };
    const auto groupsOf = [this](std::size_t kind) {
        return kind < groupsOfBuiltIn.size() ? groupsOfBuiltIn[kind] : only(m_rows[kind].group);
    };

    std::array<Grid::Groups, sideChoices.size()> bySide{0, only(PlayersGroup), only(SaucersGroup),
                                                        only(RocksGroup) | only(SceneryGroup)};
    for (std::size_t kind = 0; kind < m_rows.size(); ++kind) {
        bySide[static_cast<std::size_t>(m_rows[kind].side)] |= groupsOf(kind);
        Grid::Groups touched = 0;
        for (const Kind other : m_touches[kind]) {
            m_rows[kind].isInATouch = m_rows[static_cast<std::size_t>(other)].isInATouch = true;
            touched |= groupsOf(static_cast<std::size_t>(other));
        }
        join(groupsOf(kind), touched);
    }
    const auto [none, players, enemies, hazards] = bySide;
    join(players, enemies | hazards);
    join(enemies, hazards);
    join(only(RocksGroup), only(SceneryGroup));
    m_meetings[0] = meets;
    join(players, players);
    m_meetings[1] = meets;
}

BuiltInRows KindTable::builtInRows(const Settings &settings) const
{
    BuiltInRows rows;
    const auto fill = [&](Kind kind, int which, Role role, Side side, SettingKey size, SettingKey colour,
                          SettingKey inside) -> KindRow & {
        KindRow &made = rows[static_cast<std::size_t>(kind)][which] = row(kind);
        made.role = role;
        made.side = side;
        made.group = side == Side::Player ? PlayersGroup : (side == Side::Enemy ? SaucersGroup : RocksGroup);
        made.size = settings.number(size);
        made.colour = settings.colour(colour);
        made.fill = settings.colour(inside);
        return made;
    };
    for (const int which : {0, 1})
        fill(Kind::Ship, which, Role::Ship, Side::Player, "ship.size", "colours.ship", "fills.ship").drag =
            settings.number("ship.drag");

    KindRow &rock =
        fill(Kind::Asteroid, 0, Role::Asteroid, Side::Hazard, "rocks.maxSize", "colours.asteroid", "fills.asteroid");
    KindRow &wall =
        fill(Kind::Asteroid, 1, Role::Asteroid, Side::Hazard, "rocks.maxSize", "colours.wall", "fills.wall");
    rock.size = wall.size = std::max(settings.number("rocks.minSize"), rock.size);
    rock.drag = wall.drag = settings.number("rocks.drag");
    if (settings.number("rocks.lifetime") > 0)
        rock.lifetime = toTicks(settings.number("rocks.lifetime"));

    KindRow &shot = fill(Kind::Bullet, 0, Role::Bullet, Side::Player, "bullets.size", "colours.bullet", "fills.bullet");
    shot.drag = settings.number("bullets.drag");
    shot.lifetime = toTicks(settings.number("bullets.lifetime"));
    fill(Kind::Bullet, 1, Role::Bullet, Side::Enemy, "bullets.size", "colours.saucer", "fills.saucer").lifetime =
        toTicks(settings.number("saucers.bulletLifetime"));

    fill(Kind::Saucer, 0, Role::Saucer, Side::Enemy, "saucers.largeSize", "colours.saucer", "fills.saucer").points =
        settings.integer("score.largeSaucer");
    fill(Kind::Saucer, 1, Role::SmallSaucer, Side::Enemy, "saucers.smallSize", "colours.saucer", "fills.saucer")
        .points = settings.integer("score.smallSaucer");
    return rows;
}

} // namespace sw
