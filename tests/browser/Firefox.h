#pragma once

#include "tests/browser/WebDriver.h"

#include <QTcpSocket>

namespace sw {

/// Firefox, over its Marionette protocol. Debian has no geckodriver.
class Firefox : public WebDriver
{
public:
    Firefox();

private:
    QJsonValue call(const Command &command, const QJsonObject &parameters) override;
    QByteArray readPacket();

    QTcpSocket m_socket;
    QByteArray m_unread;
};

} // namespace sw
