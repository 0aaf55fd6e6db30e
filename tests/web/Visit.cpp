#include "tests/web/Visit.h"

#include "engine/formats/web/PageWriter.h"

#include <QDir>
#include <QTcpSocket>

namespace sw {

Visit::Visit()
{
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QIODevice::readyRead, socket, [this, socket] {
            if (!socket->canReadLine())
                return;
            QString name = socket->readAll().split(' ').value(1).mid(1);
            if (name.endsWith(u'/'))
                name += "index.html";
            socket->write("HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + folder.read(name));
            socket->disconnectFromHost();
        });
    });
}

void Visit::begin(QSize size)
{
    newTab(size);
    inject(R"(
        const waiting = [];
        let now = 0;
        Math.random = () => 0.25;
        performance.now = () => now;
        window.requestAnimationFrame = callback => waiting.push(callback);
        window.runFrames = (count, milliseconds) => {
            for (let i = now === 0 ? -1 : 0; i < count; ++i) { // The first frame only sets the page's clock.
                now += milliseconds;
                waiting.splice(0).forEach(callback => callback(now));
            }
        };)");
}

QUrl Visit::publish(const Project &project, const QString &name, GameId game, std::string_view replay)
{
    const WrittenPage page = writePage(project, game, replay);
    if (page.bytes.isEmpty())
        qFatal("%s", qPrintable(page.refusal));
    QFileInfo(folder.path(name)).dir().mkpath(".");
    folder.write(name, page.bytes);
    return served(name);
}

QUrl Visit::served(const QString &name) const
{
    return QString("http://127.0.0.1:%1/%2").arg(m_server.serverPort()).arg(name);
}

void Visit::startGame(const Project &project, const QString &name)
{
    QCOMPARE(play(publish(project, name)), "");
    tap("Enter");
}

void Visit::runFrames(int count, double milliseconds)
{
    QCOMPARE(evaluate(QString("runFrames(%1, %2)").arg(count).arg(milliseconds, 0, 'g', 17)).toString(), "");
}

void Visit::watchTheBestGame()
{
    tap("ArrowUp");
    tap("Enter");
    QTRY_VERIFY_WITH_TIMEOUT(words().contains("Enter: take over"), 30'000);
}

QJsonValue Visit::body(const QString &kind)
{
    return evaluate(QString("starwright.state().bodies.find(body => body.kind === '%1')").arg(kind));
}

QRectF rectOf(const QJsonValue &box)
{
    return {box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble()};
}

QRectF Visit::boxOf(const QString &selector)
{
    return rectOf(evaluate("document.querySelector(" + quoted(selector) + ")?.getBoundingClientRect().toJSON()"));
}

QJsonArray Visit::marks()
{
    return evaluate("runFrames(1, 1e-6), starwright.screen()").toArray();
}

QString Visit::words()
{
    QString lines;
    for (const QJsonValue mark : marks()) {
        if (mark["type"] == "text")
            lines += mark["text"].toString() + u'\n';
    }
    return lines;
}

QRectF Visit::placeOf(const QString &start)
{
    for (const QJsonValue mark : marks()) {
        if (mark["text"].toString().startsWith(start))
            return rectOf(mark);
    }
    return {};
}

void Visit::tapAt(QPointF place, int framesAfter)
{
    touch({{0, place}});
    touch({});
    runFrames(framesAfter, 100);
}

} // namespace sw
