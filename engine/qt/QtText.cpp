#include "engine/qt/QtText.h"

#include "engine/text/TextPlatform.h"

#include <QFontMetricsF>
#include <QLocale>

namespace sw {
namespace {

class QtTextPlatform : public TextPlatform
{
public:
    std::string translation(const Label &label) const override { return translated(label).toStdString(); }
    std::string decimalMark() const override { return QLocale().decimalPoint().toStdString(); }

    std::string capitals(std::string_view text) const override
    {
        return QString::fromUtf8(text).normalized(QString::NormalizationForm_KD).toUpper().toStdString();
    }

    double width(std::string_view text) const override
    {
        const QFontMetricsF metrics(captionFont());
        return metrics.horizontalAdvance(QString::fromUtf8(text)) / std::max(metrics.capHeight(), 1.0);
    }
};

} // namespace

QString translated(const Label &label)
{
    return QCoreApplication::translate("Label", label.source, label.meaning, label.count);
}

QStringList describe(const Problems &problems, const QString &fileName)
{
    QStringList lines;
    for (const std::string &line : problemLines(problems, fileName.toStdString()))
        lines += QString::fromStdString(line);
    return lines;
}

QFont captionFont()
{
    QFont font;
    font.setPixelSize(48);
    font.setHintingPreference(QFont::PreferNoHinting); // Hinted widths do not scale.
    return font;
}

void installQtTextPlatform()
{
    static const QtTextPlatform platform;
    installTextPlatform(platform);
}

} // namespace sw
