// The language of formulas. The oracle works on a tree with the standard library's functions, and shares no code with
// the parser or the evaluator.
#include "engine/content/ProblemText.h"
#include "engine/content/formulas/Parser.h"
#include "tests/fuzz/FormulaExercise.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QDir>

namespace sw {
namespace {

const QByteArray probeSetting =
    "'counters': [{'name': 'out'}, {'name': 'fuel tank', 'start': 30}, {'name': 'size', 'start': 7}, {'name': 'worth', 'per': 'body', 'start': 2}],"
    "'curves': {'pace': {'points': [[0, 100], [1000, 200]]}}, 'kinds': [{'name': 'far-rock', 'tags': ['stone']},"
    "{'name': 'probe', 'size': 12, 'states': ['calm', 'wild'], 'seek': {'target': 'wall', 'range': 55}, 'rules': [{'on': 'start', 'do': [{'set': 'out', 'to': 0}]},"
    "{'on': 'won', 'do': [{'set': 'state', 'to': 'wild'}]}]}]";

Project probeProject()
{
    return game(probeSetting,
                "{'kind': 'probe', 'position': [30, -40], 'velocity': [-6, 8], 'angle': 270, 'counters': {'worth': 5}},"
                "{'kind': 'far-rock', 'position': [30, 60]}, {'kind': 'far-rock', 'position': [330, 360], 'size': 20},"
                "{'kind': 'ship', 'position': [-200, 0]}");
}

/// What the probe's rule makes of a formula.
double valueOf(const std::string &formula)
{
    static const Project start = probeProject();
    Project project = start;
    project.kinds[1].edit().rules[0].effects[0].values.set(Property::To, formula);
    if (const std::optional<FormulaMistake> mistake = parseFormula(formula, Names(project)).mistake)
        qFatal("%s: %s", formula.c_str(), describe(mistake->cause).c_str());
    Flight flight(project, 1, 500);
    flight.run(1, {.holdFire = true, .stick = {0.5, -1}, .aim = {-0.25, 0}, .pointer = Vec(11, 22)});
    return flight.counter("out");
}

/// A random formula, with its value and how tightly its outermost operator binds.
struct Tree {
    std::string text;
    double value = 0;
    int binding = 9;

    std::string bindingAtLeast(int least) const { return binding < least ? '(' + text + ')' : text; }
};

double withinLimits(double value)
{
    return std::isfinite(value) ? std::clamp(value, -1e12, 1e12) : 0;
}

Tree randomTree(Random &random, int depth)
{
    if (depth == 0 || random.chance(0.15)) {
        const double number = random.integer(-40, 40) / 4.0;
        const std::array leaves{Tree{"x", 30},           Tree{"vy", 8},
                                Tree{"'fuel tank'", 30}, Tree{"0", 0},
                                Tree{"900000000", 9e8},  Tree{QByteArray::number(number).toStdString(), number},
                                Tree{"stone.y", 60}};
        return leaves[random.chance(0.5) ? 5 : random.integer(0, 6)];
    }
    const Tree a = randomTree(random, depth - 1);
    const Tree b = randomTree(random, depth - 1);
    const Tree c = randomTree(random, 0);
    const double p = a.value;
    const double q = b.value;
    const auto infix = [&](const char *sign, int binding, double value) {
        // Comparisons do not chain, and the rest group from the left.
        return Tree{a.bindingAtLeast(binding == 4 ? 5 : binding) + ' ' + sign + ' ' + b.bindingAtLeast(binding + 1),
                    withinLimits(value), binding};
    };
    const auto call = [](const std::string &name, const std::string &arguments, double value) {
        return Tree{name + '(' + arguments + ')', withinLimits(value)};
    };
    const std::string two = a.text + ", " + b.text;
    const double rest = std::fmod(p, q);
    const std::array trees{infix("or", 1, p != 0 || q != 0),
                           infix("and", 2, p != 0 && q != 0),
                           Tree{"not " + a.bindingAtLeast(3), p == 0 ? 1.0 : 0.0, 3},
                           infix("<", 4, p < q),
                           infix("<=", 4, p <= q),
                           infix("==", 4, p == q),
                           infix("!=", 4, p != q),
                           infix(">=", 4, p >= q),
                           infix(">", 4, p > q),
                           infix("+", 5, p + q),
                           infix("-", 5, p - q),
                           infix("+", 5, p + q),
                           infix("-", 5, p - q),
                           infix("*", 6, p * q),
                           infix("*", 6, p * q),
                           infix("/", 6, p / q),
                           infix("%", 6, rest * q < 0 ? rest + q : rest),
                           Tree{'-' + a.bindingAtLeast(7), -p, 7},
                           call("abs", a.text, std::abs(p)),
                           call("sign", a.text, (p > 0) - (p < 0)),
                           call("floor", a.text, std::floor(p)),
                           call("round", a.text, std::round(p)),
                           call("sqrt", a.text, std::sqrt(p)),
                           call("min", two, std::fmin(p, q)),
                           call("max", two, std::fmax(p, q)),
                           call("clamp", two + ", " + c.text, std::fmin(std::fmax(p, q), c.value)),
                           call("if", two + ", " + c.text, p != 0 ? q : c.value)};
    return trees[random.integer(0, static_cast<int>(trees.size()) - 1)];
}

class FormulaTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theEvaluatorAgreesWithAnIndependentOne()
    {
        Random random(1);
        for (int round = 0; round < 1'000; ++round) {
            const Tree tree = randomTree(random, 1 + round % 5);
            QVERIFY2(valueOf(tree.text) == tree.value, tree.text.c_str());
        }
    }

    void eachWordHasItsValue_data()
    {
        QTest::addColumn<double>("value");
        const std::vector<std::pair<const char *, double>> rows{
            {"1 + 2 * 3 - 4 / 8", 6.5},
            {"-7 % 3", 2},
            {"7 % -3", -2},
            {"1 / 0 + 5", 5},
            {"sqrt(-4)", 0},
            {"1e12 * 1e12", 1e12},
            {".5 + 2. + 1e-1", 2.6},
            {"not 1 < 0", 1},
            {"3 \u2212 1 \u00d7\u00a02 \u2264 1", 1},
            {"sin(30) + cos(180)", -0.5},
            {"turn(350, 10)", 20},
            {"turn(10, 350)", -20},
            {"angleTo(40, -40)", 90},
            {"x + y", -10},
            {"speed", 10},
            {"heading", -143.130102354},
            {"angle", -90},
            {"tilt", 90},
            {"age", 0},
            {"size", 7},
            {"self.size", 12},
            {"mass", 144},
            {"seek.range", 55},
            {"solid", 0},
            {"worth", 5},
            {"stone.worth", 2},
            {"fuel tank", 30},
            {"'fuel tank' / 2", 15},
            {"\u2018fuel tank\u2019 / 2", 15},
            {"state == calm", 1},
            {"wild == self.state", 0},
            {"'far-rock'.y", 60},
            {"player.x", -200},
            {"player1.score", 500},
            {"player2.score", 0},
            {"count(stone)", 2},
            {"count:far-rock", 2},
            {"count:stone + count([ship, probe])", 4},
            {"distance(stone)", 100},
            {"distance(probe)", 1e12},
            {"direction(stone)", 180},
            {"at(stone, 345, 375)", 1},
            {"at(stone, 351, 375)", 0},
            {"at(probe, x, y)", 0},
            {"stick.x + stick.y", -0.5},
            {"aim.x", -0.25},
            {"pointer.y - pointer.x", 11},
            {"fire - special", 1},
            {"players", 1},
            {"view.x + view.zoom", 1},
            {"pace", 150},
            {"rockSpeed", 1.01},
            {"field.width", 1024},
            {"ship.x", -200},
            {"ship.turnRate", Settings().number("ship.turnRate")},
        };
        for (const auto &[formula, value] : rows)
            QTest::newRow(formula) << value;
    }

    void eachWordHasItsValue()
    {
        QFETCH(double, value);
        SW_NEAR(valueOf(QTest::currentDataTag()), value, 1e-9);
    }

    void aMistakeGetsItsColumnAndItsCause_data()
    {
        QTest::addColumn<std::string>("formula");
        QTest::addColumn<std::string>("message");
        const auto row = [](const std::string &formula, const std::string &message) {
            QTest::newRow(formula.substr(0, 30).c_str()) << formula << message;
        };
        row("", "column 1: the formula ends where it needs a number or a name");
        row("(x + 1", "column 7: the formula ends where it needs a closing bracket");
        row("x + * 2", "column 5: expected a number or a name, but found \"*\"");
        row("2x", "column 2: expected an operator, but found \"x\"");
        row("x = 1", "column 3: formulas have no =; write ==");
        row("x > 1 && y > 1", "column 7: formulas have no &&; write and");
        row("x * 0,5", "column 6: write a decimal with a point");
        row("0 < x < 9", "column 7: comparisons cannot be chained");
        row("1 + sped", "column 5: \"sped\" is not a known counter or quantity; the nearest is \"speed\"");
        row("\u2212\u00a0stone.vz", "column 9: \"vz\" is not a known quantity of a body");
        row("stome.x", "column 1: \"stome\" is not a known kind or tag; the nearest is \"stone\"");
        row("stick.z", "column 1: \"stick.z\" is not a known counter or quantity; the nearest is \"stick.x\"");
        row("fuel tank + 1", "column 1: within a formula, the name \"fuel tank\" needs single quotes");
        row("count(far-rock)", "column 7: within a formula, the name \"far-rock\" needs single quotes");
        row("'fuel + 1", "column 1: this quote is never closed");
        row("stone", "column 1: \"stone\" is a body and not a number");
        row("1 + sin", "column 5: \"sin\" is a function");
        row("sine(1)", "column 1: \"sine\" is not a known function");
        row("clamp(1, 2)", "column 1: the number of arguments to \"clamp\" must be 3, not 2");
        row("state + 1", "column 1: a state is not a number");
        row("state == 1", "column 10: a state is not a number");
        row("state == clam", "column 10: \"clam\" is not a known state");
        row("colour", "column 1: \"colour\" is not a number");
        row("1e13", "column 1: 1e13 is above the greatest number");
        row(QByteArray("1+").repeated(100).toStdString() + "1",
            "column 201: too many parts in a formula: the limit is 200");
        row(std::string(3'000, '('), "column 201: too many parts");
    }

    void aMistakeGetsItsColumnAndItsCause()
    {
        QFETCH(std::string, formula);
        QFETCH(std::string, message);
        const std::optional<FormulaMistake> mistake = parseFormula(formula, Names(probeProject())).mistake;
        QVERIFY(mistake);
        QCOMPARE(describe(mistake->inText(formula)).substr(0, message.size()).c_str(), message.c_str());
    }

    void theFuzzersSeedsAndTheirBeginningsAreSafe()
    {
        const QFileInfoList seeds = QDir(SOURCE_FOLDER "/tests/fuzz/seeds/formula").entryInfoList(QDir::Files);
        QVERIFY(!seeds.empty());
        for (const QFileInfo &seed : seeds) {
            QFile file(seed.filePath());
            QVERIFY(file.open(QFile::ReadOnly));
            for (QByteArray text = file.readAll(); !text.isEmpty(); text.chop(1))
                QCOMPARE(exerciseFormula(text.toStdString()).c_str(), "");
        }
    }

    void theLongestAndTheDeepestFormulaAreWorkedOut()
    {
        QCOMPARE(valueOf(QByteArray("1+").repeated(99).toStdString() + "1"), 100);
        QCOMPARE(valueOf((QByteArray("x+(").repeated(66) + "x" + QByteArray(")").repeated(66)).toStdString()), 67 * 30);
    }

    void aRuleThatReadsAMissingBodyIsSkippedWithItsElse()
    {
        Flight flight(game(
            "'counters': [{'name': 'n'}], 'kinds': [{'name': 'a'}], 'rules': ["
            "{'on': 'always', 'if': ['time > 9'], 'do': [{'set': 'n', 'to': 'a.x'}], 'else': [{'add': 'n', 'by': 1}]},"
            "{'on': 'when', 'if': ['time > 0.5'], 'do': [{'spawn': 'a'}]}]"));
        flight.run(30);
        QCOMPARE(flight.counter("n"), 0);
        flight.run(11);
        QCOMPARE(flight.counter("n"), 10);
    }

    void aRefusalHasBothSidesOfAComparison()
    {
        Flight flight(game("'rules': [{'on': 'always', 'if': ['400 + 12 > 2 * 240'], 'do': []}]"));
        const RuleReport report = flight.tick().rules.reports().front();
        QVERIFY(report.outcome == RuleReport::Outcome::Refused && report.readings[0].value == 412 &&
                report.readings[0].bound == 480);
    }

    void aRefusalHasTheRandomNumbersThatTheConditionDrew()
    {
        Flight flight(game("'rules': [{'on': 'always', 'if': ['random(0, 1) > 1 or random(0, 1) > 1'], 'do': []}]"));
        flight.tick();
        Random random = flight.world.random;
        const RuleReport report = flight.tick().rules.reports().front();
        QCOMPARE(report.readingCount, 2);
        QCOMPARE(report.readings[0].value, random.between(0, 1));
        QCOMPARE(report.readings[1].value, random.between(0, 1));
        QCOMPARE(flight.world.random.state(), random.state());
    }

    void aTextShowsItsFormulasAndDrawsNoRandomNumber()
    {
        Flight flight(game(
            "'rules': [{'on': 'start', 'do': [{'say': '{{{lives * 2}}} {1 / 3:2} {count:ship} {floor(random(7, 8))}'}]}]"));
        const std::uint64_t before = flight.world.random.state();
        flight.run(1);
        QCOMPARE(flight.world.progress.message.filledIn(),
                 '{' + std::to_string(2 * flight.world.players[0].lives) + "} 0.33 1 7");
        QCOMPARE(flight.world.random.state(), before);
    }

    void aCrowdIsSearchedAsAHandfulIs()
    {
        Flight flight(game(
            "'counters': [{'name': 'n', 'per': 'body'}], 'kinds': [{'name': 'cell', 'size': 9, 'rules': [{'on': 'always', 'do': ["
            "{'set': 'n', 'to': 'at(cell, x + 20, y) + at(cell, x, y - 12) * 10 + at(cell, x + 10, y) * 100'}]}]}],"
            "'rules': [{'on': 'start', 'do': [{'spawn': 'cell', 'count': 100, 'set': {'x': 'index % 10 * 20', 'y': 'floor(index / 10) * 20'}}]}]"));
        flight.run(2);
        for (const Body &cell : flight.bodies("cell"))
            QCOMPARE(flight.config().kinds().counters()[0].valueIn(cell),
                     (cell.position.x < 180 ? 1 : 0) + (cell.position.y > 0 ? 10 : 0));
    }
};

SW_TEST(FormulaTest)

} // namespace
} // namespace sw

#include "FormulaTest.moc"
