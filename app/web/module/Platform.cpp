#include "app/web/module/Platform.h"

#include "app/web/module/Imports.h"
#include "app/web/module/Values.h"
#include "engine/content/ValueText.h"
#include "engine/math/Hasher.h"
#include "engine/text/ShortestDecimal.h"

namespace sw {

Storage::Texts PageStorage::read(const std::string &key) const
{
    pageRead(key.c_str());
    const JsonNode list = popValue();
    Texts texts;
    for (const JsonNode &item : list.items())
        texts.emplace_back(item.asText().value_or(""));
    return texts;
}

void PageStorage::write(const std::string &key, const Texts &texts)
{
    pageWrite(key.c_str(), JsonNode::line({texts.begin(), texts.end()}).toBytes().c_str());
}

std::string PageStorage::digest(std::string_view text) const
{
    Hasher hasher;
    for (const char byte : text)
        hasher.add(static_cast<unsigned char>(byte));
    return hexText(hasher.value(), 16);
}

std::string PageStorage::addReplay(std::string_view text)
{
    std::string name = hexText(m_names.next(), 16);
    if (!text.empty())
        pageAddReplay(name.c_str(), std::string(text).c_str());
    return name;
}

void PageStorage::removeReplay(const std::string &name)
{
    pageRemoveReplay(name.c_str());
}

std::string PageTextPlatform::translation(const Label &label) const
{
    pageTranslate(label.source, label.meaning ? label.meaning : "", label.count);
    return popText();
}

std::string PageTextPlatform::decimalMark() const
{
    pageDecimalMark();
    return popText();
}

std::string PageTextPlatform::capitals(std::string_view text) const
{
    pageCapitals(std::string(text).c_str());
    return popText();
}

double PageTextPlatform::width(std::string_view text) const
{
    return pageTextWidth(std::string(text).c_str());
}

std::string shortestDecimal(double value)
{
    pageShortestDecimal(value);
    return popText();
}

} // namespace sw
