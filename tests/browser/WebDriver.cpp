#include "tests/browser/WebDriver.h"

namespace sw {

void WebDriver::open(const QUrl &url)
{
    call({"Navigate", "url"}, {{"url", url.toString(QUrl::FullyEncoded)}});
}

QJsonValue WebDriver::evaluate(const QString &expression)
{
    return call({"ExecuteScript", "execute/sync"},
                {{"script", "return Promise.resolve(arguments[0]).then(text => window.eval(text)).catch(String)"},
                 {"args", QJsonArray{expression}}});
}

void WebDriver::key(const QString &code, bool down)
{
    // WebDriver's characters for the keys that type none.
    static const QHash<QString, QString> values{{"Enter", "\ue006"}, {"ArrowUp", "\ue013"}, {"Space", " "}};
    const QJsonObject action{{"type", down ? "keyDown" : "keyUp"},
                             {"value", values.value(code, code.right(1).toLower())}};
    call({"PerformActions", "actions"},
         {{"actions", QJsonArray{QJsonObject{{"type", "key"}, {"id", "keys"}, {"actions", QJsonArray{action}}}}}});
}

} // namespace sw
