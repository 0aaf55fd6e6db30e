// The browser's versions of the storage and the text services that `Player` needs from its host.
#pragma once

#include "engine/math/Random.h"
#include "engine/player/Shell.h"
#include "engine/text/TextPlatform.h"

namespace sw {

class PageStorage : public Storage
{
public:
    /// The seed is for the names of replays.
    explicit PageStorage(std::uint64_t seed) : m_names(seed) {}

    Texts read(const std::string &key) const override;
    void write(const std::string &key, const Texts &texts) override;
    std::string digest(std::string_view text) const override;
    std::string addReplay(std::string_view text) override;
    void removeReplay(const std::string &name) override;

private:
    Random m_names;
};

class PageTextPlatform : public TextPlatform
{
public:
    std::string translation(const Label &label) const override;
    std::string decimalMark() const override;
    std::string capitals(std::string_view text) const override;
    double width(std::string_view text) const override;
};

} // namespace sw
