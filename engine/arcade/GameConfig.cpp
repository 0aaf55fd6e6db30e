#include "engine/arcade/GameConfig.h"

#include "engine/arcade/World.h"
#include "engine/content/BuiltInShapes.h"
#include "engine/content/Holes.h"

namespace sw {

Figure::Figure(Shared<Shape> source) : shape(std::move(source)), picture(flattened(shape->paths)), hull(*shape)
{
    for (const Path &path : picture) {
        outline += path.length();
        points += path.points.size();
        areas += path.enclosesArea() ? 1 : 0;
        hasFills = hasFills || path.fill;
    }
    const Shape outlines{.paths = outlinesOf(shape->paths)};
    tail = tailOf(outlines);
    for (const Path &path : outlines.paths) {
        for (const Vec point : path.points) {
            reach = std::max(reach, length(point));
            nose = std::max(nose, -point.y);
        }
    }
    for (std::size_t i = 0; !shape->paths.empty() && i < shape->paths.front().edgeCount(); ++i)
        distances.push_back((i == 0 ? 0 : distances.back()) + length(shape->paths.front().edge(i).span()));
}

LevelConfig::LevelConfig(Settings common, const Level &level, const Figures &figures, const KindTable &kinds)
    : Settings(std::move(common)),
      m_level(&level),
      m_figures(&figures),
      m_kinds(&kinds),
      m_levelRules(level.rules, kinds.names(), level.id, kinds.ruleCount()),
      m_uses(kinds.uses() | m_levelRules.uses),
      m_isARock(figures.size())
{
    overrideWith(level.overrides);
    for (const KindRow &row : kinds.rows()) {
        // A built-in kind follows the level's settings.
        const auto kind = static_cast<Kind>(m_traits.size());
        const bool differs = isBuiltIn(kind) || level.findOverride(kind);
        if (differs)
            m_changedTraits.push_back(std::make_unique<const Traits>(kinds.traitsOf(kind, *this, &level)));
        m_traits.push_back(differs ? m_changedTraits.back().get() : &row.traits);
    }
    if (const PlacedBody *flown = firstControlled())
        m_playerKind = flown->kind;
    if (const Value named = value("arrival.kind"); !namesIn(named).empty())
        m_arrivalKind = kinds.names().kind(namesIn(named).front()).value_or(m_arrivalKind);
    for (const ShapeId id : shapes(Role::Asteroid))
        m_isARock.at(static_cast<std::size_t>(id)) = true;
}

const Hull &LevelConfig::emptyHull()
{
    static const Hull empty{Shape()};
    return empty;
}

const CompiledRule *LevelConfig::findRule(const RuleKey &key) const
{
    const Kind *kind = std::get_if<Kind>(&key.owner);
    for (const CompiledRules *list : {kind ? &m_kinds->row(*kind).rules : &m_kinds->rootRules(), &m_levelRules}) {
        if (const auto found = std::ranges::find(list->rules, key, &CompiledRule::key); found != list->rules.end())
            return &*found;
    }
    return nullptr;
}

const PlacedBody *LevelConfig::firstControlled() const
{
    const auto found = std::ranges::find_if(m_level->bodies, [this](const PlacedBody &placed) {
        return placed.isControlled(traitsOf(placed.kind).has(Property::Control));
    });
    return found == m_level->bodies.end() ? nullptr : &*found;
}

double LevelConfig::progressOn(CurveId id, const World &world) const
{
    return progressOn(curve(id), world);
}

double LevelConfig::progressOn(const Curve &curve, const World &world) const
{
    return curve.followsTime ? toSeconds(world.progress.ticks) : static_cast<double>(world.score());
}

double LevelConfig::difficulty(CurveId id, double progress) const
{
    const double scale = number("game.difficulty");
    const double value = curveAt(id, progress);
    const Range &range = infoOf(id).y.range;
    // The aim curve gives the error of a saucer's aim, so a higher difficulty makes it smaller.
    return std::clamp(id == CurveId::SaucerAim ? value / scale : value * scale, range.min, range.max);
}

double LevelConfig::shipDrag(double drag, double speed) const
{
    return std::min(1 + (drag - 1) * curveAt(CurveId::Drag, speed), limits::drag);
}

ShapeId LevelConfig::shapeFor(const Body &body) const
{
    const Traits &traits = traitsOf(body);
    if (!traits.role)
        return traits.shape;
    // If a role has several shapes, a rock keeps the shape that it already has.
    const auto index = static_cast<std::size_t>(body.shape);
    if (traits.role == Role::Asteroid && index < m_isARock.size() && m_isARock[index])
        return body.shape;
    const std::span<const ShapeId> choices = shapes(*traits.role);
    return choices[static_cast<std::size_t>(body.id) % choices.size()];
}

GameConfig::GameConfig(ProjectPointer project, const GameConfig *previous)
    : m_project(std::move(project)), m_kinds(*m_project)
{
    m_figures.resize(static_cast<std::size_t>(m_project->unusedShapeId()));
    for (const Shared<Shape> &shape : m_project->shapes)
        addFigure(shape, previous);
    for (const Shared<Shape> &shape : builtInShapes())
        addFigure(shape, previous);

    Settings common = m_project->settings;
    common.extras = {};
    for (std::size_t i = 0; i < roleTable.size(); ++i)
        common.roles[i] = m_project->shapesOf(static_cast<Role>(i));
    for (const Shared<Level> &level : m_project->levels)
        m_levels.emplace_back(common, *level, m_figures, m_kinds);
    m_levels.emplace_back(std::move(common), m_openField, m_figures, m_kinds);
}

void GameConfig::addFigure(const Shared<Shape> &shape, const GameConfig *previous)
{
    const auto index = static_cast<std::size_t>(shape->id);
    if (m_figures[index])
        return;
    const auto old = previous && index < previous->m_figures.size() ? previous->m_figures[index] : nullptr;
    m_figures[index] = old && old->shape.isSameAs(shape) ? old : std::make_shared<const Figure>(shape);
}

const LevelConfig &GameConfig::forLevel(LevelId level) const
{
    return *std::find_if(m_levels.begin(), m_levels.end() - 1,
                         [level](const LevelConfig &config) { return config.level().id == level; });
}

std::optional<LevelId> GameConfig::levelAfter(LevelId level) const
{
    const auto next = static_cast<std::size_t>(&forLevel(level) - m_levels.data()) + 1;
    return next < m_project->levels.size() ? std::optional(m_project->levels[next]->id) : std::nullopt;
}

const GameConfig &ConfigCache::of(const ProjectPointer &project)
{
    if (!m_config || m_config->projectPointer() != project)
        m_config = std::make_unique<GameConfig>(project, m_config.get());
    return *m_config;
}

} // namespace sw
