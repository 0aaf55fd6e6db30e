// A project made ready to play: each level's settings resolved, and each shape's geometry derived. It is immutable,
// so threads may share one. Making one after an edit costs only the shapes that changed.
#pragma once

#include "engine/arcade/KindTable.h"
#include "engine/collision/Pose.h"
#include "engine/content/Project.h"

namespace sw {

struct World;

/// A shape with what is derived from it.
struct Figure : std::enable_shared_from_this<Figure> {
    explicit Figure(Shared<Shape> source);

    Shared<Shape> shape;
    std::vector<FlatPath> picture; ///< Its paths, flattened for a `Drawing`.
    Hull hull;
    double reach = 0; ///< The distance of its farthest point, decoration included.
    double outline = 0; ///< The length of all its paths.
    double nose = 0; ///< The distance from the centre forwards to the shape's foremost point.
    Vec tail;
    /// The distance along the first path to the end of each edge, for bodies that use the shape as a track.
    std::vector<double> distances;
    std::size_t points = 0;
    std::size_t areas = 0; ///< How many of its paths enclose an area.
    bool hasFills = false; ///< At least one path has a fill of its own.
};

/// Indexed by shape id, with a null for an id that is not in use.
using Figures = std::vector<std::shared_ptr<const Figure>>;

/// The settings, kinds and rules in force in one level, and the shapes that its bodies use.
class LevelConfig : public Settings
{
public:
    LevelConfig(Settings common, const Level &level, const Figures &figures, const KindTable &kinds);
    LevelConfig(LevelConfig &&) = default;

    const Level &level() const { return *m_level; }
    int ticks(SettingKey seconds) const { return toTicks(number(seconds)); }
    std::span<const ShapeId> shapes(Role which) const { return *role(which); }

    /// How far along a difficulty curve a game is: its score, or the level's seconds.
    double progressOn(CurveId id, const World &world) const;
    double progressOn(const Curve &curve, const World &world) const;
    /// A difficulty curve's value, scaled by the difficulty setting.
    double difficulty(CurveId id, double progress) const;
    double difficulty(CurveId id, const World &world) const { return difficulty(id, progressOn(id, world)); }

    /// A ship's drag at a speed, where the setting is `drag`.
    double shipDrag(double drag, double speed) const;

    const KindTable &kinds() const { return *m_kinds; }
    const CompiledRules &levelRules() const { return m_levelRules; }
    /// What the rules that run in this level read or set.
    const RuleUses &uses() const { return m_uses; }
    /// Null for a rule that has been deleted, or that is another level's.
    const CompiledRule *findRule(const RuleKey &key) const;
    const KindRow &kindOf(const Body &body) const { return m_kinds->row(body.kind); }
    const Traits &traitsOf(Kind kind) const { return *m_traits[m_kinds->indexOf(kind)]; }
    const Traits &traitsOf(const Body &body) const
    {
        return body.details && body.details->traits ? *body.details->traits : traitsOf(body.kind);
    }
    /// The placed body that the first player flies. Null where the game brings a ship.
    const PlacedBody *firstControlled() const;
    /// The kind that the first player flies.
    Kind playerKind() const { return m_playerKind; }
    /// Whether the keys do only what that kind's rules say.
    bool isSteeredByRules() const
    {
        return traitsOf(m_playerKind).choice<Control>(Property::Control) == Control::Rules;
    }
    /// The kind that comes in waves.
    Kind arrivalKind() const { return m_arrivalKind; }

    /// The shape that a body's kind gives it.
    ShapeId shapeFor(const Body &body) const;

    const Figure *findFigure(ShapeId id) const
    {
        const auto index = static_cast<std::size_t>(id);
        return index < m_figures->size() ? (*m_figures)[index].get() : nullptr;
    }

    /// A body whose shape was deleted gets its kind's shape.
    const Figure &figureOf(const Body &body) const
    {
        const Figure *own = findFigure(body.shape);
        return own ? *own : *findFigure(shapeFor(body));
    }
    /// A body that shows a text has an empty hull, so it collides with nothing.
    const Hull &hullOf(const Body &body) const
    {
        return body.has(Property::BodyText) ? emptyHull() : figureOf(body).hull;
    }
    Pose poseOf(const Body &body) const { return {&hullOf(body), body.position, body.size, body.angle}; }
    double reachOf(const Body &body) const { return figureOf(body).reach * body.size; }

private:
    static const Hull &emptyHull();

    const Level *m_level;
    const Figures *m_figures;
    const KindTable *m_kinds;
    CompiledRules m_levelRules;
    RuleUses m_uses;
    std::vector<std::unique_ptr<const Traits>> m_changedTraits; ///< The traits of the kinds that differ in this level.
    std::vector<const Traits *> m_traits; ///< By kind.
    Kind m_playerKind = usualKind::player;
    Kind m_arrivalKind = usualKind::arrival;
    std::vector<bool> m_isARock; ///< By shape id.
};

class GameConfig
{
public:
    /// The project must have no errors. A shape that has not changed since `previous` shares its geometry.
    explicit GameConfig(ProjectPointer project, const GameConfig *previous = nullptr);
    explicit GameConfig(Project project) : GameConfig(std::make_shared<const Project>(std::move(project))) {}
    GameConfig(const GameConfig &) = delete;
    GameConfig &operator=(const GameConfig &) = delete;

    const Project &project() const { return *m_project; }
    const ProjectPointer &projectPointer() const { return m_project; }

    /// An id that the project does not have gives an open field: a level that spawns rocks and has no goal.
    const LevelConfig &forLevel(LevelId level) const;

    std::optional<LevelId> levelAfter(LevelId level) const;

private:
    void addFigure(const Shared<Shape> &shape, const GameConfig *previous);

    ProjectPointer m_project;
    Figures m_figures;
    KindTable m_kinds;
    Level m_openField;
    std::vector<LevelConfig> m_levels; ///< One config for each level, and last the one for the open field.
};

/// Keeps the config of the project that was last asked for. A returned reference is valid until another project is
/// asked for.
class ConfigCache
{
public:
    const GameConfig &of(const ProjectPointer &project);

private:
    std::unique_ptr<GameConfig> m_config;
};

} // namespace sw
