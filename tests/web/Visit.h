// Exported pages on a web server, and a browser that plays them. The page's clock stands still until a test runs
// frames.
#pragma once

#include "engine/content/GameId.h"
#include "tests/browser/Chromium.h"
#include "tests/support/Scenes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QTcpServer>

namespace sw {

/// The rectangle of an object that has `x`, `y`, `width` and `height`.
QRectF rectOf(const QJsonValue &box);

class Visit : public Chromium
{
public:
    Visit();

    /// A new tab, in which the seed is fixed too.
    void begin(QSize size = {800, 600});

    /// Exports a game under a name, and gives its address on the server.
    QUrl publish(const Project &project, const QString &name = "game.html", GameId game = GameId::Asteroids,
                 std::string_view replay = {});
    QUrl served(const QString &name) const;
    /// Publishes and opens a game, and starts it with Enter.
    void startGame(const Project &project, const QString &name = "game.html");

    void runFrames(int count, double milliseconds = 1000.0 / 60 + 1e-6);
    QJsonValue state() { return evaluate("starwright.state()"); }
    int tick() { return state()["tick"].toInt(); }
    /// Chooses the title screen's last entry, which is the best score's replay, and waits until that has begun.
    void watchTheBestGame();
    /// The first body of a kind.
    QJsonValue body(const QString &kind = "ship");

    /// The box of the first element that a CSS selector finds. It is empty if the element is hidden or missing.
    QRectF boxOf(const QString &selector);
    /// The elements' texts that can be seen.
    QString text() { return evaluate("document.body.innerText").toString(); }
    /// The texts in the picture, a line each.
    QString words();
    /// What `starwright.screen` gives, once a frame has shown all that has happened.
    QJsonArray marks();
    /// The box of the first text in the picture that begins with these words. It is empty if there is none.
    QRectF placeOf(const QString &start);
    /// Taps with a finger, and then runs `framesAfter` frames of a tenth of a second. By default there are enough to
    /// keep the next tap from making a double tap.
    void tapAt(QPointF place, int framesAfter = 6);

    Scratch folder;

private:
    QTcpServer m_server;
};

} // namespace sw
