#include "tests/support/Test.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sw {
namespace {

class LayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachFolderIncludesOnlyWhatItMayUse_data()
    {
        QTest::addColumn<QString>("allowed");
        const QString plain = R"(<(?!thread|mutex|chrono|ctime|fstream|iostream|cstdio|random)[a-z_]+>|<glm/|)";
        QTest::newRow("engine/math") << plain + "\"engine/math/";
        QTest::newRow("engine/content") << plain + "\"engine/(math|content)/";
        QTest::newRow("engine/collision") << plain + "\"engine/(math|content|collision)/";
        QTest::newRow("engine/asteroids") << plain + "\"engine/(math|content|collision|asteroids)/";
        QTest::newRow("engine/dangerous") << plain + "\"engine/(math|content|dangerous)/";
        QTest::newRow("engine/formats/json") << plain + "\"engine/(math|content|collision|asteroids|formats/json)/";
        QTest::newRow("engine/formats") << "<|\"engine/(?!render|audio)";
        QTest::newRow("engine/render") << "<|\"engine/(?!audio)";
        QTest::newRow("engine/audio") << "<|\"engine/(?!render|formats)";
        QTest::newRow("editor") << "<|\"(engine|editor)/";
    }

    // Link targets catch a call across the layers, but not the use of a header alone.
    void eachFolderIncludesOnlyWhatItMayUse()
    {
        QFETCH(QString, allowed);
        const QRegularExpression stray("^#include (?!" + allowed + ").*", QRegularExpression::MultilineOption);
        QDirIterator files(QString(SOURCE_FOLDER) + u'/' + QTest::currentDataTag(), {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString line = stray.match(QString::fromUtf8(file.readAll())).captured();
            QVERIFY2(line.isEmpty(), qPrintable(file.fileName() + ": " + line));
        }
    }
};

SW_TEST(LayersTest)

} // namespace
} // namespace sw

#include "LayersTest.moc"
