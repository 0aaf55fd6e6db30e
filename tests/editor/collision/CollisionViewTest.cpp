#include "editor/collision/BufferView.h"
#include "editor/collision/CollisionPanel.h"
#include "editor/collision/Sandbox.h"
#include "editor/collision/SandboxCanvas.h"
#include "engine/collision/NarrowPhase.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

int countPixels(const QImage &image, QRgb colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == colour ? 1 : 0;
    }
    return count;
}

class CollisionViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHitIsHeldForASecondBetweenViewsOfTheNearestRock()
    {
        Flight flight(scene({shipAt({0, 0}), squareAt({300, 0}, 10), squareAt({-100, 0}, 10), squareAt({0, -300}, 5),
                             bulletAt({0, -200}, {0, -600})}));
        PairWatch watch;
        int held = 0;
        for (int tick = 0; tick < 200; ++tick) {
            watch.follow(flight.world, flight.config(), flight.tick());
            const WatchedPair &pair = watch.pair();
            held += pair.isHit() ? 1 : 0;
            QCOMPARE(pair.red.kind, pair.isHit() ? Kind::Bullet : Kind::Ship);
            QCOMPARE(pair.green->position, pair.isHit() ? Vec(0, -300) : Vec(-100, 0));
        }
        QCOMPARE(held, 60);
    }

    void twoRocksAboutAsNearDoNotMakeItFlicker()
    {
        std::vector bodies{shipAt({0, 0}), squareAt({100, 0}, 10), squareAt({-100, 0}, 10)};
        bodies[1].spin = 700;
        bodies[2].spin = 500;
        Flight flight(scene(bodies));
        PairWatch watch;
        std::set<BodyId> shown;
        for (int tick = 0; tick < 300; ++tick) {
            watch.follow(flight.world, flight.config(), flight.tick());
            shown.insert(watch.pair().green->id);
        }
        QCOMPARE(shown.size(), 1);
    }

    void theViewShowsThePixelsThatDecidedAHit()
    {
        Flight flight(squareShip({shipAt({0, 0}), squareAt({14, 3}, 10)}));
        PairWatch watch;
        watch.follow(flight.world, flight.config(), flight.tick());
        BufferView view;
        view.resize(200, 200);
        view.showPair(watch.pair(), flight.config(), brightColours);
        Buffer buffer;
        const Verdicts verdicts = Verdicts::of(Closeup(watch.pair(), flight.config()).specimen, buffer);
        QCOMPARE(countPixels(view.bufferImage(), trueColours.both), 6 * 16);
        // The ship covers -8 to 8 on both axes, and the rock 4 to 24 by -7 to 13. Touched pixels count too.
        QCOMPARE(verdicts.sharedPixels, 6 * 16);
        QVERIFY(verdicts.circles && verdicts.outlines);
        const QImage image = view.grab().toImage();
        for (const QRgb colour : {brightColours.both, brightColours.red, brightColours.green})
            QVERIFY(countPixels(image, colour) > 500);
    }

    void aNearMissIsReportedOnceAsItBegins()
    {
        // The ship's circle reaches 11.3 and the rock's 14.1, so a pass 22 to the side is inside them and 4 clear.
        Flight flight(squareShip({shipAt({0, 0}), squareAt({22, -100}, 10, {0, 120})}));
        PairWatch watch;
        std::vector<WatchedPair> contacts;
        for (int tick = 0; tick < 100; ++tick)
            std::ranges::copy(watch.follow(flight.world, flight.config(), flight.tick()), std::back_inserter(contacts));
        QCOMPARE(contacts.size(), 1);
        QCOMPARE(contacts[0].type, WatchedPair::Type::NearMiss);
        QCOMPARE(contacts[0].tick, 44);
    }

    void aFastHitShowsItsMoveAndWhereTheOutlinesMet()
    {
        Flight flight(scene({shipAt({0, 300}), squareAt({0, 0}, 5), bulletAt({-26, 0}, {2400, 0})}));
        PairWatch watch;
        watch.follow(flight.world, flight.config(), flight.tick());
        const Specimen specimen = Closeup(watch.pair(), flight.config()).specimen;
        SW_NEAR(specimen.sweep->from.x, -26, 1e-9);
        SW_NEAR(specimen.sweep->to.x, 14, 1e-9);
        SW_NEAR(length(NarrowPhase().crossingPoints(specimen.red, specimen.green, 0.05, 9).at(0) - Vec(-5, 0)), 0,
                1e-6);
    }

    void theWholeFieldShowsBothSidesAndTheirOverlap()
    {
        const Flight flight(squareShip({shipAt({0, 0}), squareAt({14, 3}, 10)}));
        const QImage image = fieldImage(flight.world, flight.config(), orangeAndBlue);
        QCOMPARE(countPixels(image, orangeAndBlue.both), 6 * 17);
        QCOMPARE(countPixels(image, orangeAndBlue.red), 18 * 18 - 6 * 17);
    }

    void theSandboxsExamplesShowWhatTheySayAndItsShapesAreDragged()
    {
        Document document;
        Sandbox sandbox(nullptr, document);
        showAndActivate(sandbox);
        auto &canvas = named<SandboxCanvas>(sandbox, "Sandbox canvas");
        Buffer buffer;
        const auto verdicts = [&] { return Verdicts::of(canvas.specimen(), buffer); };
        QVERIFY(verdicts().circles && verdicts().sharedPixels == 0 && !verdicts().outlines);
        drag(canvas, toPoint(canvas.toPixels()(canvas.pieces[0].position)),
             toPoint(canvas.toPixels()(canvas.pieces[1].position)));
        QVERIFY(verdicts().outlines);

        click(named(sandbox, "Containment"));
        QVERIFY(verdicts().outlines &&
                NarrowPhase().crossingPoints(canvas.specimen().red, canvas.specimen().green, 0, 1).empty());
        click(named(sandbox, "Tunnelling"));
        QVERIFY(!verdicts().circles && canvas.sweptContact());
        canvas.pieces[0].position += canvas.travel;
        QVERIFY(!verdicts().circles);
    }

    void theMethodIsSwitchedInThePanel()
    {
        Document document(squareShip());
        CollisionPanel panel(document);
        showAndActivate(panel);
        panel.restart(Flight(document.project()).world);
        click(named(panel, "Circle"));
        QCOMPARE(document.project().settings.choice<Method>("collision.method"), Method::Circle);
        document.undo();
        QVERIFY(named<QAbstractButton>(panel, "Pixel").isChecked());
    }
};

SW_TEST(CollisionViewTest)

} // namespace
} // namespace sw

#include "CollisionViewTest.moc"
