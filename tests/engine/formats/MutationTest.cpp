#include "engine/formats/Files.h"
#include "tests/fuzz/Exercise.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// Swaps a number for an extreme one, which mostly leaves a file readable, or puts a splinter anywhere.
QByteArray mutated(QByteArray bytes, Random &random)
{
    static const QByteArrayList numbers{"0",    "1",     "-1",    "0.001", "1e-300", "16",
                                        "4096", "36000", "99999", "1e6",   "1e308"};
    static const QByteArrayList splinters{"",   "0", "-",  "1e999", "null", "[]",  "{}",
                                          "\"", ",", "\\", "<",     "\n",   "\xff"};
    const auto pick = [&random](const QByteArrayList &list) {
        return list[random.integer(0, static_cast<int>(list.size()) - 1)];
    };
    for (int changes = random.integer(1, 3); changes > 0; --changes) {
        const int place = random.integer(0, static_cast<int>(bytes.size()) - 4);
        static const QRegularExpression number("-?[0-9][0-9.]*");
        const QRegularExpressionMatch match = number.match(QString::fromLatin1(bytes), place);
        if (random.chance(0.8) && match.hasMatch()) {
            bytes.replace(match.capturedStart(), match.capturedLength(), pick(numbers));
        } else {
            const int span = random.integer(0, 3);
            bytes.replace(place, span, pick(splinters));
        }
    }
    return bytes;
}

class MutationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMutatedFileIsRefusedOrPlays_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *file :
             {"project/everything.json", "project/list.json", "project/rules.json", "replay/two-players.json",
              "replay/short.json", "replay/voyage.json", "svg/everything.svg", "svg/touching.svg", "svg/cutting.svg",
              "obj/everything.obj", "obj/edges.obj", "txt/everything.txt", "txt/table.txt"})
            QTest::newRow(file) << QString(SOURCE_FOLDER "/tests/fuzz/seeds/") + file;
        QTest::newRow("campaign") << ":/presets/campaign.json";
    }

    void aMutatedFileIsRefusedOrPlays()
    {
        QFETCH(QString, path);
        Problems problems;
        const QByteArray whole = loadBytes(path, problems).value();
        const auto exercise = [&path](const QByteArray &bytes) {
            return path.contains("seeds/replay") ? exerciseReplay(bytes) : exerciseProject(bytes, *formatOf(path));
        };
        QVERIFY(exercise(whole).accepted);
        Random random;
        int accepted = 0;
        constexpr int rounds = 200;
        for (int round = 0; round < rounds; ++round) {
            const QByteArray bytes = mutated(whole, random);
            const Exercised outcome = exercise(bytes);
            QVERIFY2(outcome.fault.isEmpty(), outcome.fault.toUtf8() + '\n' + bytes);
            accepted += outcome.accepted ? 1 : 0;
        }
        QVERIFY2(accepted > rounds / 20 && accepted < rounds, QByteArray::number(accepted));
    }
};

SW_TEST(MutationTest)

} // namespace
} // namespace sw

#include "MutationTest.moc"
