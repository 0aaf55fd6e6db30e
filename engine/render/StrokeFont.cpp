#include "engine/render/StrokeFont.h"

#include "engine/render/Glyphs.h"
#include "engine/render/QtGeometry.h"

#include <QFont>
#include <QPainterPath>

namespace sw {
namespace {

// In the glyphs' own units.
constexpr double capitalHeight = 6;
constexpr double middle = 5;
constexpr double foot = 8;
constexpr double letterGap = 1.8;
constexpr double spaceWidth = 2.2;
constexpr double dotLength = 0.3;

constexpr qsizetype longestText = 160;

struct Lettering {
    std::vector<std::vector<Vec>> strokes;
    double width = 0;

    double addOwn(std::string_view glyph, double left)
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

    double addTraced(char32_t character, double left)
    {
        constexpr int tracedSize = 64;
        constexpr double scale = 8.0 / tracedSize;
        QFont font;
        font.setPixelSize(tracedSize);
        QPainterPath outline;
        outline.addText(0, 0, font, QString::fromUcs4(&character, 1));
        for (const QPolygonF &polygon : outline.toSubpathPolygons()) {
            strokes.emplace_back();
            for (const QPointF point : polygon)
                strokes.back().push_back(toVec(point) * scale + Vec(left, foot));
        }
        return outline.boundingRect().right() * scale;
    }
};

Lettering letter(const QString &text)
{
    Lettering lettering;
    double left = 0;
    double lastLeft = 0;
    const QString shown = text.size() > longestText ? text.left(longestText) + u'…' : text;
    // Decomposing parts the accents from their letters, so that É, Ü and Й need no glyphs of their own.
    for (const char32_t character : shown.toUpper().normalized(QString::NormalizationForm_KD).toUcs4()) {
        const std::string_view glyph = glyphStrokes(character);
        if (QChar::isMark(character)) {
            lettering.addOwn(glyph, (lastLeft + lettering.width) / 2 - 2);
            continue;
        }
        lastLeft = left;
        if (QChar::isSpace(character))
            lettering.width = left + spaceWidth;
        else
            lettering.width =
                left + (glyph.empty() ? lettering.addTraced(character, left) : lettering.addOwn(glyph, left));
        left = lettering.width + letterGap;
    }
    return lettering;
}

} // namespace

Box addText(Drawing &drawing, const QString &text, Vec anchor, const TextStyle &style)
{
    const Lettering lettering = letter(text);
    const double scale = std::min(style.height / capitalHeight, style.widest / std::max(lettering.width, 1.0));
    const Vec size = Vec(lettering.width, capitalHeight) * scale;
    const double left = anchor.x - size.x * static_cast<int>(style.align) / 2;
    for (const std::vector<Vec> &stroke : lettering.strokes)
        drawing.add(stroke, false, {{scale, 0}, {left, anchor.y - middle * scale}}, style.ink);
    return {{left, anchor.y - size.y / 2}, {left + size.x, anchor.y + size.y / 2}};
}

} // namespace sw
