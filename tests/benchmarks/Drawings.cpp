#include "engine/dangerous/Camera.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/Display.h"
#include "engine/render/WorldDrawing.h"
#include "engine/render/space/SolidPainter.h"
#include "tests/benchmarks/Contest.h"
#include "tests/benchmarks/OurRocks.h"
#include "tests/support/RockField.h"

#include <QGraphicsPolygonItem>
#include <QGraphicsScene>
#include <QPainter>

#include <unordered_map>

namespace sw {
namespace {

constexpr QSize screen(1920, 1080);

/// Two pictures agree if they are about as bright, and few pixels are far apart.
std::string compare(const QImage &ours, const QImage &peer)
{
    double ourLight = 0;
    double peerLight = 0;
    double lit = 0;
    double apart = 0;
    for (int y = 0; y < screen.height(); ++y) {
        for (int x = 0; x < screen.width(); ++x) {
            const int a = qGreen(ours.pixel(x, y));
            const int b = qGreen(peer.pixel(x, y));
            ourLight += a;
            peerLight += b;
            lit += a > 0 ? 1 : 0;
            apart += std::abs(a - b) > 96 ? 1 : 0;
        }
    }
    if (lit > 50'000 && std::abs(ourLight / peerLight - 1) < 0.05 && apart < 0.04 * lit)
        return {};
    return QString("we light %1 pixels with %2 of the peer's light, and %3 are far apart")
        .arg(lit)
        .arg(ourLight / peerLight)
        .arg(apart)
        .toStdString();
}

Project rocksOnAScreen()
{
    Project project = rockField(1'000);
    const Vec shrink = Vec(screen.width(), screen.height()) / project.settings.field().extent;
    project.levels.front().edit().bodies.edit([shrink](std::vector<PlacedBody> &bodies) {
        for (PlacedBody &body : bodies)
            body.position *= shrink;
    });
    project.settings.set("field.width", screen.width());
    project.settings.set("field.height", screen.height());
    project.settings.set("look.lineWidth", 2 / viewUnit(project.settings.field()));
    project.settings.set("look.glow", 0);
    project.settings.set("colours.background", 0xff000000);
    return project;
}

struct RockPictures {
    RockPictures()
    {
        scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene.setBackgroundBrush(Qt::black);
        for (const Body &body : game.rocks()) {
            const QPolygonF outline = QTransform::fromScale(body.size, body.size)
                                          .map(toPolygon(game.config().figureOf(body).hull.vertices()));
            QGraphicsPolygonItem *item =
                scene.addPolygon(outline, QPen(QColor(game.config().colour("colours.asteroid")), 2));
            item->setPos(toPoint(body.position));
            item->setRotation(body.angle);
        }
    }

    std::size_t drawOurs()
    {
        drawing.clear();
        drawWorld(drawing, game.world, game.config(), {});
        display.paint(pixelsOf(ours), drawing, game.config(), {});
        return drawing.strokes().size();
    }

    std::size_t drawPeer()
    {
        QPainter painter(&peer);
        painter.setRenderHint(QPainter::Antialiasing);
        scene.render(&painter);
        return 0;
    }

    OurRocks game{rocksOnAScreen()};
    Drawing drawing;
    Display display;
    QGraphicsScene scene{toRect(game.config().field().box())};
    QImage ours{screen, QImage::Format_RGB32};
    QImage peer{screen, QImage::Format_RGB32};
};

/// Junk of the game's own sizes, from 260 m to 2 km ahead as on arrival, and stars behind it.
struct SpacePictures {
    struct Piece {
        Solid solid;
        Pose3 pose;
        double size;
    };

    struct Corner {
        Vec3 point;
        QPointF pixel;
    };

    struct Face {
        double depth;
        std::array<QPointF, 3> corners;
        const QBrush *brush;
    };

    SpacePictures()
    {
        Random random;
        const auto ahead = [&](double nearest, double farthest) {
            const double x = random.between(0, lens.size.x);
            const Vec3 ray = lens.rayThrough({x, random.between(0, lens.size.y)});
            return ray * random.between(nearest, farthest);
        };
        for (std::uint64_t i = 0; i < 1'000; ++i)
            pieces.push_back(
                {junkSolid(i), {ahead(260, 2'000), facing(randomDirection(random))}, random.between(13, 25)});
        for (int i = 0; i < 5'000; ++i)
            stars.push_back(ahead(3'000, 9'000));
    }

    std::size_t drawOurs()
    {
        raster.begin(lens, 0xff000000);
        for (const Vec3 star : stars)
            raster.dot(camera(star), 0xffffffff);
        for (const Piece &piece : pieces)
            solids.paint(raster, piece.solid, camera.concatenate(piece.pose, piece.size), colour, lighting);
        raster.paint(pixelsOf(ours), serialFor);
        return pieces.size();
    }

    /// Like ours, it runs on one thread, culls the faces that look away, and does not antialias.
    std::size_t drawPeer()
    {
        faces.clear();
        for (const Piece &piece : pieces) {
            const Matrix43 toCamera = camera.concatenate(piece.pose, piece.size);
            const Vec3 view = unit(toCamera.translation);
            corners.clear();
            for (const Vec3 vertex : piece.solid.vertices()) {
                const Vec3 point = toCamera(vertex);
                corners.push_back({point, toPoint(lens.project(point))});
            }
            for (const Solid::Face &face : piece.solid.faces()) {
                const Vec3 normal = toCamera.linear(face.normal) / piece.size;
                const Corner &a = corners[face.corners[0]];
                const Corner &b = corners[face.corners[1]];
                const Corner &c = corners[face.corners[2]];
                if (dot(normal, a.point) < 0)
                    faces.push_back({a.point.z + b.point.z + c.point.z,
                                     {a.pixel, b.pixel, c.pixel},
                                     &brushOf(shaded(colour, dot(normal, lighting.sunward), -dot(normal, view)))});
            }
        }
        std::ranges::sort(faces, std::greater(), &Face::depth);
        starPixels.clear();
        for (const Vec3 star : stars)
            starPixels += toPoint(lens.project(camera(star)));

        peer.fill(0xff000000);
        QPainter painter(&peer);
        painter.setPen(QPen(Qt::white, 0));
        painter.drawPoints(starPixels);
        painter.setPen(Qt::NoPen);
        for (const Face &face : faces) {
            painter.setBrush(*face.brush);
            painter.drawConvexPolygon(face.corners.data(), 3);
        }
        return faces.size();
    }

    const QBrush &brushOf(Colour shade) { return brushes.try_emplace(shade, QColor(shade)).first->second; }

    static constexpr Colour colour = 0xffd9dee8;
    Lens lens = Lens::of({screen.width(), screen.height()}, 60);
    Camera camera{Pose3()};
    Lighting lighting{unit(Vec3(1, 0.4, -0.2))};
    std::vector<Piece> pieces;
    std::vector<Vec3> stars;
    Raster raster;
    SolidPainter solids;
    std::vector<Corner> corners;
    std::vector<Face> faces;
    QPolygonF starPixels;
    std::unordered_map<Colour, QBrush> brushes;
    QImage ours{screen, QImage::Format_RGB32};
    QImage peer{screen, QImage::Format_RGB32};
};

template <class Pictures>
Contest contestOf(std::string name, std::string peerName, const std::shared_ptr<Pictures> &pictures)
{
    pictures->drawOurs();
    pictures->drawPeer();
    return {std::move(name),
            {"ours", [pictures] { return pictures->drawOurs(); }},
            {{std::move(peerName), [pictures] { return pictures->drawPeer(); }}}};
}

} // namespace

void addDrawingContests(Contests &contests)
{
    const auto rocks = std::make_shared<RockPictures>();
    contests.push_back(contestOf("draw", "QGraphicsPolygonItem", rocks));
    contests.back().disagreement = compare(rocks->ours, rocks->peer);

    const auto space = std::make_shared<SpacePictures>();
    contests.push_back(contestOf("draw3d", "QPainter", space));
    contests.back().disagreement = compare(space->ours, space->peer);
}

} // namespace sw
