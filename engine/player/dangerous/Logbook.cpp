#include "engine/player/dangerous/Logbook.h"

#include "engine/text/Text.h"

namespace sw {

void Logbook::load()
{
    // A settings file reads a text with commas as a list. A damaged save may have commas, so join the parts again.
    const std::string text = joined(m_storage.read(key), ",");
    m_saved = readCareer(text);
    m_isOvertaken = false;
    m_isDamaged = !text.empty() && !m_saved;
    if (!m_isDamaged)
        return;
    if (Storage::Texts kept = m_storage.read(damagedKey); std::ranges::find(kept, text) == kept.end()) {
        kept.push_back(text);
        m_storage.write(damagedKey, kept);
    }
}

std::optional<Career> Logbook::save(const Career &career)
{
    if (m_saved == career)
        return {};
    const std::optional<Career> known = m_saved;
    load();
    m_isOvertaken = m_saved && m_saved != known && m_saved != career;
    if (m_isOvertaken)
        return std::exchange(m_saved, known);
    m_storage.write(key, {writeCareer(career)});
    m_saved = career;
    m_isDamaged = false;
    return {};
}

} // namespace sw
