#pragma once

#include "tests/browser/Browser.h"

#include <QTcpSocket>

namespace sw {

/// Firefox, over its Marionette protocol. Debian has no geckodriver.
class Firefox : public Browser
{
public:
    Firefox();

    void open(const QUrl &url) override;
    QJsonValue evaluate(const QString &expression) override;
    void key(const QString &code, bool down) override;

private:
    QJsonValue call(const QString &command, const QJsonObject &parameters);
    QByteArray readPacket();

    QTcpSocket m_socket;
    QByteArray m_unread;
};

} // namespace sw
