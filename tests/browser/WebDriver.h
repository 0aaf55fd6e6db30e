#pragma once

#include "tests/browser/Browser.h"

namespace sw {

/// A browser that takes WebDriver's commands, by whatever way they travel.
class WebDriver : public Browser
{
public:
    void open(const QUrl &url) override;
    QJsonValue evaluate(const QString &expression) override;
    void key(const QString &code, bool down) override;

protected:
    struct Command {
        QString name; ///< The command's name in Firefox's Marionette protocol.
        QString path; ///< Its path in WebDriver's own protocol, below the session.
    };

    /// Returns the answer's value.
    virtual QJsonValue call(const Command &command, const QJsonObject &parameters) = 0;
};

} // namespace sw
