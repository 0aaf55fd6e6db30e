#pragma once

#include "engine/player/Shell.h"

#include <QSettings>

namespace sw {

/// Keeps the player's texts in the user's settings, and its replays as files in the user's data folder.
class SettingsStorage : public Storage
{
public:
    static QString replayPath(const std::string &name);

    Texts read(const std::string &key) const override;
    void write(const std::string &key, const Texts &texts) override;
    std::string digest(std::string_view text) const override;
    std::string addReplay(std::string_view text) override;
    void removeReplay(const std::string &name) override;

private:
    QSettings m_writer; ///< It lasts, so that many writes go to the disk as one.
};

} // namespace sw
