#include "engine/formats/Export.h"

#include "engine/formats/Files.h"
#include "engine/formats/Snippets.h"
#include "engine/formats/json/Schema.h"
#include "engine/formats/web/PageWriter.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

const Project dart = readProject("[[0, -1], [0.7, 1], [-0.7, 1]]").project;

class ExportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // This program is linked without the page's parts, as is a studio that was built without the packages.
    void withoutItsPlayerAPageIsRefusedWithWhatToInstall()
    {
        const WrittenPage page = writePage({}, GameId::Asteroids);
        QVERIFY(page.bytes.isEmpty() && page.refusal.contains("wasi-libc"));
    }

    void codeIsScaledAndTurned()
    {
        QCOMPARE(snippetOf(*dart.shapes[0], Dialect::JavaScript, 3, Nose::Up), "[[0, -3], [2.1, 3], [-2.1, 3]]");
        QCOMPARE(snippetOf(*dart.shapes[0], Dialect::Godot, 10, Nose::Right),
                 "PackedVector2Array([Vector2(10, 0), Vector2(-10, 7), Vector2(-10, -7)])");
    }

    void aPictureHasItsSizeAndOnlyTheLines()
    {
        for (const int side : {64, 1000}) {
            const QImage image = QImage::fromData(exportAs(Format::Png, dart, side));
            QCOMPARE(image.size(), QSize(side, side));
            QCOMPARE(qAlpha(image.pixel(side / 2, side / 2)), 0);
            QVERIFY(qAlpha(image.pixel(side / 2, side * 97 / 100)) > 100);
        }
    }

    void thePublishedSchemaIsTheOneThatTheTablesGive()
    {
        Problems problems;
        QVERIFY2(loadBytes(SOURCE_FOLDER "/docs/starwright.schema.json", problems) ==
                     QByteArray::fromStdString(writeSchema()),
                 "Run: ./run schema > docs/starwright.schema.json");
    }
};

SW_TEST(ExportTest)

} // namespace
} // namespace sw

#include "ExportTest.moc"
