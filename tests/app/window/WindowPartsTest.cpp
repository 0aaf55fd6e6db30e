#include "app/window/Language.h"
#include "app/window/Manual.h"
#include "editor/Editor.h"
#include "editor/levels/LevelView.h"
#include "editor/widgets/WarningBar.h"
#include "engine/formats/Screenshot.h"
#include "engine/qt/QtPainting.h"
#include "tests/app/Studio.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QScrollBar>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>

namespace sw {
namespace {

class WindowPartsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }
    void cleanup() { chooseLanguage("en"); }

    void theToolbarCallsAGameByItsName()
    {
        Studio studio(preset("studio"));
        const QToolButton &button = named<QToolButton>(*studio.window.findChild<QToolBar *>(), "Asteroids");
        studio.window.files().open("preset:lander");
        QCOMPARE(button.text(), "Soft Landing");
        studio.window.document().edit({}, {}, [](Project &project) { project.title.clear(); });
        QCOMPARE(button.text(), "My Game");
        studio.window.document().edit({}, {}, [](Project &project) { project.title = "Rock & Roll"; });
        QCOMPARE(button.text(), "Rock && Roll"); // The two ampersands show as one.
    }

    void theLevelsTabAndDangerousNeverShowTogether()
    {
        Studio studio(preset("campaign"));
        studio.window.player().choose(GameId::Dangerous);
        studio.panel(Place::Panel::Levels);
        QVERIFY(studio.window.player().current() == GameId::Asteroids && studio.window.gameArea().showsLevel());
        studio.choose("Dangerous");
        QVERIFY(studio.window.player().current() == GameId::Dangerous && !studio.window.gameArea().showsLevel());
        QCOMPARE(studio.window.editor().currentIndex(), static_cast<int>(Place::Panel::Shapes));
    }

    void aPresetsLevelHasOneNameInRussian()
    {
        chooseLanguage("ru");
        Studio studio(preset("campaign"));
        studio.panel(Place::Panel::Levels);
        const QString name =
            named<QLineEdit>(studio.window, QCoreApplication::translate("sw::LevelForm", "Level name")).text();
        const auto &list = named<QListWidget>(studio.window, QCoreApplication::translate("sw::LevelList", "Levels"));
        QCOMPARE(list.item(0)->text(), "1. " + name);
        QVERIFY(name.toStdString() != studio.project().levels[0]->name && !studio.isModified());
    }

    void theEditorWarnsOfALevelAsCheckDoes()
    {
        Studio studio(game("'title': 'a'", "{'kind': 'ship', 'position': [900, 0]}"));
        studio.panel(Place::Panel::Levels);
        QTRY_VERIFY(
            studio.window.findChild<WarningBar *>()->warnings().join(u' ').contains("starts outside the field"));
    }

    void aScreenshotIsThePictureInTheWindowWithWhatARuleSays()
    {
        Console console(game("'rules': [{'on': 'start', 'do': [{'say': 'Hello'}]}]", "{'kind': 'ship'}"));
        console.stage.startGame(console.player.context().project().firstLevel());
        console.run(10);
        QImage window(1024, 768, QImage::Format_RGB32);
        console.frame.pixels = pixelsOf(window);
        console.player.setPreference(&Preferences::afterglow, false);
        console.player.paint(console.frame);
        const World &world = console.stage.session().world();
        const QRect aboveTheStatusLine(0, 0, 1024, 660);
        const auto taken = [&](Banners banners) {
            return screenshot(world, console.stage.config(), banners).copy(aboveTheStatusLine);
        };
        QVERIFY(taken(Banners::Shown) == window.copy(aboveTheStatusLine));
        const QRect said(300, 520, 400, 100);
        QVERIFY(taken(Banners::Shown).copy(said) != taken(Banners::Hidden).copy(said));
    }

    void helpOpensEveryPageOfTheManualAndFollowsItsLinks()
    {
        Studio studio;
        studio.choose("Manual");
        const Manual &manual = *studio.window.findChild<Manual *>();
        const auto &contents = named<QListWidget>(manual, "Contents");
        auto &page = named<QTextBrowser>(manual, "Page");
        QCOMPARE(contents.count(), QDir(SOURCE_FOLDER "/docs").entryList({"*.md"}).size());
        Q_EMIT page.anchorClicked(QUrl("designing.md#levels"));
        QCOMPARE(contents.currentItem()->text(), "A game of your own");
        QCOMPARE(page.textCursor().block().text(), "Levels");
        QVERIFY(page.verticalScrollBar()->value() > 0);
        auto &search = named<QLineEdit>(manual, "Search the manual");
        search.setText("hyperspace");
        Q_EMIT search.returnPressed();
        QCOMPARE(page.textCursor().selectedText().toLower(), "hyperspace");
    }

    void noPanelRepeatsTheNameOfAMenu()
    {
        Studio studio;
        for (const QAction *menu : studio.window.menuBar()->actions()) {
            for (const QToolButton *button : studio.window.findChildren<QToolButton *>())
                QVERIFY2(!button->menu() || button->text() != menu->iconText(), qPrintable(button->text()));
        }
    }
};

SW_TEST(WindowPartsTest)

} // namespace
} // namespace sw

#include "WindowPartsTest.moc"
