#include "engine/formats/web/PageBlock.h"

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

std::optional<QByteArray> readPageBlock(const QByteArray &page, const QByteArray &name)
{
    const qsizetype id = page.indexOf(idOf(name));
    const qsizetype start = id < 0 ? -1 : page.indexOf('>', id);
    const qsizetype end = start < 0 ? -1 : page.indexOf("</script", start);
    return end < 0 ? std::nullopt : std::optional(page.sliced(start + 1, end - start - 1));
}

} // namespace sw
