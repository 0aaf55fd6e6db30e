#include "tests/browser/Browser.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QJsonDocument>
#include <QTimer>

namespace sw {

Browser::~Browser()
{
    m_process.terminate();
    m_process.waitForFinished();
}

void Browser::start(const QString &program, const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", m_profile.path());
    m_process.setProcessEnvironment(environment);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        qFatal("%s cannot be started", qPrintable(program));
}

void Browser::await(QIODevice &source, const std::function<bool()> &done)
{
    const QDeadlineTimer deadline(std::chrono::minutes(3));
    while (!done()) {
        if (deadline.hasExpired())
            qFatal("The browser does not answer. Are chromium, firefox-esr and webkit2gtk-driver installed?");
        QEventLoop loop;
        QObject::connect(&source, &QIODevice::readyRead, &loop, &QEventLoop::quit);
        QTimer::singleShot(100, &loop, &QEventLoop::quit);
        loop.exec();
    }
}

void Browser::tap(const QString &code)
{
    key(code, true);
    key(code, false);
}

QString Browser::play(const QUrl &url)
{
    open(url);
    return evaluate("starwright.ready.then(() => '')").toString("no answer");
}

QString quoted(const QString &text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).chopped(1).sliced(1);
}

} // namespace sw
