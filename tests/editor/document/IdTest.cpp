#include "editor/document/Edits.h"
#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Project oneOfEach(const QByteArray &name)
{
    return game("'counters': [{'name': '" + name + "s'}], 'kinds': [{'name': '" + name +
                    "'}], 'rules': [{'on': 'start', 'do': [{'add': '" + name + "s', 'by': 7}]}]",
                "{'kind': '" + name + "'}");
}

std::array<std::uint32_t, 5> unusedIdsOf(const Project &project)
{
    return {static_cast<std::uint32_t>(project.unusedShapeId()), static_cast<std::uint32_t>(project.unusedLevelId()),
            static_cast<std::uint32_t>(project.unusedKindId()), static_cast<std::uint32_t>(project.unusedCounterId()),
            static_cast<std::uint32_t>(project.unusedRuleId())};
}

class IdTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNewCounterAndKindHaveNothingOfThoseDeletedDuringAPause()
    {
        Desk desk(oneOfEach("can"), Place::Panel::Kinds);
        Flight flight(desk.project());
        flight.run(2);
        QVERIFY(flight.counter("cans") == 7 && flight.count("can") == 1);

        desk.document.edit({}, {}, [](Project &project) {
            deleteTopic(project, project.counters[0].id);
            deleteTopic(project, project.kinds[0]->id);
        });
        desk.document.edit({}, {}, [](Project &project) { counterTemplates().front().make(project); });
        choose(desk["New"], "Blank Kind");
        flight.edit([&desk](Project &project) { project = desk.project(); });
        flight.run(1);
        QCOMPARE(flight.counter("fuel"), 100);
        QCOMPARE(flight.count("thing"), 0);
    }

    void noIdIsFreedByADeletionOrAnUndo()
    {
        Document document(oneOfEach("can"));
        const auto unused = unusedIdsOf(document.project());
        document.edit({}, {}, [](Project &project) { project = {}; });
        QCOMPARE(unusedIdsOf(document.project()), unused);

        document.open({});
        QVERIFY(unusedIdsOf(document.project()) != unused);
        document.edit({}, {}, [](Project &project) { project = oneOfEach("can"); });
        document.undo();
        QCOMPARE(unusedIdsOf(document.project()), unused);
        QVERIFY(document.project() == Project() && !document.isModified());
    }

    void aReloadGivesOutNoIdAgain()
    {
        Document document(oneOfEach("can"));
        const Project first = document.project();
        for (Project read : {Project(), oneOfEach("box")}) {
            keepIds(read, document.project());
            document.edit({}, {}, [&read](Project &project) { project = read; });
        }
        const Project &last = document.project();
        QVERIFY(last.kinds[0]->id != first.kinds[0]->id && last.counters[0].id != first.counters[0].id);
        QVERIFY(last.shapes[0]->id != first.shapes[0]->id && last.levels[0]->id != first.levels[0]->id);
        QVERIFY(last.rules[0].id != first.rules[0].id);
    }
};

SW_TEST(IdTest)

} // namespace
} // namespace sw

#include "IdTest.moc"
