#include "engine/render/StrokeFont.h"

#include "engine/render/Glyphs.h"
#include "engine/text/TextPlatform.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

// In the glyphs' own units.
constexpr double capitalHeight = 6;
constexpr double middle = 5;
constexpr double letterGap = 1.8;
constexpr double spaceWidth = 2.2;
constexpr double dotLength = 0.3;
constexpr double widestStroke = 1; ///< A wider one would close the gaps in and between letters.

constexpr std::size_t longestText = 160; ///< Characters.

struct Lettering {
    std::vector<std::vector<Vec>> strokes;
    double width = 0;

    double add(std::string_view glyph, double left)
    {
        double right = 0;
        strokes.emplace_back();
        for (std::size_t i = 0; i + 1 < glyph.size(); i += 2) {
            if (glyph[i] == ' ') {
                strokes.emplace_back();
                ++i;
            }
            Vec point(glyph[i] - '0' + left, glyph[i + 1] - '0');
            if (!strokes.back().empty() && strokes.back().back() == point)
                point.y -= dotLength;
            strokes.back().push_back(point);
            right = std::max(right, point.x - left);
        }
        return right;
    }
};

/// None if the font lacks a character.
std::optional<Lettering> letter(std::string_view text, double stretch)
{
    Lettering lettering;
    double left = 0;
    double lastLeft = 0;
    // Accents are split from their letters, so that É, Ü and Й need no glyphs of their own.
    for (const char32_t character : codePoints(textPlatform().capitals(text))) {
        const std::string_view glyph = glyphStrokes(character);
        if (glyph.empty() && character != U' ')
            return {};
        if (character >= U'\u0300' && character <= U'\u036f') {
            lettering.add(glyph, (lastLeft + lettering.width) / 2 - 2);
            continue;
        }
        lastLeft = left;
        lettering.width = left + (glyph.empty() ? spaceWidth : lettering.add(glyph, left));
        left = lettering.width + letterGap;
    }
    lettering.width *= stretch;
    for (std::vector<Vec> &stroke : lettering.strokes) {
        for (Vec &point : stroke)
            point.x *= stretch;
    }
    return lettering;
}

std::string asOneLine(std::string_view text)
{
    std::string line = elided(text, longestText);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    return line;
}

} // namespace

double textWidth(std::string_view text, double stretch)
{
    const std::string line = asOneLine(text);
    const std::optional<Lettering> lettering = letter(line, stretch);
    return lettering ? lettering->width / capitalHeight : textPlatform().width(line);
}

Box addText(Drawing &drawing, std::string_view text, Vec anchor, const TextStyle &style)
{
    std::string line = asOneLine(text);
    const std::optional<Lettering> lettering = letter(line, style.stretch);
    const double width = lettering ? lettering->width : textPlatform().width(line) * capitalHeight;
    const double scale = std::min(style.height / capitalHeight, style.widest / std::max(width, 1.0));
    const Vec size = Vec(width, capitalHeight) * scale;
    const double left = anchor.x - size.x * static_cast<int>(style.align) / 2;
    const Box box{{left, anchor.y - size.y / 2}, {left + size.x, anchor.y + size.y / 2}};
    if (!lettering) {
        drawing.addCaption({std::move(line), box, style.ink.line});
        return box;
    }
    Ink ink = style.ink;
    ink.widest = widestStroke * scale;
    const Transform place =
        Transform::of(anchor, 1, style.angle) * Transform{{scale, 0}, {left - anchor.x, -middle * scale}};
    for (const std::vector<Vec> &stroke : lettering->strokes)
        drawing.add(stroke, false, place, ink);
    return box;
}

} // namespace sw
