#include "editor/levels/ArrangeCommands.h"

#include "editor/document/ConfigOf.h"
#include "editor/levels/Arranging.h"
#include "editor/levels/Placing.h"
#include "editor/widgets/Widgets.h"

namespace sw {
namespace {

constexpr double mostInALine = 1'000;
constexpr double usualRadius = 120; ///< Field units.

} // namespace

bool execBesideTheLevel(QDialog &dialog)
{
    dialog.adjustSize();
    const QRect window = dialog.parentWidget()->window()->geometry();
    dialog.move(window.right() - dialog.width() - 8, window.center().y() - dialog.height() / 2);
    return dialog.exec() == QDialog::Accepted;
}

const LevelConfig &ArrangeCommands::config() const
{
    return configOf(m_document).forLevel(m_level.id);
}

Selection ArrangeCommands::whatToRepeat() const
{
    m_document.finishDraft();
    const Selection &selected = m_canvas.tool().selection();
    const Selection copiable = copiableOf(selected, config());
    if (copiable.empty())
        tell(&m_canvas, selected.empty() ? tr("Select the bodies to repeat first.")
                                         : tr("Each player has a ship already. Select something else to repeat."));
    return copiable;
}

void ArrangeCommands::repeatInRows() const
{
    const Selection selection = whatToRepeat();
    if (selection.empty())
        return;
    std::vector<PlacedBody> bodies;
    for (const std::size_t index : selection)
        bodies.push_back(config().level().bodies[index]);
    const Vec spacing = glm::min(spacingFor(bodies, config()), limits::position);
    const Vec fitting = glm::max(glm::floor(config().field().extent / spacing), 1.0);
    const auto count = [](double most) { return Range{1, mostInALine, 1, std::clamp(most, 4.0, 30.0)}; };
    const auto distance = [](double usual) { return Range{1, limits::position, 1, std::max(3 * usual, 200.0)}; };
    runDialog(tr("Repeat in Rows and Columns"),
              {{tr("Columns"), count(fitting.x), std::min(fitting.x, 5.0)},
               {tr("Rows"), count(fitting.y), std::min(fitting.y, 2.0)},
               {tr("Column spacing"), distance(spacing.x), spacing.x},
               {tr("Row spacing"), distance(spacing.y), spacing.y},
               {tr("Stagger, %"), {0, 100, 0, 100}, 0}},
              [&selection](Project &project, const LevelConfig &config, const std::vector<double> &values) {
                  return repeat(project, config, selection,
                                RowsAndColumns{.columns = static_cast<int>(values[0]),
                                               .rows = static_cast<int>(values[1]),
                                               .spacing = {values[2], values[3]},
                                               .stagger = values[2] * values[4] / 100});
              });
}

void ArrangeCommands::repeatRound(std::optional<Vec> centre) const
{
    const Selection selection = whatToRepeat();
    if (selection.empty())
        return;
    const Box bounds = boundsOf(selection, config());
    const bool coversTheCentre = bounds.grown(usualRadius / 4).contains({0, 0});
    const Vec usual = coversTheCentre ? Vec(bounds.centre().x, bounds.max.y + usualRadius) : Vec(0, 0);
    const Vec start = roundTo(withinLimits(centre.value_or(usual)), Vec(1));
    const Vec half = config().field().extent / 2.0;
    const auto place = [](double most) { return Range{-limits::position, limits::position, -most, most}; };
    runDialog(tr("Repeat Round a Centre"),
              {{tr("Count"), {2, mostInALine, 2, 48}, 8},
               {tr("Arc, degrees"), {1, 360, 0, 360}, 360},
               {tr("Centre x"), place(half.x), start.x},
               {tr("Centre y"), place(half.y), start.y}},
              [&selection](Project &project, const LevelConfig &config, const std::vector<double> &values) {
                  return repeat(project, config, selection,
                                Round{static_cast<int>(values[0]), {values[2], values[3]}, values[1]});
              });
}

void ArrangeCommands::runDialog(const QString &title, const std::vector<SliderDialog::Parameter> &parameters,
                                const Repeat &repeat) const
{
    const GameConfig before(m_document.projectPointer(), &configOf(m_document));
    const LevelConfig &level = before.forLevel(m_level.id);
    Selection selection = m_canvas.tool().selection();
    const std::size_t repeated = copiableOf(selection, level).size();
    const auto apply = [&](Project &project, const std::vector<double> &values) {
        if (!repeat(project, level, values))
            return tr("A level holds up to %L1 bodies, so nothing is added.").arg(limits::bodiesPerLevel);
        const std::size_t added = project.findLevel(level.level().id)->bodies.size() - level.level().bodies.size();
        return tr("%n bodies in all.", nullptr, static_cast<int>(repeated + added));
    };
    bool isAccepted = false;
    {
        SliderDialog dialog(&m_canvas, m_document, title, m_level.place(), parameters, apply);
        isAccepted = execBesideTheLevel(dialog);
    }
    if (isAccepted) {
        selection = copiableOf(selection, level);
        for (std::size_t i = level.level().bodies.size(); i < m_canvas.tool().handles().size(); ++i)
            selection.insert(selection.end(), i);
    }
    m_canvas.tool().select(std::move(selection));
    m_canvas.setFocus();
}

void ArrangeCommands::addAlignments(QMenu &menu) const
{
    using Arrange = std::function<void(Project &, const LevelConfig &, const Selection &)>;
    const auto add = [&](const QString &text, std::size_t least, const Arrange &arrange) {
        const auto run = [this, text, arrange] {
            m_document.edit(text, m_level.place(),
                            [&](Project &project) { arrange(project, config(), m_canvas.tool().selection()); });
        };
        menu.addAction(text, run)->setEnabled(m_canvas.tool().selection().size() >= least);
    };
    const std::array<std::array<QString, 3>, 2> sides{{{tr("Align Left"), tr("Align Centres"), tr("Align Right")},
                                                       {tr("Align Top"), tr("Align Middles"), tr("Align Bottom")}}};
    const std::array distributions{tr("Distribute Across"), tr("Distribute Down")};
    const std::array centrings{tr("Centre Across the Field"), tr("Centre Down the Field")};
    for (int axis = 0; axis < 2; ++axis) {
        for (int side = 0; side < 3; ++side) {
            add(sides[axis][side], 1,
                [axis, side](Project &project, const LevelConfig &level, const Selection &bodies) {
                    align(project, level, bodies, axis, side / 2.0);
                });
        }
        add(distributions[axis], 3, [axis](Project &project, const LevelConfig &level, const Selection &bodies) {
            distribute(project, level, bodies, axis);
        });
        add(centrings[axis], 1, [axis](Project &project, const LevelConfig &level, const Selection &bodies) {
            centreInField(project, level, bodies, axis);
        });
        menu.addSeparator();
    }
}

} // namespace sw
