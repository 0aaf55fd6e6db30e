#pragma once

#include "engine/player/Shell.h"

#include <QSettings>
#include <QTimer>

namespace sw {

/// Keeps the player's texts in the user's settings, and its replays as files in the user's data folder.
class SettingsStorage : public QObject, public Storage
{
    Q_OBJECT

public:
    SettingsStorage();

    /// The full path of a file or a folder in the user's data folder.
    static QString dataPath(const QString &name);
    static QString replayPath(const std::string &name);

    Texts read(const std::string &key) const override;
    void write(const std::string &key, const Texts &texts) override;
    Texts groupsIn(const std::string &key) const override;
    std::string digest(std::string_view text) const override;
    std::string addReplay(std::string_view text) override;
    void removeReplay(const std::string &name) override;

Q_SIGNALS:
    /// Something cannot be stored. Emitted at most once for the settings, and once for the replays.
    void failed(const QString &notice);

private:
    void flush();

    QSettings m_writer; ///< One object serves all writes, so that they reach the disk together.
    QTimer m_flush;
    bool m_settingsHaveFailed = false;
    bool m_replaysHaveFailed = false;
};

} // namespace sw
