#include "app/window/Language.h"

#include "editor/Editor.h"
#include "editor/kinds/Templates.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtText.h"
#include "engine/text/PresetTexts.h"
#include "tests/app/Studio.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>
#include <QXmlStreamReader>

namespace sw {
namespace {

QStringList placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder("%[1-9n]");
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found += match.captured();
    found.sort();
    return found;
}

/// A translator that is installed before the real ones, and so is asked for whatever they lack.
class Gaps : public QTranslator
{
public:
    mutable QStringList missing;

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *, int) const override
    {
        if (*context != 'Q' && *source != '\0')
            missing += QString(context) + ": " + source;
        return {};
    }
};

class LanguageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { chooseLanguage("en"); }

    void everyTextInTheCodeIsTranslated_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("forms");
        QTest::newRow("ru") << QStringList() << 3;
        QTest::newRow("en") << QStringList("-pluralonly") << 2;
    }

    void everyTextInTheCodeIsTranslated()
    {
        QFETCH(QStringList, options);
        QFETCH(int, forms);
        const Scratch scratch;
        QVERIFY(QFile::copy(QString(SOURCE_FOLDER "/translations/starwright_%1.ts").arg(QTest::currentDataTag()),
                            scratch.path("fresh.ts")));
        QProcess lupdate;
        lupdate.setWorkingDirectory(SOURCE_FOLDER);
        lupdate.start(LUPDATE_PROGRAM, options << "-I" << "." << "app" << "editor" << "engine" << GENERATED_FOLDER
                                               << "-ts" << scratch.path("fresh.ts"));
        QVERIFY(lupdate.waitForFinished(-1) && lupdate.exitCode() == 0);

        QXmlStreamReader xml(scratch.read("fresh.ts"));
        QString source;
        int count = 0;
        while (xml.readNext() != QXmlStreamReader::Invalid) {
            if (xml.isStartElement() && xml.name() == u"source")
                source = xml.readElementText();
            if (!xml.isStartElement() || xml.name() != u"translation")
                continue;
            QVERIFY2(!xml.attributes().hasAttribute("type"),
                     qPrintable("Run ./run translations, and see to: " + source));
            QStringList texts;
            while (source.contains("%n") && xml.readNextStartElement())
                texts += xml.readElementText();
            QCOMPARE(texts.size(), source.contains("%n") ? forms : 0);
            for (const QString &text : texts.isEmpty() ? QStringList(xml.readElementText()) : texts)
                QVERIFY2(!text.isEmpty() && placeholdersIn(text) == placeholdersIn(source), qPrintable(source));
            ++count;
        }
        QVERIFY(count > 10);
    }

    void thePresetsTextsAreTranslatedAndAUsersAreNot()
    {
        applyLanguage("ru");
        for (const QString &source : presets()) {
            QVERIFY(displayName(source).front().script() == QChar::Script_Cyrillic);
            const Project project = loadProject(source).project;
            std::vector<std::string> texts{project.title == "Starwright" ? "Studio" : project.title};
            for (const Shared<Level> &level : project.levels)
                texts.insert(texts.end(), {level->name, level->hint});
            // What rules say, and the counters that show, whose names have a capital.
            const QRegularExpression shown("\"say\": \"(.*?)\"|\\{\\s*\"name\": \"([A-Z].*?)\"");
            for (const QRegularExpressionMatch &match :
                 shown.globalMatch(QString::fromStdString(writeProject(project))))
                texts.push_back(match.captured(match.lastCapturedIndex()).toStdString());
            std::erase(texts, ""); // A level need have no hint.
            for (const std::string &text : texts)
                QVERIFY2(QString::fromStdString(shownText(text)).front().script() == QChar::Script_Cyrillic,
                         text.c_str());
        }
        QCOMPARE(QString::fromStdString(shownText("Rock %n")), "Rock %n");
    }

    void pluralsMessagesAndQtsOwnTextsFollow()
    {
        const auto waves = [](int count) { return translated(Label::tr("Clear %n waves", nullptr, count)); };
        applyLanguage("en");
        QCOMPARE(waves(1), "Clear 1 wave");
        applyLanguage("ru");
        QCOMPARE((QStringList{waves(21), waves(3), waves(11)}),
                 (QStringList{"Отбейте 21 волну", "Отбейте 3 волны", "Отбейте 11 волн"}));
        QCOMPARE(describe(readProject("").problems.front()), "файл пуст");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Отмена");
    }

    void theUnitOfDragIsADivisorInRussianTooAndShowsWhole()
    {
        applyLanguage("ru");
        Studio studio(preset("studio"));
        studio.window.editor().setCurrentIndex(static_cast<int>(Place::Panel::Tuning));
        settleLayouts();
        const QList<QLabel *> labels = studio.window.findChildren<QLabel *>();
        const auto unit = std::ranges::find(labels, "делитель", &QLabel::text);
        QVERIFY(unit != labels.end() && (*unit)->width() >= (*unit)->fontMetrics().horizontalAdvance((*unit)->text()));
    }

    void theTemplatesAreTranslatedAndKeepAllTheirEffects()
    {
        const auto madeIn = [](const char *language) {
            applyLanguage(language);
            Project project;
            for (const std::vector<Template> &templates : {kindTemplates(), playerTemplates()}) {
                for (const Template &each : templates)
                    each.make(project);
            }
            return project;
        };
        // What names something that is missing is dropped, which leaves the project valid.
        const auto effectsOf = [](const Project &project) {
            std::size_t count = 0;
            forEachRule(project, [&count](const Rule &rule) { count += rule.effects.size(); });
            return count;
        };
        const Project english = madeIn("en");
        const Project russian = madeIn("ru");
        QCOMPARE(describe(readProject(writeProject(russian)).problems, "file"), QStringList());
        QCOMPARE(effectsOf(russian), effectsOf(english));
        QVERIFY(russian.findShape("монета"));
    }

    void theWindowKeepsToASmallScreenWhenF3Opens()
    {
        for (const char *language : {"en", "ru"}) {
            applyLanguage(language);
            Studio studio(preset("studio"));
            const QSize room(1276, 688); // What a window's frame leaves of 1280x720.
            studio.window.resize(room);
            settleLayouts();
            tap(Qt::Key_F3);
            settleLayouts();
            QCOMPARE(studio.window.size(), room);
        }
    }

    void theWindowKeepsItsSizeWhenItsLanguageChangesOrItsLayoutIsReset()
    {
        Studio studio(preset("studio"));
        const QSize room(1276, 688);
        studio.window.resize(room);
        settleLayouts();
        studio.window.setLanguage("ru");
        settleLayouts();
        QCOMPARE(studio.window.size(), room);
        studio.window.resetLayout();
        settleLayouts();
        QCOMPARE(studio.window.size(), room);
    }

    void pauseAndTheAutopilotStayLitWhenTheLanguageChanges()
    {
        Studio studio(preset("studio"));
        tap(Qt::Key_Return);
        tap(Qt::Key_F7);
        tap(Qt::Key_F5);
        for (const char *language : {"ru", "en"}) {
            studio.window.setLanguage(language);
            settleLayouts();
        }
        QVERIFY(studio.stage().isPaused() && named<QAbstractButton>(studio.window, "Pause").isChecked());
        QVERIFY(studio.stage().hasAutopilot() && named<QAbstractButton>(studio.window, "Autopilot").isChecked());
    }

    void theMenuChangesEveryTextAndKeepsTheWork()
    {
        Studio studio(preset("campaign"));
        tap(Qt::Key_Return);
        studio.editTheShip();
        studio.run(30);
        tap(Qt::Key_F3);
        const Project edited = studio.project();

        const int dockWidth = studio.window.editorDock().width();

        Gaps gaps;
        QCoreApplication::installTranslator(&gaps);
        studio.choose("Русский");
        QTRY_COMPARE(studio.window.menuBar()->actions().front()->text(), "&Файл");
        QCOMPARE(studio.window.menuBar()->actions().size(), 5);
        QVERIFY(studio.project() == edited && studio.isModified() && studio.window.collisionDock().isVisible());
        QCOMPARE(studio.world().tick, 30);
        QTRY_VERIFY(std::abs(studio.window.editorDock().width() - dockWidth) < 60);
        gaps.missing.clear();

        studio.window.setLanguage("ru");
        for (const GameId game : {GameId::Dangerous, GameId::Asteroids}) {
            studio.window.player().choose(game);
            for (int tab = 0; tab < 5; ++tab) {
                studio.window.editor().setCurrentIndex(tab);
                studio.run(1);
                studio.window.grab();
                QCoreApplication::processEvents();
                for (const QScrollArea *area : studio.window.findChildren<QScrollArea *>())
                    QVERIFY2(!area->horizontalScrollBar()->isVisible(), QByteArray::number(tab));
            }
        }
        QCOMPARE(gaps.missing, QStringList());
        showAndActivate(studio.window);
        tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.isModified());
    }
};

SW_TEST(LanguageTest)

} // namespace
} // namespace sw

#include "LanguageTest.moc"
