#pragma once

#include "tests/browser/Browser.h"

#include <QImage>

namespace sw {

/// Chromium with no GPU, over the DevTools protocol.
class Chromium : public Browser
{
public:
    Chromium();
    ~Chromium() override;

    /// Leaves the tab for a new one of this size, which has a storage of its own and nothing in its logs.
    void newTab(QSize size = {800, 600});
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});

    void open(const QUrl &url) override;
    /// In the frame that loaded last.
    QJsonValue evaluate(const QString &expression) override;
    void key(const QString &code, bool down) override;

    /// For the pages that the tab opens from now on, before their own scripts.
    void inject(const QString &script);
    void resize(QSize size, double scale = 1, bool isAPhone = false);
    void mouse(const QString &type, QPointF at);
    void click(QPointF at);
    /// Lands, moves and lifts fingers until these are the ones on the screen, by their numbers.
    void touch(const QMap<int, QPointF> &fingers);
    void setMinimised(bool minimised);
    QImage screenshot();
    QString downloads() const { return m_profile.filePath("downloads"); }

    QStringList requests; ///< Every address that was asked for.
    QStringList complaints; ///< Uncaught exceptions, and what the browser logged.

private:
    void readMessages();
    void follow(const QString &event, const QJsonObject &details);

    QByteArray m_unread;
    int m_lastCall = 0;
    std::optional<QJsonObject> m_answer;
    QString m_storage;
    QString m_session;
    int m_context = 0;
    bool m_loaded = false;
    QMap<int, QPointF> m_fingers;
};

} // namespace sw
