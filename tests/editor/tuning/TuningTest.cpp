#include "editor/document/ConfigOf.h"
#include "editor/tuning/DragPlot.h"
#include "editor/tuning/SettingRow.h"
#include "editor/tuning/TuningPanel.h"
#include "editor/widgets/NumberField.h"
#include "engine/audio/Voice.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QScopeGuard>
#include <QSlider>
#include <QTabBar>

namespace sw {
namespace {

QStringList shownSettings(const Desk &desk)
{
    QStringList keys;
    for (const SettingRow *row : desk.editor.findChildren<SettingRow *>()) {
        if (row->isVisible())
            keys += row->objectName();
    }
    return keys;
}

class TuningTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itOpensOnEightControlsAndASearchFindsTheRest()
    {
        Desk desk(squareShip(), Place::Panel::Tuning);
        QCOMPARE(shownSettings(desk).size(), 8);
        desk.editor.currentWidget()->findChild<QTabBar *>()->setCurrentIndex(1);
        QCOMPARE(shownSettings(desk).size(), std::ssize(settingTable) + 5 * std::ssize(soundTable));
        typeInto(desk["Search the settings"], "EXPLODING hyper");
        QCOMPARE(shownSettings(desk), QStringList{"hyperspace.risk"});
    }

    void aPlayerThatRulesSteerIsOfferedNoSettingsOfAShip()
    {
        const Desk desk(game("'kinds': [{'name': 'cat', 'control': 'rules'}]", "{'kind': 'cat'}"),
                        Place::Panel::Tuning);
        QCOMPARE(shownSettings(desk), (QStringList{"game.difficulty", "collision.rockBounce"}));
        QVERIFY(!desk.editor.findChild<DragPlot *>()->isVisible());
    }

    void aSliderActsAsItMovesAndIsOneStepThatResetUndoes()
    {
        Desk desk(squareShip(), Place::Panel::Tuning);
        auto &slider = named<QSlider>(desk.editor, "Drag");
        press(slider, slider.rect().center());
        moveTo(slider, {slider.width() - 1.0, 5});
        QCOMPARE(configOf(desk.document).forLevel(LevelId{1}).traitsOf(Kind::Ship)[Property::Drag], 1.05);
        release(slider, {slider.width() - 1.0, 5});
        QCOMPARE(desk.steps(), 1);
        click(named(*slider.parentWidget(), "Reset"));
        QVERIFY(desk.project() == desk.document.original());
    }

    void aLevelOverridesASettingAlone()
    {
        Desk desk(squareShip(), Place::Panel::Tuning);
        pick(desk["Applies to"], "Only in: scene");
        typeInto(named<NumberField>(desk.editor, "Thrust"), "900");
        QCOMPARE(configOf(desk.document).forLevel(LevelId{1}).number("ship.thrust"), 900);
        QCOMPARE(desk.project().settings.number("ship.thrust"), 360);
    }

    void thePlotShowsWhatTheShipReallyDoes()
    {
        Flight flight(squareShip());
        const DragProfile profile(flight.config());
        QCOMPARE(profile.halfLife, 70.0 / 60);
        flight.run(DragProfile::thrustTicks, {.thrust = true});
        flight.run(DragProfile::coastTicks);
        QCOMPARE(profile.speeds.back(), length(flight.world.ship()->velocity));
    }

    void aColourShowsWhileItIsTriedBesideTheGameAndEscTakesItBack()
    {
        Desk desk(squareShip(), Place::Panel::Tuning);
        typeInto(desk["Search the settings"], "Color background");
        for (const bool keeps : {false, true}) {
            click(desk["Background"]);
            QWidget &picker = *QApplication::activePopupWidget();
            QVERIFY(!picker.geometry().intersects({desk.canvas().mapToGlobal(QPoint()), desk.canvas().size()}));
            drag(named(picker, "Shades"), {10, 10}, {160, 65});
            QCOMPARE(desk.project().settings.colour("colours.background"), 0xff0000ff);
            QTest::keyClick(&picker, keeps ? Qt::Key_Return : Qt::Key_Escape);
            QVERIFY(!QApplication::activePopupWidget());
            QCOMPARE(desk.project() != desk.document.original(), keeps);
        }
        QCOMPARE(desk.steps(), 1);
    }

    void eachSoundHasAPlayButton()
    {
        Desk desk(squareShip(), Place::Panel::Tuning);
        double pitch = 0;
        connect(&desk.editor, &Editor::soundRequested, [&pitch](const Patch &patch) { pitch = patch.pitch; });
        typeInto(desk["Search the settings"], "heartbeat");
        click(desk["Play this sound"]);
        QCOMPARE(pitch, 82);
    }

    void fieldsTakeACommaOrAPointInAnyLocale()
    {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale(QLocale::English)); });
        for (const auto language : {QLocale::English, QLocale::German, QLocale::Russian}) {
            QLocale::setDefault(QLocale(language));
            for (const char *text : {"0,25", "0.25", " .25 ", "2.5e-1"})
                QCOMPARE(parseNumber(text, {0, 1}, false).value, 0.25);
            QCOMPARE(parseNumber(shownNumber(1234.5), {0, 1e4}, false).value, 1234.5);
        }
    }

    void aRefusedNumberSaysWhy()
    {
        QVERIFY(parseNumber("fast", {0, 1}, false).refusal.contains("not a number"));
        QVERIFY(parseNumber("nan", {0, 1}, false).refusal.contains("not a number"));
        QVERIFY(parseNumber("2", {0, 1}, false).refusal.contains("from 0 to 1"));
        QVERIFY(parseNumber("0.5", {0, 1}, true).refusal.contains("whole"));
        QVERIFY(parseNumber("1,500", {0, 2000}, false).refusal.contains("1.5 or 1500"));
    }

    void theFeelOfDangerousHasEachOfItsSettingsOnceUnderAHeading()
    {
        Document document;
        TuningPanel panel(document);
        panel.setGame(GameId::Dangerous);
        showAndActivate(panel);
        std::multiset<std::size_t> shown;
        for (const SettingRow *setting : panel.findChildren<SettingRow *>()) {
            if (setting->isVisible())
                shown.insert(setting->index());
        }
        for (std::size_t i = 0; i < settingTable.size(); ++i)
            QCOMPARE(shown.count(i), isForDangerous(SettingKey(i)) ? 1U : 0U);
        QCOMPARE(std::ranges::count_if(panel.findChildren<QLabel *>(),
                                       [](const QLabel *label) { return label->isVisible() && label->font().bold(); }),
                 6);
    }
};

SW_TEST(TuningTest)

} // namespace
} // namespace sw

#include "TuningTest.moc"
