// Built-in kinds, placed bodies and a level's overrides take the same properties as a project's own kinds.
#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/sentences/SentenceView.h"
#include "editor/sentences/TopicSentence.h"
#include "engine/formats/Files.h"
#include "engine/playtest/Parameter.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QListWidget>

namespace sw {
namespace {

/// Opens the menu of the part of a sentence that has this text, and chooses from it.
void chooseIn(const Desk &desk, const QString &sentence, const QString &word, const QStringList &entries)
{
    QCoreApplication::processEvents();
    auto &view = named<SentenceView>(desk.editor, sentence);
    const auto part = std::ranges::find(view.sentence(), word, [](const Part &each) { return each.text.trimmed(); });
    QVERIFY2(part != view.sentence().end(), qPrintable(view.accessibleDescription()));
    click(view, view.boxOf(part - view.sentence().begin()).center());
    chooseInPopup(entries);
}

Project reopened(const Desk &desk)
{
    const ReadResult read = readProject(writeProject(desk.project()));
    return read.isValid() ? read.project : Project();
}

class AnyPropertyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachOfTheSevenIsListedAndItsCopyIsLikeIt()
    {
        for (std::size_t i = 0; i < builtInKinds.size(); ++i) {
            Desk desk(game({}), Place::Panel::Kinds);
            auto &list = named<QListWidget>(desk.editor, "Kinds, counters and sounds");
            list.setCurrentRow(static_cast<int>(i) + 1);
            QCOMPARE(list.currentItem()->text(), builtInKinds[i].label.source);
            list.actions().constFirst()->trigger();
            const Project project = reopened(desk);
            QCOMPARE(project.kinds.size(), 1U);
            QVERIFY(
                project.propertiesOf(project.kinds[0]->id).differenceFrom(project.propertiesOf(static_cast<Kind>(i))) ==
                Properties());
        }
    }

    void aCopyOfTheShipTakesItsPlaceAndIsFlown()
    {
        Desk desk(game({}, "{'kind': 'ship', 'position': [50, 60]}"), Place::Panel::Kinds);
        named<QListWidget>(desk.editor, "Kinds, counters and sounds").actions().constFirst()->trigger();
        click(desk["Place"]);
        Flight flight(desk.project());
        QCOMPARE(flight.world.ship()->position, Vec(50, 60));
        flight.run(1, {.fire = true});
        QVERIFY(flight.count("ship-2") == 1 && flight.count("ship") == 0 && flight.count("bullet") == 1);
    }

    void aCopyOfTheShipCollectsCoinsThatWereMadeBeforeItOrAfter()
    {
        const auto addACoin = [](Project &project) {
            PlacedBody coin = kindTemplates().front().make(project).bodies.front();
            coin.position = {0, 0};
            project.levels[0].edit().bodies.push_back(coin);
        };
        Project project = game({}, "{'kind': 'ship'}");
        addACoin(project);
        Desk desk(project, Place::Panel::Kinds);
        named<QListWidget>(desk.editor, "Kinds, counters and sounds").actions().constFirst()->trigger();
        click(desk["Place"]);
        project = reopened(desk);
        addACoin(project);
        Flight flight(project);
        flight.run(2);
        QVERIFY(flight.count("ship") == 0 && flight.world.score() == 200);
    }

    void aSmallRockLeavesTheLeastSizeOfRocksAlone()
    {
        const Project project = game("'kinds': [{'name': 'asteroid', 'size': 1}]");
        QVERIFY(project.settings == Settings());
        QCOMPARE(project.propertiesOf(Kind::Asteroid).number(Property::Size), 1);
    }

    void aBuiltInKindsSentenceAndItsSlidersAreOneValue()
    {
        Desk desk(game({}), Place::Panel::Kinds);
        chooseIn(desk, "Properties", "flown by turning and thrusting", {"flown by moving and aiming"});
        QVERIFY(desk.project().settings.choice<Steering>("ship.steering") == Steering::Direct &&
                desk.project().kinds.empty());
        chooseIn(desk, "Properties", "+", {"bounciness …"});
        QVERIFY(desk.project().kinds.at(0)->values == (Properties{{Property::Bounciness, 1.0}}));
        chooseIn(desk, "Properties", "a bullet", {"Remove"});
        Flight flight(reopened(desk));
        flight.run(1, {.fire = true});
        QCOMPARE(flight.count(EventType::Fired), 0);
    }

    void aKindIsOfferedTheBoxAndTheCircle()
    {
        Desk desk(game("'kinds': [{'name': 'a'}]"), Place::Panel::Kinds);
        desk.editor.reveal({.panel = Place::Panel::Kinds, .topic = desk.project().kinds[0]->id});
        chooseIn(desk, "Properties", "square", {"circle"});
        QCOMPARE(desk.project().shapeOf(*desk.project().kinds[0]).name, "circle");
    }

    void aKindWithRulesForTheKeysKeepsItsControl()
    {
        const auto project = std::make_shared<const Project>(
            game("'kinds': [{'name': 'a', 'control': 'thrust', 'rules': [{'on': 'thrust', 'do': []}]}]"));
        const Sentence sentence = sentenceOf(Topic(project->kinds[0]->id), Vocabulary(project));
        const Part &control = *std::ranges::find(sentence, "flown by turning and thrusting", &Part::text);
        QVERIFY(!control.removal());
        QCOMPARE(control.options().size(), 3U);
    }

    void aControlledKindIsOnThePlayersSideUntilItIsGivenAnother()
    {
        Desk desk(game("'kinds': [{'name': 'a', 'control': 'rules'}]", "{'kind': 'a'}"), Place::Panel::Kinds);
        desk.editor.reveal({.panel = Place::Panel::Kinds, .topic = desk.project().kinds[0]->id});
        chooseIn(desk, "Properties", "on the player's side", {"harmless"});
        QVERIFY(Flight(reopened(desk)).first("a").side == Side::None);
    }

    void theBodyFormOffersAnyPropertyAndTakesOneAway()
    {
        Desk desk(
            game({}, "{'kind': 'wall', 'position': [0, 200], 'points': 5}, {'kind': 'wall', 'position': [0, -200]}"),
            Place::Panel::Levels);
        desk.tool().select({0, 1});
        chooseIn(desk, "More properties", "More properties…", {"friction …"});
        chooseIn(desk, "More properties", "+", {"without “solid”"});
        const Properties both{{Property::Solid, 0.0}, {Property::Friction, 0.5}};
        QVERIFY(reopened(desk).levels.at(0)->bodies[1].values == both);
        QVERIFY(desk.project().levels[0]->bodies[0].values.differenceFrom(both) ==
                (Properties{{Property::Points, 5.0}}));
    }

    void theBodyFormOffersAFirstState()
    {
        Desk desk(game("'kinds': [{'name': 'boss', 'states': ['calm', 'wild']}]",
                       "{'kind': 'boss'}, {'kind': 'boss', 'state': 'wild'}"),
                  Place::Panel::Levels);
        desk.tool().select({0});
        chooseIn(desk, "More properties", "More properties…", {"begins in …"});
        QVERIFY((desk.project().levels[0]->bodies[0].values == Properties{{Property::State, "wild"}}));
    }

    void aLevelOverridesAnyPropertyOfAKind()
    {
        Desk desk(game("'kinds': [{'name': 'boss', 'health': 7}]", "{'kind': 'boss'}"), Place::Panel::Levels);
        chooseIn(desk, "Overrides of kinds", "Change a kind here…", {"boss", "solid"});
        QVERIFY(Flight(reopened(desk)).first("boss").has(Property::Solid) &&
                !desk.project().kinds[0]->values.has(Property::Solid));
        chooseIn(desk, "Overrides of kinds", "solid", {"Remove"});
        QVERIFY(desk.project().levels[0]->kinds.empty());
    }

    void everyPropertyIsOfferedAndEveryNumberCanBeBalanced()
    {
        const auto project = std::make_shared<const Project>(
            game("'kinds': [{'name': 'a', 'seek': {'target': 'ship'}, 'follow': {'along': 'wall'}, 'states': ['calm'],"
                 "'frames': {'shapes': ['box']}}]"));
        const Options offers = overridesSentenceOf(project->firstLevel(), Vocabulary(project)).back().options();
        const std::vector<Parameter> parameters = parametersOf(*project, LevelId::None);
        Properties offered;
        QSet<QString> titles;
        for (const Option &option : offers.back().submenu) {
            QVERIFY2(!titles.contains(option.text), qPrintable(option.text));
            titles += option.text;
            Project edited = *project;
            option.change(edited);
            offered.overrideWith(edited.levels[0]->kinds.at(0).values);
        }
        for (const Property property : bodyProperties.all()) {
            const std::string key(infoOf(property).key);
            QVERIFY2(offered.states(property), key.c_str());
            QCOMPARE(std::ranges::count(parameters, "a." + key, &Parameter::key),
                     infoOf(property).isANumber() && !isCosmetic(property) ? 1 : 0);
        }
    }

    void framesAreChosenInTheSentence()
    {
        auto project = std::make_shared<const Project>(game("'kinds': [{'name': 'a'}]"));
        const auto choose = [&project](const QString &word, const QString &submenu, const QString &start) {
            const Sentence sentence = sentenceOf(Topic(project->kinds[0]->id), Vocabulary(project));
            const Options options = std::ranges::find(sentence.rbegin(), sentence.rend(), word, &Part::text)->options();
            Project edited = *project;
            for (const Option &option : std::ranges::find(options, submenu, &Option::text)->submenu) {
                if (option.text.startsWith(start))
                    option.change(edited);
            }
            project = std::make_shared<const Project>(edited);
        };
        choose("+", "Appearance", "animated");
        choose("square", "Add a Frame After It", "circle");
        choose("circle", "Add a Frame After It", "square");
        QVERIFY(project->kinds[0]->values.value(Property::FrameShapes) ==
                Value(NameList{"square", "circle", "square"}));
    }

    void aRuleTakesAListOfKinds()
    {
        Desk desk(
            game("'kinds': [{'name': 'ship', 'rules': [{'on': 'touch', 'with': 'asteroid', 'do': [{'bounce': 1}]}]}]"),
            Place::Panel::Kinds);
        chooseIn(desk, "Rule 1", "a rock", {"One More", "a wall"});
        QVERIFY(desk["Rule 1"].accessibleDescription().startsWith("When it touches a rock or a wall:"));
        chooseIn(desk, "Rule 1", "a rock", {"Remove"});
        QVERIFY(desk.project().kinds[0]->rules[0].values.value(Property::With) == Value("wall"));
    }

    void renamingAndDeletingReachEveryPlaceThatNamesAKind()
    {
        const auto naming = [](const QByteArray &name) {
            QByteArray root = "'arrival': {'kind': 'K'}, 'kinds': [{'name': 'K'}, {'name': 'ship', 'gun': 'K'}],"
                              "'rules': [{'on': 'start', 'do': [{'remove': ['K', 'wall']}]}]";
            return game(
                root.replace('K', name), "{'kind': 'saucer', 'gun': '" + name + "'}",
                QByteArray("'overrides': {'kinds': {'K': {'size': 3}, 'wall': {'seek': {'target': 'K', 'thrust': 1}}}}")
                    .replace('K', name));
        };
        Project project = naming("dart");
        const Kind dart = project.kinds[0]->id;
        renameTopic(project, dart, "arrow");
        QCOMPARE(writeProject(project), writeProject(naming("arrow")));
        deleteTopic(project, dart);
        QVERIFY(writeProject(project).find("arrow") == std::string::npos &&
                readProject(writeProject(project)).isValid());
        QVERIFY(project.rules.at(0).effects.at(0).values.value(Property::Remove) == Value("wall"));
    }
};

SW_TEST(AnyPropertyTest)

} // namespace
} // namespace sw

#include "AnyPropertyTest.moc"
