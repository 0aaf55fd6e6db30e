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
        const auto withoutQt = [](const char *folder, const QString &layers) {
            QTest::newRow(folder) << R"(<(?!thread|mutex|chrono|ctime|fstream|iostream|cstdio|random)[a-z_]+>|<glm/|)"
                                     "\"engine/(" +
                                         layers + ")/";
        };
        const QString content = "math|text|content";
        const QString games = content + "|collision|arcade|recording|dangerous";
        withoutQt("engine/math", "math");
        withoutQt("engine/text", "math|text");
        withoutQt("engine/content", content);
        withoutQt("engine/collision", content + "|collision");
        withoutQt("engine/arcade", content + "|collision|arcade");
        withoutQt("engine/playtest", content + "|collision|arcade|recording|playtest");
        withoutQt("engine/recording", games);
        withoutQt("engine/dangerous", content + "|dangerous");
        withoutQt("engine/render", games + "|render");
        withoutQt("engine/audio", content + "|collision|arcade|dangerous|audio");
        withoutQt("engine/json", games + "|json");
        withoutQt("engine/player", games + "|render|audio|json|playtest|player");
        QTest::newRow("app/web/module") << "<[a-z_]+>|\"app/web/module/|\"engine/(?!qt|formats)";
        QTest::newRow("engine/qt") << "<|\"engine/(?!formats|json|player)";
        QTest::newRow("engine/formats") << "<|\"engine/(?!player)";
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

    void theEngineNamesTheBuiltInKindsOnlyWhereTheyAreDefinedUpgradedOrFrozen()
    {
        const QRegularExpression name(R"(\bKind::(Ship|Asteroid|Bullet|Saucer|Wall|SmallSaucer|SaucerBullet)\b)");
        const QRegularExpression allowed("/(content/BuiltInKinds|json/upgrade/|arcade/revisions/)");
        int naming = 0;
        for (QDirIterator files(SOURCE_FOLDER "/engine", {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            if (QString::fromUtf8(file.readAll()).contains(name)) {
                QVERIFY2(file.fileName().contains(allowed), qPrintable(file.fileName()));
                ++naming;
            }
        }
        QVERIFY(naming > 0);
    }

    // The linker would silently use one type's code for both, though only in a build that inlines nothing.
    void noTwoHeadersDefineTheSameType()
    {
        const QRegularExpression innerNamespace(R"(^namespace (sw::)?(?!sw\b)\w+ \{.*?^\} // namespace)",
                                                QRegularExpression::MultilineOption |
                                                    QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpression definition(R"(^(?:struct|class) (\w+)(?: [:{].*)?$)",
                                            QRegularExpression::MultilineOption);
        QMap<QString, QString> homes;
        for (const char *folder : {"/app", "/editor", "/engine"}) {
            for (QDirIterator files(QString(SOURCE_FOLDER) + folder, {"*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString text = QString::fromUtf8(file.readAll()).remove(innerNamespace);
                for (const QRegularExpressionMatch &match : definition.globalMatch(text)) {
                    const QString name = match.captured(1);
                    QVERIFY2(!homes.contains(name), qPrintable(name + ": " + homes[name] + ", " + file.fileName()));
                    homes[name] = file.fileName();
                }
            }
        }
        QVERIFY(homes.contains("World"));
    }
};

SW_TEST(LayersTest)

} // namespace
} // namespace sw

#include "LayersTest.moc"
