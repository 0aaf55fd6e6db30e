#include "tests/browser/Chromium.h"

#include <QJsonDocument>

#include <unistd.h>

namespace sw {

Chromium::Chromium()
{
    // The protocol runs over descriptors 3 and 4.
    QStringList arguments{"-c",
                          R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null)",
                          "chromium",
                          "--remote-debugging-pipe",
                          "--headless",
                          "--disable-gpu",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--disable-features=IsolateSandboxedIframes", // So one session reaches into such a frame.
                          "--no-proxy-server",
                          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                          "--user-data-dir=" + m_profile.path()};
    if (geteuid() == 0)
        arguments += "--no-sandbox"; // It refuses to run as root otherwise.
    start("sh", arguments);
    newTab();
}

Chromium::~Chromium()
{
    // On a signal it would not wait for its children, which go on writing to the profile.
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

void Chromium::newTab(QSize size)
{
    m_session.clear();
    if (!m_storage.isEmpty())
        call("Target.disposeBrowserContext", {{"browserContextId", m_storage}});
    m_storage = call("Target.createBrowserContext")["browserContextId"].toString();
    call("Browser.setDownloadBehavior",
         {{"behavior", "allow"}, {"browserContextId", m_storage}, {"downloadPath", downloads()}});
    const QJsonValue tab =
        call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", m_storage}})["targetId"];
    m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"].toString();
    for (const char *domain : {"Page", "Runtime", "Network", "Log"})
        call(QString(domain) + ".enable");
    call("Emulation.setUserAgentOverride", {{"userAgent", ""}, {"acceptLanguage", "en"}});
    resize(size);
    requests.clear();
    complaints.clear();
    m_fingers.clear();
}

QJsonObject Chromium::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject message{{"id", ++m_lastCall}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        message["sessionId"] = m_session;
    m_answer.reset();
    m_process.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\0');
    await(m_process, [this] {
        readMessages();
        return m_answer.has_value();
    });
    if (m_answer->contains("error"))
        qFatal("%s: %s", qPrintable(method), QJsonDocument(*m_answer).toJson().constData());
    return m_answer->value("result").toObject();
}

void Chromium::readMessages()
{
    m_unread += m_process.readAll();
    for (qsizetype end = 0; (end = m_unread.indexOf('\0')) >= 0; m_unread.remove(0, end + 1)) {
        const QJsonObject message = QJsonDocument::fromJson(m_unread.first(end)).object();
        if (message["id"] == m_lastCall)
            m_answer = message;
        else if (message["sessionId"] == m_session)
            follow(message["method"].toString(), message["params"].toObject());
    }
}

void Chromium::follow(const QString &event, const QJsonObject &details)
{
    if (event == "Page.loadEventFired")
        m_loaded = true;
    else if (event == "Runtime.executionContextCreated" && details["context"]["auxData"]["isDefault"].toBool())
        m_context = details["context"]["id"].toInt();
    else if (event == "Network.requestWillBeSent")
        requests += details["request"]["url"].toString();
    else if (event == "Runtime.exceptionThrown" ||
             (event == "Log.entryAdded" && details["entry"]["level"] != "verbose"))
        complaints += QJsonDocument(details).toJson(QJsonDocument::Compact);
}

void Chromium::open(const QUrl &url)
{
    m_loaded = false;
    call("Page.navigate", {{"url", url.toString(QUrl::FullyEncoded)}});
    await(m_process, [this] {
        readMessages();
        return m_loaded;
    });
}

QJsonValue Chromium::evaluate(const QString &expression)
{
    const QJsonObject answer =
        call("Runtime.evaluate",
             {{"expression", expression}, {"contextId", m_context}, {"awaitPromise", true}, {"returnByValue", true}});
    return answer.contains("exceptionDetails") ? answer["exceptionDetails"]["exception"]["description"]
                                               : answer["result"]["value"];
}

void Chromium::key(const QString &code, bool down)
{
    // The browser scrolls by these numbers.
    static const QHash<QString, int> numbers{{"Enter", 13},   {"Escape", 27},     {"Space", 32},    {"ArrowLeft", 37},
                                             {"ArrowUp", 38}, {"ArrowRight", 39}, {"ArrowDown", 40}};
    const QString text = code == "Space" ? " " : code.startsWith("Key") ? code.right(1).toLower() : QString();
    call("Input.dispatchKeyEvent", {{"type", down ? "keyDown" : "keyUp"},
                                    {"code", code},
                                    {"key", text.isEmpty() ? code : text},
                                    {"text", down ? text : QString()},
                                    {"windowsVirtualKeyCode", numbers.value(code)}});
}

void Chromium::inject(const QString &script)
{
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", '{' + script + '}'}});
}

void Chromium::resize(QSize size, double scale, bool isAPhone)
{
    call("Emulation.setDeviceMetricsOverride",
         {{"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", scale}, {"mobile", isAPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isAPhone}, {"maxTouchPoints", 5}});
}

void Chromium::mouse(const QString &type, QPointF at)
{
    const bool moves = type == "mouseMoved";
    call("Input.dispatchMouseEvent", {{"type", type},
                                      {"x", at.x()},
                                      {"y", at.y()},
                                      {"button", moves ? "none" : "left"},
                                      {"clickCount", moves ? 0 : 1}});
}

void Chromium::click(QPointF at)
{
    for (const char *type : {"mouseMoved", "mousePressed", "mouseReleased"})
        mouse(type, at);
}

void Chromium::touch(const QMap<int, QPointF> &fingers)
{
    const auto send = [this](const char *type, const QMap<int, QPointF> &which) {
        QJsonArray points;
        for (const auto &[id, at] : which.asKeyValueRange())
            points += QJsonObject{{"id", id}, {"x", at.x()}, {"y", at.y()}};
        if (!points.isEmpty())
            call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", points}});
    };
    QMap<int, QPointF> lifted = m_fingers;
    lifted.removeIf([&fingers](const auto &finger) { return fingers.contains(finger.key()); });
    send("touchEnd", lifted);
    send(fingers.size() + lifted.size() > m_fingers.size() ? "touchStart" : "touchMove", fingers);
    m_fingers = fingers;
}

void Chromium::setMinimised(bool minimised)
{
    call("Browser.setWindowBounds", {{"windowId", call("Browser.getWindowForTarget")["windowId"]},
                                     {"bounds", QJsonObject{{"windowState", minimised ? "minimized" : "normal"}}}});
}

QImage Chromium::screenshot()
{
    return QImage::fromData(QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
}

} // namespace sw
