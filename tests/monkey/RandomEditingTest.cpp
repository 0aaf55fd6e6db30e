#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/qt/QtText.h"
#include "tests/monkey/Monkey.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

constexpr int actionsInARun = 1000;

class RandomEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void interruptedEditingKeepsTheProjectValidAndCanAllBeUndone_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<int>("seed");
        // Some seeds build a heap of solid bodies, whose games take many minutes under the sanitizers. These do not.
        for (const auto &[name, seed] : {std::pair("campaign", 8), {"lander", 6}, {"nothing", 207}})
            QTest::newRow(name) << name << seed;
    }

    void interruptedEditingKeepsTheProjectValidAndCanAllBeUndone()
    {
        QFETCH(QString, start);
        QFETCH(int, seed);
        Filed studio;
        QVERIFY(studio.window.files().open(
            studio.write("start.json", writeProject(start == "nothing" ? Project() : preset(start)))));
        Document &document = studio.window.document();
        const std::string first = writeProject(studio.project());
        Monkey monkey(studio, static_cast<std::uint64_t>(seed) +
                                  100ULL * static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED")));
        for (int i = 0; i < actionsInARun && !QTest::currentTestFailed(); ++i) {
            const int before = document.history().index();
            studio.window.setUpdatesEnabled(i % 10 == 0); // Painting is most of the time.
            monkey.act();
            const Problems problems = validate(studio.project());
            QVERIFY2(!hasErrors(problems), qPrintable(describe(problems, QString("action %1").arg(i)).join(u'\n')));
            QVERIFY(!document.isInGesture());
            if (document.history().index() > before && i % 10 == 0)
                QCOMPARE(writeProject(readProject(writeProject(studio.project())).project),
                         writeProject(studio.project()));
        }
        QCOMPARE(monkey.interruptions().size(), 9U);

        document.finishDraft();
        document.setDiscardedDraft({});
        const std::string last = writeProject(studio.project());
        const int steps = document.history().index();
        QVERIFY2(steps > actionsInARun / 10, qPrintable(QString::number(steps)));
        for (int i = 0; i < steps; ++i)
            document.undo();
        QCOMPARE(writeProject(studio.project()), first);
        for (int i = 0; i < steps; ++i)
            document.redo();
        QCOMPARE(writeProject(studio.project()), last);
    }
};

SW_TEST(RandomEditingTest)

} // namespace
} // namespace sw

#include "RandomEditingTest.moc"
