#include "engine/formats/web/PageBlock.h"

#include <QtEndian>

#include <array>

namespace sw {
namespace {

QByteArray idOf(const QByteArray &name)
{
    return "id=\"starwright-" + name + '"';
}

} // namespace

QByteArray writePageBlock(const QByteArray &name, QByteArray json)
{
    // Only a "<" can end the element early, and JSON has that character only in texts.
    return "<script type=\"application/json\" " + idOf(name) + '>' + json.replace('<', "\\u003c") + "</script>\n";
}

QByteArray writePackedBlock(const QByteArray &name, const QByteArray &bytes)
{
    const QByteArray packed = qCompress(bytes).sliced(4); // qCompress starts with four bytes of length.
    QByteArray text;
    for (qsizetype at = 0; at < packed.size(); at += 4) {
        const QByteArray group = packed.mid(at, 4);
        auto number = qFromBigEndian<quint32>(group.leftJustified(4, '\0').constData());
        std::array<char, 5> digits{};
        for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, number /= 85) {
            int code = '(' + static_cast<int>(number % 85);
            code += code >= '<' ? 1 : 0;
            code += code >= '\\' ? 1 : 0;
            *digit = static_cast<char>(code);
        }
        text.append(digits.data(), group.size() + 1);
    }
    return writePageBlock(name, '"' + text + '"');
}

std::optional<QByteArray> readPageBlock(const QByteArray &page, const QByteArray &name)
{
    const qsizetype id = page.indexOf(idOf(name));
    const qsizetype start = id < 0 ? -1 : page.indexOf('>', id);
    const qsizetype end = start < 0 ? -1 : page.indexOf("</script", start);
    return end < 0 ? std::nullopt : std::optional(page.sliced(start + 1, end - start - 1));
}

} // namespace sw
