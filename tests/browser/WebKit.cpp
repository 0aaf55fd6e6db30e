#include "tests/browser/WebKit.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTcpServer>

#include <memory>

namespace sw {
namespace {

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

} // namespace

WebKit::WebKit() : m_port(freePort())
{
    // Xvfb takes a free display, and writes its number.
    m_display.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"});
    await(m_display, [this] { return m_display.canReadLine(); });
    start("env", {"DISPLAY=:" + m_display.readLine().trimmed(), "GDK_BACKEND=x11", "WebKitWebDriver",
                  "--host=127.0.0.1", QString("--port=%1").arg(m_port)});
    m_network.setProxy(QNetworkProxy::NoProxy);
    await(m_process, [this] { return request("GET", "status").isObject(); });
    const QJsonObject wanted{{"timeouts", QJsonObject{{"script", 180'000}}}};
    m_session =
        "session/" +
        request("POST", "session", {{"capabilities", QJsonObject{{"alwaysMatch", wanted}}}})["sessionId"].toString();
}

WebKit::~WebKit()
{
    request("DELETE", m_session);
    m_display.terminate();
    m_display.waitForFinished();
}

QJsonValue WebKit::request(const QByteArray &method, const QString &path, const QJsonObject &parameters)
{
    QNetworkRequest head(QString("http://127.0.0.1:%1/%2").arg(m_port).arg(path));
    head.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const QByteArray body = method == "POST" ? QJsonDocument(parameters).toJson() : QByteArray();
    const std::unique_ptr<QNetworkReply> reply(m_network.sendCustomRequest(head, method, body));
    await(*reply, [&reply] { return reply->isFinished(); });
    const QJsonValue value = QJsonDocument::fromJson(reply->readAll()).object().value("value");
    if (reply->error() != QNetworkReply::NoError && value.isObject())
        qFatal("%s: %s", qPrintable(path), QJsonDocument(value.toObject()).toJson().constData());
    return value;
}

QJsonValue WebKit::call(const Command &command, const QJsonObject &parameters)
{
    return request("POST", m_session + '/' + command.path, parameters);
}

} // namespace sw
