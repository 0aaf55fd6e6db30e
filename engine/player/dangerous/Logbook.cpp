#include "engine/player/dangerous/Logbook.h"

#include "engine/text/Text.h"

namespace sw {

void Logbook::load()
{
    // A settings file splits a text that has gained a comma.
    const std::string text = joined(m_storage.read(key), ",");
    m_saved = readCareer(text);
    m_isDamaged = !text.empty() && !m_saved;
    if (!m_isDamaged)
        return;
    if (Storage::Texts kept = m_storage.read(damagedKey); std::ranges::find(kept, text) == kept.end()) {
        kept.push_back(text);
        m_storage.write(damagedKey, kept);
    }
}

void Logbook::save(const Career &career)
{
    if (std::exchange(m_saved, career) != career)
        m_storage.write(key, {writeCareer(career)});
    m_isDamaged = false;
}

} // namespace sw
