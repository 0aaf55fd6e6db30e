#include "editor/collision/BufferView.h"
#include "editor/collision/CollisionPanel.h"
#include "editor/collision/Sandbox.h"
#include "editor/collision/SandboxCanvas.h"
#include "engine/collision/NarrowPhase.h"
#include "engine/qt/QtPainting.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QLabel>
#include <QRadioButton>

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

    void aBounceOfTheShipIsShownOnceAndItsOutlinesMeet()
    {
        Flight flight(game(
            "'field': {'gravityY': 300}",
            "{'kind': 'ship'}, {'kind': 'wall', 'side': 'none', 'shape': 'box', 'size': 50, 'position': [0, 100]}"));
        PairWatch watch;
        std::vector<WatchedPair> bounces;
        for (int tick = 0; tick < 200; ++tick) {
            std::ranges::copy_if(watch.follow(flight.world, flight.config(), flight.tick()),
                                 std::back_inserter(bounces), [](const WatchedPair &pair) { return pair.isHit(); });
        }
        QCOMPARE(bounces.size(), 1U);
        QVERIFY(bounces[0].type == WatchedPair::Type::Bounce && bounces[0].red.kind == Kind::Ship);
        const Verdicts verdicts = Closeup(bounces[0]).verdicts;
        QVERIFY(verdicts.isHit(Method::Exact) && verdicts.isHit(Method::Pixel));
    }

    void twoRocksAboutAsNearDoNotMakeItFlicker()
    {
        std::vector bodies{shipAt({0, 0}), squareAt({100, 0}, 10), squareAt({-100, 0}, 10)};
        bodies[1].values.set(Property::Spin, 700.0);
        bodies[2].values.set(Property::Spin, 500.0);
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
        // The ship covers -8 to 8 on both axes. The rock's left side, from -6.6 to 13.4, reaches it 0.6 into the tick.
        Flight flight(squareShip({shipAt({0, 0}), squareAt({24, 3.4}, 10, {-600, 0})}));
        PairWatch watch;
        watch.follow(flight.world, flight.config(), flight.tick());
        QCOMPARE(watch.pair().type, WatchedPair::Type::Death);
        QCOMPARE(watch.pair().contact->method, Method::Pixel);
        SW_NEAR(watch.pair().green->position.x, 18, 1e-6);

        // Neither the ticks nor the edits that follow change it.
        flight.edit([](Project &project) { project.shapes[0].edit().paths[0].points = {{0, 0}, {0.1, 0}, {0, 0.1}}; });
        watch.follow(flight.world, flight.config(), flight.tick());
        const Closeup closeup(watch.pair());
        BufferView view;
        view.resize(200, 200);
        view.showPair(closeup, {});
        // Both sides lie on the line between two columns of the pair's grid, and share 16 rows of it.
        QCOMPARE(closeup.verdicts.sharedPixels, 2 * 16);
        QCOMPARE(countPixels(view.bufferImage(), trueColours.both), 2 * 16);
        QVERIFY(countPixels(view.grab().toImage(), brightColours.both) > 50);

        view.showPair(closeup, {trueColours});
        const double zoom = closeup.zoomIn(view.rect(), 1);
        QCOMPARE(countPixels(view.picture(view.size()), trueColours.both), 2 * 16 * zoom * zoom);
    }

    void noPictureContradictsItsVerdicts()
    {
        Random random(4);
        std::array<int, 4> seen{}; // Cuts, false circle hits, shared pixels, and hits.
        for (int round = 0; round < 400; ++round) {
            PlacedBody rock{.values = {{Property::Size, random.between(4, 90)}}};
            rock.position = direction(random.between(0, 360));
            rock.position *= round % 4 == 0 ? 300 : rock.values.number(Property::Size) + random.between(5, 25);
            rock.velocity = -unit(rock.position) * random.between(0, 900);
            rock.angle = random.between(0, 360);
            Project project = scene({shipAt({0, 0}), rock});
            project.settings.choose("collision.method", methodOrder[round % 3]);
            Flight flight(project);
            PairWatch watch;
            watch.follow(flight.world, flight.config(), flight.tick());
            const Closeup closeup(watch.pair());
            const Verdicts &verdicts = closeup.verdicts;
            QCOMPARE(verdicts.isHit(methodOrder[round % 3]), watch.pair().isHit());

            const auto &[red, green, sweep, greenMoves] = closeup.poses;
            const double gap = length(green.position - red.position) - red.radius() - green.radius();
            QVERIFY(verdicts.isHit(Method::Circle) ? gap < 1e-6 : gap > 0);
            QVERIFY(!closeup.cut || gap > 5);
            BufferView view;
            view.resize(210, 110);
            view.showPair(closeup, {});
            QCOMPARE(countPixels(view.bufferImage(), trueColours.both) > 0, verdicts.sharedPixels > 0);
            QVERIFY(verdicts.sharedPixels > 0 || (!verdicts.isHit(Method::Pixel) && !verdicts.isHit(Method::Exact)));
            seen[0] += closeup.cut ? 1 : 0;
            seen[1] += verdicts.isHit(Method::Circle) && !verdicts.isHit(Method::Pixel) ? 1 : 0;
            seen[2] += verdicts.sharedPixels > 0 ? 1 : 0;
            seen[3] += watch.pair().isHit() ? 1 : 0;
        }
        QVERIFY(std::ranges::min(seen) > 20);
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
        const PosedPair poses = Closeup(watch.pair()).poses;
        SW_NEAR(poses.sweep->from.x, -26, 1e-9);
        SW_NEAR(poses.sweep->to.x, 14, 1e-9);
        SW_NEAR(length(NarrowPhase().crossingPoints(poses.red, poses.green, 0.05, 9).at(0) - Vec(-5, 0)), 0, 1e-6);
    }

    void theWholeFieldShowsBothSidesAndTheirOverlap()
    {
        const Flight flight(squareShip({shipAt({0, 0}), squareAt({14, 3}, 10)}));
        QImage image(1024, 768, QImage::Format_RGB32);
        paintFieldAsBuffer(pixelsOf(image), flight.world, flight.config(), {}, orangeAndBlue);
        QCOMPARE(countPixels(image, orangeAndBlue.both), 6 * 17);
        QCOMPARE(countPixels(image, orangeAndBlue.red), 18 * 18 - 6 * 17);
    }

    void theSandboxsExamplesShowWhatTheySayAndItsShapesAreDragged()
    {
        Document document;
        Sandbox sandbox(nullptr, document);
        showAndActivate(sandbox);
        auto &canvas = named<SandboxCanvas>(sandbox, "Sandbox canvas");
        const auto verdicts = [&] { return Verdicts(canvas.poses()); };
        QVERIFY(verdicts().isHit(Method::Circle) && verdicts().sharedPixels == 0 && !verdicts().isHit(Method::Exact));
        drag(canvas, toPoint(canvas.toPixels()(canvas.pieces[0].position)),
             toPoint(canvas.toPixels()(canvas.pieces[1].position)));
        QVERIFY(verdicts().isHit(Method::Exact));

        click(named(sandbox, "Pixel or Exact?"));
        QVERIFY(verdicts().isHit(Method::Pixel) && !verdicts().isHit(Method::Exact));
        QVERIFY(verdicts().steps[static_cast<std::size_t>(Method::Exact)] >
                verdicts().steps[static_cast<std::size_t>(Method::Circle)]);
        click(named(sandbox, "Containment"));
        QVERIFY(verdicts().isHit(Method::Exact) &&
                NarrowPhase().crossingPoints(canvas.poses().red, canvas.poses().green, 0, 1).empty());
        click(named(sandbox, "Tunnelling"));
        QVERIFY(!verdicts().isHit(Method::Circle) && canvas.sweptContact());
        canvas.pieces[0].position += canvas.travel;
        QVERIFY(!verdicts().isHit(Method::Circle));
    }

    void aHitThatCirclesDecidedForWantOfBudgetSaysSo()
    {
        std::vector<PlacedBody> bodies(4'000, squareAt({200, 0}, 5));
        bodies.insert(bodies.end(), 4'000, bulletAt({200, 0}, {0, 0}));
        Document document(scene(bodies));
        CollisionPanel panel(document);
        showAndActivate(panel);
        Flight flight(document.project());
        const Workspace workspace{.events = flight.tick()};
        panel.restart({flight.world, flight.config(), workspace});
        QVERIFY(named<QLabel>(panel, "What decides").text().contains("circles decided"));
    }

    void aMethodThatIsChosenWhileRewoundIsSaidToHoldForNewTicks()
    {
        Document document(scene({shipAt({0, 0}), squareAt({200, 0}, 5)}));
        CollisionPanel panel(document);
        showAndActivate(panel);
        const Flight past(document.project());
        const Workspace workspace;
        panel.restart({past.world, past.config(), workspace});
        for (const auto &[method, note] :
             {std::pair("Circle", "New ticks use Circle. This one used Pixel."), {"Pixel", "The game uses Pixel."}}) {
            named<QRadioButton>(panel, method).click();
            settleLayouts();
            click(named(panel, "Use It"));
            QCOMPARE(named<QLabel>(panel, "What decides").text(), note);
            QVERIFY(named<QRadioButton>(panel, method).isChecked());
        }
    }

    void everyTickOfGodModeSaysWhyAnOverlapIsNoHit()
    {
        Document document(game("'respawn': {'godMode': 0.1}", "{'kind': 'ship'}, {'kind': 'asteroid', 'size': 60}"));
        CollisionPanel panel(document);
        showAndActivate(panel);
        Flight flight(document.project());
        flight.world.players[0].godTicks = 3;
        QStringList notes;
        for (int tick = 0; tick < 4; ++tick) {
            const Workspace workspace{.events = flight.tick()};
            panel.restart({flight.world, flight.config(), workspace});
            notes += named<QLabel>(panel, "What decides").text();
        }
        QCOMPARE(notes, QStringList({"No hit: the ship is in god mode.", "No hit: the ship is in god mode.",
                                     "No hit: this was god mode's last tick.", "Pixel decided this hit."}));
    }

    void aBodyWhoseKindIsGoneStillHasAName()
    {
        Document document(game("'kinds': [{'name': 'mine', 'side': 'enemy'}]",
                               "{'kind': 'ship'}, {'kind': 'mine', 'position': [99, 0]}"));
        CollisionPanel panel(document);
        showAndActivate(panel);
        Flight flight(document.project());
        flight.tick();
        flight.edit([](Project &project) { project = game("", "{'kind': 'ship'}"); });
        panel.restart({flight.world, flight.config(), Workspace()});
        QVERIFY(named<QLabel>(panel, "The pair").text().endsWith("a deleted kind"));
    }

    void theVerdictsNeverOverlapHoweverLowTheLargeViewIs()
    {
        Document document;
        CollisionPanel panel(document);
        showAndActivate(panel);
        panel.setLarge(true);
        for (int height = panel.minimumSizeHint().height(); height < 700; height += 20) {
            panel.setFixedSize(700, height);
            settleLayouts();
            const QWidget *side = named(panel, "What happened").parentWidget();
            QVERIFY2(side->height() >= side->minimumSizeHint().height() &&
                         side->geometry().bottom() <= named(panel, "What decides").y(),
                     QByteArray::number(height));
        }
    }
};

SW_TEST(CollisionViewTest)

} // namespace
} // namespace sw

#include "CollisionViewTest.moc"
