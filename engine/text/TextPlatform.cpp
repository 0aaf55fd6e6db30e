#include "engine/text/TextPlatform.h"

#include "engine/text/Utf8.h"

namespace sw {
namespace {

constinit const TextPlatform plainEnglish;
constinit const TextPlatform *installed = &plainEnglish;

} // namespace

std::string TextPlatform::capitals(std::string_view text) const
{
    std::string result(text);
    for (char &byte : result) {
        if (byte >= 'a' && byte <= 'z')
            byte = static_cast<char>(byte - 'a' + 'A');
    }
    return result;
}

double TextPlatform::width(std::string_view text) const
{
    return static_cast<double>(codePoints(text).size());
}

const TextPlatform &textPlatform()
{
    return *installed;
}

void installTextPlatform(const TextPlatform &platform)
{
    installed = &platform;
}

} // namespace sw
