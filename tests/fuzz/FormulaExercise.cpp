#include "tests/fuzz/FormulaExercise.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Step.h"
#include "engine/content/Validation.h"
#include "engine/content/formulas/Parser.h"

namespace sw {
namespace {

/// Two bodies that touch, and whose rule has the text in each sort of place.
Project projectAround(const std::string &text, bool isInBraces)
{
    using enum Property;
    Project project;
    project.counters = {{CounterId{1}, "out"}, {CounterId{2}, "my worth", {{Per, choiceValue(sw::Per::Body)}}}};
    project.settings.editOwnCurve("pace").curve = {{{0, 1}, {9, 5}}, true, true};
    Rule rule{RuleId{1}, Trigger::Touch, {{With, "ball"}}};
    rule.effects.push_back(isInBraces ? Effect{Verb::Say, {{Say, text}}}
                                      : Effect{Verb::Set, {{Set, "out"}, {To, text}}});
    if (!isInBraces) {
        rule.effects.push_back({Verb::Set, {{Set, "vx"}, {To, text}, {Of, "other"}}});
        rule.otherwise = rule.effects;
        rule.conditions.push_back({text});
    }
    const Kind ball = project.unusedKindId();
    project.kinds.emplace_back(KindDefinition{.id = ball, .name = "ball", .rules = {rule}, .states = {"held", "free"}});
    project.levels.emplace_back(
        Level{.id = LevelId{1},
              .name = "one",
              .spawn = false,
              .bodies = std::vector<PlacedBody>{{.kind = ball}, {.kind = ball, .position = {3, 4}}}});
    return project;
}

std::string respelt(std::string text, const ParsedFormula &parsed)
{
    for (auto piece = parsed.pieces.rbegin(); piece != parsed.pieces.rend(); ++piece) {
        if (piece->type != ParsedFormula::Piece::Type::Number && !piece->isBare)
            text.replace(piece->span.begin, piece->span.end - piece->span.begin,
                         ' ' + spelledInAFormula(piece->name) + ' ');
    }
    return text;
}

double outcomeOf(const Project &project)
{
    const GameConfig config(project);
    World world = startGame(config, LevelId{1}, 1);
    Workspace workspace;
    step(world, config, {}, workspace);
    world.progress.message.filledIn();
    return world.counters[0].values[0];
}

} // namespace

std::string exerciseFormula(std::string_view bytes)
{
    const std::string text(bytes);
    if (const Project saying = projectAround(text, true);
        text.find('{') != std::string::npos && !hasErrors(validate(saying)))
        outcomeOf(saying);
    const Project project = projectAround(text, false);
    const ParsedFormula parsed = parseFormula(text, Names(project));
    if (parsed.mistake)
        return parsed.mistake->offset > text.size() ? "a mistake lies beyond the text" : "";
    if (hasErrors(validate(project)))
        return {};
    const double value = outcomeOf(project);
    if (!(std::abs(value) <= limits::value))
        return "the value is not within the limits";
    const std::string again = respelt(text, parsed);
    const bool isTheSame = again.size() > limits::formulaLetters || outcomeOf(projectAround(again, false)) == value;
    return isTheSame ? "" : "it has another value as: " + again;
}

} // namespace sw
