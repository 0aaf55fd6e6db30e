#include "tests/browser/Firefox.h"

#include <QHostAddress>
#include <QJsonDocument>

namespace sw {

Firefox::Firefox()
{
    // With port 0, Firefox takes a free port and writes its number into the profile.
    if (QFile preferences(m_profile.filePath("user.js")); preferences.open(QIODevice::WriteOnly)) {
        preferences.write(R"(user_pref("marionette.port", 0);
                             user_pref("network.dns.disabled", true);
                             user_pref("network.proxy.type", 0);)");
    }
    start("firefox-esr", {"--headless", "--marionette", "--no-remote", "--profile", m_profile.path()});
    quint16 port = 0;
    await(m_process, [&] {
        QFile file(m_profile.filePath("MarionetteActivePort"));
        return file.open(QIODevice::ReadOnly) && (port = file.readAll().trimmed().toUShort()) != 0;
    });
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    readPacket(); // Firefox sends a greeting first.
    Firefox::call({"NewSession"}, {{"timeouts", QJsonObject{{"script", 180'000}}}});
}

/// A packet is its length, a colon, and JSON.
QByteArray Firefox::readPacket()
{
    qsizetype start = 0;
    qsizetype length = 0;
    await(m_socket, [&] {
        m_unread += m_socket.readAll();
        start = m_unread.indexOf(':') + 1;
        length = start > 0 ? m_unread.first(start - 1).toLongLong() : 0;
        return start > 0 && m_unread.size() >= start + length;
    });
    QByteArray packet = m_unread.sliced(start, length);
    m_unread.remove(0, start + length);
    return packet;
}

QJsonValue Firefox::call(const Command &command, const QJsonObject &parameters)
{
    const QByteArray message =
        QJsonDocument(QJsonArray{0, 1, "WebDriver:" + command.name, parameters}).toJson(QJsonDocument::Compact);
    m_socket.write(QByteArray::number(message.size()) + ':' + message);
    const QJsonDocument answer = QJsonDocument::fromJson(readPacket());
    if (!answer[2].isNull())
        qFatal("%s: %s", qPrintable(command.name), qPrintable(answer[2]["message"].toString()));
    return answer[3]["value"];
}

} // namespace sw
