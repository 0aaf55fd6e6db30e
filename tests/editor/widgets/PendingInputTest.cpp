#include "editor/sentences/SentenceView.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QLineEdit>
#include <QScopeGuard>

namespace sw {
namespace {

/// The game's rules are showing. The first adds 40 to the score, and the second ends the game.
struct TwoRules : Desk {
    TwoRules()
        : Desk(game(
              "'rules': [{'on': 'start', 'do': [{'add': 'score', 'by': 40}]}, {'on': 'start', 'do': [{'end': 'win'}]}]"))
    {
        editor.reveal({.panel = Place::Panel::Kinds, .topic = LevelId::None});
        settleLayouts();
    }

    SentenceView &rule() const { return named<SentenceView>(editor, "Rule 1"); }
    QPointF spotOf(const QString &word) const
    {
        const Sentence &parts = rule().sentence();
        return rule().boxOf(std::ranges::find(parts, word, &Part::text) - parts.begin()).center();
    }
    bool hasOnlyTheSecondRule() const { return project().rules == Rules{document.original().rules[1]}; }
};

class PendingInputTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDoubleClickOnAMenusEntryDoesNotReachWhatLayUnderTheMenu()
    {
        const TwoRules desk;
        QMenu menu(&desk.rule());
        menu.addAction("Sun");
        menu.popup(desk.window.mapToGlobal(QPoint(300, 300)));
        click(menu, menu.rect().center());
        QVERIFY(!QApplication::activePopupWidget());
        const QPointF spot = desk.spotOf("40");
        QMouseEvent second(QEvent::MouseButtonDblClick, spot, desk.rule().mapToGlobal(spot), Qt::LeftButton,
                           Qt::LeftButton, {});
        QApplication::sendEvent(&desk.rule(), &second);
        QMouseEvent end(QEvent::MouseButtonRelease, spot, second.globalPosition(), Qt::LeftButton, {}, {});
        QApplication::sendEvent(&desk.rule(), &end);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void theSecondClickOfADoubleClickLeavesOpenTheMenuThatTheFirstOpened()
    {
        const int usual = QApplication::doubleClickInterval();
        const auto restore = qScopeGuard([usual] { QApplication::setDoubleClickInterval(usual); });
        const TwoRules desk;
        for (const int interval : {1'000'000, 0}) {
            QApplication::setDoubleClickInterval(interval);
            const QPoint pointer(100, 100);
            QCursor::setPos(desk.window.mapToGlobal(pointer));
            popUp(desk.editor.window(), pointer + QPoint(40, 40), [](QMenu &menu) { menu.addAction("Sun"); });
            QWidget &menu = *QApplication::activePopupWidget();
            press(menu, menu.mapFromGlobal(QCursor::pos()));
            QWidget *stillOpen = QApplication::activePopupWidget();
            QCOMPARE(stillOpen != nullptr, interval > 0);
            if (stillOpen)
                stillOpen->close();
        }
    }

    void aRulesMenuClosesWhenAShortcutDeletesTheRule()
    {
        const TwoRules desk;
        click(desk.rule(), desk.spotOf("score"));
        QVERIFY(QApplication::activePopupWidget());
        tap(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(desk.hasOnlyTheSecondRule());
    }

    void aNumberThatIsBeingTypedIsEnteredBeforeAShortcutRuns()
    {
        const TwoRules desk;
        click(desk.rule(), desk.spotOf("40"));
        QTest::keyClicks(QApplication::focusWidget(), "55");
        tap(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(desk["Rule 1"].accessibleDescription().contains("55"));
        QVERIFY(desk["Rule 2"].accessibleDescription().contains("55"));
    }

    void aNumberThatIsPressedDoesNotSlideOnceItsRuleHasGone()
    {
        const TwoRules desk;
        const QPointF spot = desk.spotOf("40");
        press(desk.rule(), spot);
        tap(Qt::Key_Delete, Qt::ControlModifier);
        moveTo(desk.rule(), spot + QPointF(40, 0));
        release(desk.rule(), spot + QPointF(40, 0));
        QVERIFY(desk.hasOnlyTheSecondRule());
    }

    void aMenuAndItsTypedTextEndWithAnUndo()
    {
        TwoRules desk;
        desk.document.edit({}, {}, [](Project &project) { std::swap(project.rules[0], project.rules[1]); });
        desk.document.edit({}, {}, [](Project &project) { std::swap(project.rules[0], project.rules[1]); });
        settleLayouts();
        click(desk.rule(), desk.spotOf("40"));
        QTest::keyClicks(QApplication::focusWidget(), "55");
        desk.document.undo();
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(desk.steps() == 1 && desk.document.history().canRedo());
    }

    void aMenuClosesWhenTheEditorTurnsToSomethingElse()
    {
        TwoRules desk;
        click(desk["Move, copy or delete the rule"]);
        QVERIFY(QApplication::activePopupWidget());
        desk.editor.reveal({.panel = Place::Panel::Kinds, .topic = Kind::Ship});
        QVERIFY(!QApplication::activePopupWidget());
    }

    void typedTextGoesToItsOwnLevelWhenAButtonTurnsToAnother()
    {
        const Desk desk(squareShip(), Place::Panel::Levels);
        desk["Hint"].setFocus();
        QTest::keyClicks(&desk["Hint"], "Fly");
        click(desk["Add Level"]);
        tap(Qt::Key_Return);
        QCOMPARE(desk.project().levels.at(0)->hint, "Fly");
        QCOMPARE(desk.project().levels.at(1)->hint, "");
    }
};

SW_TEST(PendingInputTest)

} // namespace
} // namespace sw

#include "PendingInputTest.moc"
