#pragma once

#include "engine/text/Label.h"

#include <string>
#include <string_view>

namespace sw {

/// What only Qt or a browser can do with text. This base class gives plain English. Every string is UTF-8.
class TextPlatform
{
public:
    virtual ~TextPlatform() = default;

    /// In the user's language, and in the plural form for its count. %n may be filled in or left.
    virtual std::string translation(const Label &label) const { return label.source; }
    virtual std::string decimalMark() const { return "."; }
    /// In upper case, with each accent after its letter (Unicode's NFKD).
    virtual std::string capitals(std::string_view text) const;
    /// Of one line in the platform's own font, in heights of a capital.
    virtual double width(std::string_view text) const;
};

const TextPlatform &textPlatform();

/// A shell calls this once, before it starts any thread. The platform must outlive every use of text.
void installTextPlatform(const TextPlatform &platform);

} // namespace sw
