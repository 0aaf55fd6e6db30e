#pragma once

#include "tests/browser/WebDriver.h"

#include <QNetworkAccessManager>

namespace sw {

/// WebKitGTK's MiniBrowser, over WebDriver. It cannot run without a window, so it gets an X server of its own.
class WebKit : public WebDriver
{
public:
    WebKit();
    ~WebKit() override;

private:
    QJsonValue call(const Command &command, const QJsonObject &parameters) override;
    /// Undefined if nothing answers.
    QJsonValue request(const QByteArray &method, const QString &path, const QJsonObject &parameters = {});

    QProcess m_display;
    QNetworkAccessManager m_network;
    quint16 m_port = 0;
    QString m_session;
};

} // namespace sw
