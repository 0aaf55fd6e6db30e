#include "editor/levels/Tracks.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Topics.h"
#include "editor/levels/Placing.h"
#include "editor/widgets/Theme.h"
#include "engine/arcade/Placement.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QPainter>

namespace sw {
namespace {

// In logical pixels.
constexpr double arrowheadGap = 70;
constexpr double arrowheadLength = 8;

constexpr double mostArrowheads = 200; ///< The limit for one track, however far the view is zoomed in.

bool isUnseenScenery(const KindDefinition &kind)
{
    const Properties &values = kind.values;
    const auto isClear = [&values](Property colour) { return qAlpha(static_cast<Colour>(values.number(colour))) == 0; };
    return values.flag(Property::Fixed) && !values.flag(Property::Solid) && !values.has(Property::Side) &&
           values.has(Property::Colour) && isClear(Property::Colour) &&
           (!values.has(Property::Fill) || isClear(Property::Fill)) && kind.rules.empty();
}

Kind addTrackKind(Project &project)
{
    const std::string name = uniqueName(Text::tr("track").toStdString(), [&project](const std::string &wanted) {
        return !whyNotNamed(project, Kind(), wanted).isEmpty();
    });
    const KindDefinition kind{.id = project.unusedKindId(),
                              .name = name,
                              .shape = (*project.findShape("circle"))->id,
                              .values = {{Property::Size, 150.0}, {Property::Colour, 0.0}, {Property::Fixed, 1.0}}};
    return project.kinds.emplace_back(kind)->id;
}

/// Chooses among the kinds that serve only as tracks: one that a rider already follows, or else the first. Adds such a
/// kind if there is none.
Kind trackKindFor(Project &project, const std::vector<Traits> &riders, const LevelConfig &config)
{
    const std::set<Kind> tracks = trackKindsOf(project);
    std::vector<Kind> pure;
    std::ranges::copy_if(tracks, std::back_inserter(pure),
                         [&](Kind kind) { return !isBuiltIn(kind) && isUnseenScenery(*project.findKind(kind)); });
    for (const Traits &rider : riders) {
        for (const Kind kind : pure) {
            if (rider.track && config.kinds().selects(*rider.track, kind))
                return kind;
        }
    }
    return pure.empty() ? addTrackKind(project) : pure.front();
}

} // namespace

std::set<Kind> trackKindsOf(const Project &project)
{
    const Names names(project);
    std::set<Kind> followed;
    std::set<Kind> touched;
    const auto note = [&names](std::set<Kind> &kinds, const Value &value) {
        if (const std::optional<std::size_t> selector = names.selectorIn(value))
            kinds.insert(names.selectors()[*selector].begin(), names.selectors()[*selector].end());
    };
    forEachProperties(project, [&](const Properties &values) {
        if (values.has(Property::Along))
            note(followed, values.value(Property::Along));
        if (values.has(Property::With))
            note(touched, values.value(Property::With));
        if (values.text(Property::Set) == infoOf(Property::Along).key)
            note(followed, values.value(Property::To));
    });
    for (const Shared<KindDefinition> &kind : project.kinds) {
        if (isUnseenScenery(*kind) && !touched.contains(kind->id))
            followed.insert(kind->id);
    }
    return followed;
}

WallEdit drawTrack(Project &project, const LevelHandles &level, const LevelConfig &config, std::vector<Path> paths,
                   const Selection &riders)
{
    std::vector<std::size_t> indices;
    std::vector<Traits> traits;
    for (const std::size_t i : riders) {
        const Body body = bodyFrom(config.level().bodies[i], i, config);
        if (body.has(Property::Fixed) || body.has(Property::Control))
            continue;
        indices.push_back(i);
        traits.push_back(config.traitsOf(body));
    }
    const LevelId id = ensureLevel(project, level.id);
    const Kind kind = trackKindFor(project, traits, config);
    const std::string name(project.nameOf(kind));
    const Vec start = paths.front().points.front();
    const std::size_t track = placeDrawn(project, id, kind, name, std::move(paths));
    editLevel(project, id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
        for (const std::size_t i : indices) {
            bodies[i].position = roundTo(start, Vec(1)) + 0.0;
            if (project.propertiesOf(bodies[i].kind, id).text(Property::Along) == name)
                bodies[i].values.erase(Property::Along);
            else
                bodies[i].values.set(Property::Along, name);
        }
    });
    return {.walls = {track},
            .remark = indices.empty() ? Text::tr("To put a body on it, add “move along” to one of its kind's rules.")
                                      : Text::tr("What was selected now follows this track.")};
}

Selection tracksAmong(const Selection &bodies, const LevelConfig &config, const Project &project)
{
    const std::set<Kind> kinds = trackKindsOf(project);
    Selection tracks = wallsAmong(bodies, config);
    std::erase_if(tracks, [&](std::size_t i) { return !kinds.contains(config.level().bodies[i].kind); });
    return tracks;
}

void reverseTracks(Project &project, const LevelConfig &config, const Selection &tracks)
{
    for (const std::size_t track : tracks) {
        std::vector<Path> paths = pathsInField(track, config);
        std::ranges::reverse(paths.front().points);
        replacePaths(project, config, track, std::move(paths));
    }
}

void paintTrack(QPainter &painter, const Viewport &viewport, const Body &track, const LevelConfig &config)
{
    const Figure &figure = config.figureOf(track);
    if (figure.distances.empty())
        return;
    const double scale = track.size * viewport.scale.x;
    const Transform place = Transform::of(viewport.toPixels(track.position), scale, track.angle);
    const Path &path = figure.shape->paths.front();
    const double whole = figure.distances.back();
    const double gap = whole / std::clamp(std::round(whole * scale / arrowheadGap), 1.0, mostArrowheads);
    painter.setPen(QPen(theme::text, 1.2));
    double next = gap / 2;
    double done = 0;
    for (std::size_t i = 0; i < figure.distances.size(); done = figure.distances[i++]) {
        const Segment edge = path.edge(i);
        for (; next < figure.distances[i]; next += gap) {
            const Vec tip = place(edge.at((next - done) / (figure.distances[i] - done)));
            const Vec along = unit(place(edge.at(1)) - place(edge.at(0))) * arrowheadLength;
            for (const double side : {-150.0, 150.0})
                painter.drawLine(toPoint(tip), toPoint(tip + Rotation::of(side)(along)));
        }
    }
}

} // namespace sw
