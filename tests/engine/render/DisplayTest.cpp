#include "engine/render/Display.h"

#include "engine/formats/Screenshot.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/Effects.h"
#include "engine/render/Glyphs.h"
#include "engine/render/Hud.h"
#include "engine/render/StrokeFont.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QPainter>

namespace sw {
namespace {

/// The light across one line through the centre, in pixels of full white for each pixel of its length.
double weightOfALine(double angle, double scale, qreal pixelRatio, bool plain)
{
    Settings settings;
    settings.set("look.glow", 0);
    settings.set("colours.background", 0xff000000);
    Drawing drawing;
    drawing.addLine(direction(angle) * -200.0, direction(angle) * 200.0, {});
    QImage image(QSize(1024, 768) * scale * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::red);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(512, 384);
    FrameBuffer frame;
    Display().paint(frame.begin(painter, settings.field()), drawing, settings, {plain});
    frame.show(painter, drawing);
    painter.end();
    double light = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            light += qRed(image.pixel(x, y)) / 255.0;
    }
    return light / (400 * scale * pixelRatio);
}

std::size_t strokesOf(const Flight &flight, const Moment &moment = {})
{
    Drawing drawing;
    drawWorld(drawing, flight.world, flight.config(), moment);
    return drawing.strokes().size();
}

class DisplayTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whereTwoLinesCoincideTheLaterShows()
    {
        Settings settings;
        settings.set("look.lineWidth", 4);
        for (const auto &[earlier, later] : {std::pair(0xffff0000, 0xff0000ff), {0xff0000ff, 0xffff0000}}) {
            Drawing drawing;
            drawing.addLine({-100, 0}, {100, 0}, {earlier});
            drawing.addLine({-100, 0}, {100, 0}, {later});
            QImage image(1024, 768, QImage::Format_RGB32);
            Display().paint(pixelsOf(image), drawing, settings, {});
            QCOMPARE(image.pixel(512, 384), later);
        }
    }

    void aClearingCutsALongLineAndLeavesItsEnds()
    {
        Drawing drawing;
        drawing.addLine({-400, 0}, {400, 0}, {});
        drawing.clearAway({Box{{-50, -20}, {50, 20}}, 1});
        QImage image(1024, 768, QImage::Format_RGB32);
        Display().paint(pixelsOf(image), drawing, Settings(), {});
        QCOMPARE(image.pixel(512, 384), image.pixel(0, 0));
        QVERIFY(qGray(image.pixel(300, 384)) > 100 && qGray(image.pixel(724, 384)) > 100);
    }

    void aPictureThatGrowsALittleShowsNothingOfTheLastOne()
    {
        const auto picture = [](Display &display, const Drawing &drawing, int width) {
            QImage image(width, width * 3 / 4, QImage::Format_RGB32);
            display.paint(pixelsOf(image), drawing, Settings(), {});
            return image;
        };
        Drawing edge;
        edge.addLine({511, -400}, {511, 400}, {});
        Drawing nearTheEdge;
        nearTheEdge.addLine({480, -400}, {480, 400}, {});
        Display used;
        picture(used, edge, 1000);
        Display fresh;
        QCOMPARE(picture(used, nearTheEdge, 1020), picture(fresh, nearTheEdge, 1020));
    }

    void thePictureIsTheSameOnSeveralThreads()
    {
        Flight flight(preset("swarm"));
        flight.edit([](Project &project) { project.settings.set("fills.asteroid", 0x80204080); });
        flight.run(1);
        Drawing drawing;
        drawWorld(drawing, flight.world, flight.config(), {});
        const auto picture = [&](const ParallelFor &parallelFor) {
            QImage image(1024, 768, QImage::Format_RGB32);
            Display().paint(pixelsOf(image), drawing, flight.config(), {}, parallelFor);
            return image;
        };
        QCOMPARE(picture(parallelForInPool), picture(serialFor));
    }

    void aWarningIsNotCrossedByWhatIsBehindIt()
    {
        const auto picture = [](bool withALine) {
            Drawing drawing;
            if (withALine)
                drawing.addLine({-20, 362}, {20, 362}, {});
            Page page(drawing, Settings());
            drawNotices(page, {{"A warning of some length", warningColour}}, Settings());
            QImage image(1024, 768, QImage::Format_RGB32);
            Display().paint(pixelsOf(image), drawing, Settings(), {});
            return image;
        };
        QCOMPARE(picture(true), picture(false));
    }

    void linesHaveOneWeightAtAnyAngleSizeAndScaleFactor()
    {
        for (const bool plain : {false, true}) {
            for (const double angle : {0, 20, 45, 90}) {
                for (const auto &[scale, ratio] :
                     {std::pair(1.0, 1.0), std::pair(0.75, 1.0), std::pair(1.0, 1.5), std::pair(0.75, 2.0)})
                    SW_NEAR(weightOfALine(angle, scale, ratio, plain) / (scale * ratio), 1.6, 0.16);
            }
        }
    }

    void aFrameIsPaintedInPlaceUnlessItIsClipped()
    {
        const Settings settings;
        for (const bool clips : {false, true}) {
            QImage window(600, 400, QImage::Format_RGB32);
            window.fill(Qt::red);
            QPainter painter(&window);
            if (clips)
                painter.setClipRect(0, 0, 300, 400);
            painter.translate(300, 200);
            painter.scale(0.5, 0.5);
            FrameBuffer frame;
            const PixelView pixels = frame.begin(painter, settings.field());
            QCOMPARE(pixels.stride, clips ? 512 : 600);
            Display().paint(pixels, {}, settings, {});
            frame.show(painter, {});
            painter.end();
            const std::span all(reinterpret_cast<const QRgb *>(window.constBits()), std::size_t{600} * 400);
            QCOMPARE(std::ranges::count(all, settings.colour("colours.background")), (clips ? 256 : 512) * 384);
            QCOMPARE(window.pixel(44, 8), settings.colour("colours.background"));
        }
    }

    void aBodyOnAPortalCornerShowsFourTimes()
    {
        Project project = scene({shipAt({0, 0}), squareAt({510, 380}, 20)});
        QCOMPARE(strokesOf(Flight(project)), 2U);
        project.settings.choose("field.wrap", Wrap::Portal);
        QCOMPARE(strokesOf(Flight(project)), 5U);
    }

    void aThrustingShipIsItsHullAndTheFlame()
    {
        Flight flight(scene({{.kind = Kind::Ship, .shape = squareShape}}));
        flight.run(1, {.thrust = true});
        Drawing drawing;
        drawWorld(drawing, flight.world, flight.config(), {});
        QCOMPARE(drawing.strokes().size(), 2U);
        QCOMPARE(drawing.strokes()[0].count, 4U);
        for (const Vec point : drawing.pointsOf(drawing.strokes()[1]))
            QVERIFY(point.y > 15);
    }

    void godModeBlinksUnlessTheScreenIsCalm()
    {
        for (const bool calm : {false, true}) {
            Flight flight(scene({}));
            QSet<Colour> inks;
            for (int tick = 0; tick < 40; ++tick) {
                Drawing drawing;
                flight.run(1);
                drawWorld(drawing, flight.world, flight.config(), {.calm = calm});
                inks += drawing.strokes()[0].ink.line;
            }
            QCOMPARE(inks.size(), calm ? 1 : 2);
        }
    }

    void aShipBreaksIntoItsOwnEdgesWhichFade()
    {
        Flight flight(scene(
            {{.kind = Kind::Ship, .shape = squareShape, .values = {{Property::Size, 50.0}}}, squareAt({0, 0}, 2)}));
        Effects effects;
        const auto edgesAfter = [&](int ticks) {
            for (int tick = 0; tick < ticks; ++tick)
                effects.advance(flight.world, flight.config(), flight.tick());
            Drawing drawing;
            effects.draw(drawing, flight.config(), {});
            return std::ranges::count_if(drawing.strokes(), [&](const Drawing::Stroke &stroke) {
                return std::abs(length(drawing.pointsOf(stroke)[0] - drawing.pointsOf(stroke)[1]) - 100) < 1e-6;
            });
        };
        QCOMPARE(edgesAfter(2), 4);
        QVERIFY(length(effects.shake()) > 1);
        QCOMPARE(edgesAfter(120), 0);
    }

    void aPicturesColoursComeFromThePathTheRoleAndTheLevel()
    {
        Project project = scene({shipAt({0, 300}),
                                 squareAt({-200, 0}, 50),
                                 {.shape = needleShape, .position = {200, 0}, .values = {{Property::Size, 100.0}}}});
        project.settings.set("fills.asteroid", 0xff0000ff);
        project.shapes[1].edit().paths[0].colour = 0xff00ff00;
        project.levels[0].edit().overrides.set("colours.background", 0xff200000);
        const Flight flight(project);
        const QImage image = screenshot(flight.world, flight.config());
        QCOMPARE(image.pixel(512, 384), 0xff200000);
        QCOMPARE(image.pixel(312, 384), 0xff0000ff);
        QVERIFY(qGreen(image.pixel(712, 384)) > 200 && qRed(image.pixel(712, 384)) < 20);
    }

    void aTextThatTheStrokeFontLacksIsLeftWholeToThePlatform()
    {
        Drawing drawing;
        addText(drawing, "שלום 12", {0, 0}, {});
        QVERIFY(drawing.strokes().empty());
        QCOMPARE(drawing.captions().size(), 1U);
        QCOMPARE(drawing.captions()[0].text, "שלום 12");
    }

    void wideLinesLeaveTheHoleInASmallLetter()
    {
        Settings settings;
        settings.set("look.lineWidth", 8);
        settings.set("colours.background", 0xff000000);
        Drawing drawing;
        const Box box = addText(drawing, "O", {0, 0}, {13, {.glows = false}});
        QImage image(1024, 768, QImage::Format_RGB32);
        Display().paint(pixelsOf(image), drawing, settings, {});
        QCOMPARE(qRed(image.pixel(513, 384)), 0);
        QVERIFY(qRed(image.pixel(512 + static_cast<int>(box.max.x), 384)) > 200);
    }

    void theStrokeFontHasLatinAndCyrillic()
    {
        const QString letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
        for (const char32_t letter : letters.normalized(QString::NormalizationForm_D).toUcs4())
            QVERIFY2(!glyphStrokes(letter).empty(), QByteArray::number(letter, 16));
    }

    void atGameSizeALineNeitherSwampsACockpitNorClosesAHole()
    {
        const auto square = [](Vec centre, double half) {
            const auto corners = cornersOf(Box{centre, centre}.grown(half));
            return std::vector<Vec>(corners.begin(), corners.end());
        };
        const auto picture = [](const Shape &shape) {
            Drawing drawing;
            drawing.addShape(shape, Transform::of({0, 0}, 16, 0), {0xff5ff2ff});
            QImage image(1024, 768, QImage::Format_RGB32);
            Display().paint(pixelsOf(image), drawing, Settings(), {});
            return image;
        };
        const auto distance = [](QRgb a, QRgb b) {
            return std::max(
                {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
        };
        // The cockpit and the hole are four pixels wide.
        const QImage ship = picture({.paths = {{.points = square({0, 0}, 1), .fill = 0xffc03030},
                                               {.points = square({-0.375, 0}, 0.125), .fill = 0xffffd24a},
                                               {.points = square({0.375, 0}, 0.125), .hole = true}}});
        for (int y = 382; y < 386; ++y) {
            for (int x = 0; x < 4; ++x) {
                QVERIFY(distance(ship.pixel(504 + x, y), 0xffffd24a) < 50);
                QVERIFY(distance(ship.pixel(516 + x, y), ship.pixel(0, 0)) < 50);
            }
        }

        // Plain outlines, and a dark fill that shows by its line, are lit as a lone line is.
        const QImage lone = picture({.paths = {{square({0, 0}, 0.125)}}});
        QCOMPARE(picture({.paths = {{square({9, 9}, 1)}, {square({0, 0}, 0.125)}}}).copy(500, 372, 24, 24),
                 lone.copy(500, 372, 24, 24));
        QCOMPARE(picture({.paths = {{square({9, 9}, 1)}, {.points = square({0, 0}, 0.125), .fill = 0xff101020}}})
                     .pixel(514, 384),
                 lone.pixel(514, 384));
    }
};

SW_TEST(DisplayTest)

} // namespace
} // namespace sw

#include "DisplayTest.moc"
