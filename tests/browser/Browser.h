// A real browser with no window on the screen, and a temporary profile. It can reach only this machine.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

#include <functional>

namespace sw {

class Browser
{
public:
    virtual ~Browser();

    /// Returns once the page has loaded.
    virtual void open(const QUrl &url) = 0;
    /// The value of an expression, awaited if it is a promise. What it throws comes back as a text.
    virtual QJsonValue evaluate(const QString &expression) = 0;
    /// `code` is as a KeyboardEvent's, such as ArrowUp or KeyP.
    virtual void key(const QString &code, bool down) = 0;

    void tap(const QString &code);
    /// Opens an exported page, and gives the reason if its game does not start.
    QString play(const QUrl &url);

protected:
    void start(const QString &program, const QStringList &arguments);
    /// Handles events, as a test's web server needs, until `done`. A browser that stays silent ends the program.
    static void await(QIODevice &source, const std::function<bool()> &done);

    QTemporaryDir m_profile;
    QProcess m_process;
};

/// A text as a script would write it.
QString quoted(const QString &text);

} // namespace sw
