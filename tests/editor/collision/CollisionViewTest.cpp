#include "editor/collision/BufferView.h"
#include "editor/collision/CollisionPanel.h"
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
            watch.follow(flight.world, flight.rules(), flight.tick());
            const WatchedPair &pair = watch.pair();
            held += pair.isHit ? 1 : 0;
            QCOMPARE(pair.red.kind, pair.isHit ? Kind::Bullet : Kind::Ship);
            QCOMPARE(pair.green->position, pair.isHit ? Vec(0, -300) : Vec(-100, 0));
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
            watch.follow(flight.world, flight.rules(), flight.tick());
            shown.insert(watch.pair().green->id);
        }
        QCOMPARE(shown.size(), 1);
    }

    void theViewShowsThePixelsThatDecidedAHit()
    {
        Flight flight(squareShip({shipAt({0, 0}), squareAt({14, 3}, 10)}));
        PairWatch watch;
        watch.follow(flight.world, flight.rules(), flight.tick());
        BufferView view;
        view.resize(200, 200);
        const Verdicts verdicts = view.showPair(watch.pair(), flight.rules());
        // The ship covers -8 to 8 on both axes, and the rock 4 to 24 by -7 to 13. Touched pixels count too.
        QCOMPARE(verdicts.sharedPixels, 6 * 16);
        QVERIFY(verdicts.circles && verdicts.outlines);
        const QImage image = view.grab().toImage();
        for (const QRgb colour : {0xffffffff, 0xffc82828, 0xff1e9a3a})
            QVERIFY(countPixels(image, colour) > 500);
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
