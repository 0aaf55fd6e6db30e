#include "engine/formats/web/PageTexts.h"

#include "engine/content/SettingTable.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

#include <array>

namespace sw {
namespace {

/// The texts of the page's scripts, listed here because lupdate does not read app/web/page. A test checks that the list
/// is complete.
[[maybe_unused]] constexpr std::array pageTexts{
    Label::tr("Pause"),
    Label::tr("Sound"),
    Label::tr("Music"),
    Label::tr("Mouse steers"),
    Label::tr("Full screen"),
    Label::tr("Save the replay"),
    Label::tr("Share the replay"),
    Label::tr("Race a friend"),
    Label::tr("Choose the replay that a friend has sent you from this game."),
    Label::tr("Click to play"),
    Label::tr("A replay holds up to four hours, and this game is longer."),
    Label::tr("Scores will not be kept: the browser’s storage is denied or full."),
    Label::tr("The game cannot run. %1"),
    Label::tr("This game needs WebAssembly, which is turned off or too old in this browser."),
    Label::tr("This site’s Content-Security-Policy forbids WebAssembly. It must allow “wasm-unsafe-eval”."),
    Label::tr("Wait for starwright.ready first."),
};

/// Reads Qt Linguist's .ts file, because a compiled catalogue cannot list its texts. A translation with a `type`
/// attribute is unfinished or obsolete, and is skipped.
QJsonObject catalogueOf(QIODevice &file)
{
    QJsonObject catalogue;
    QString context;
    QString source;
    QString meaning;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
            meaning.clear();
        } else if (xml.name() == u"comment") {
            meaning = u'|' + xml.readElementText();
        } else if (xml.name() == u"translation" && context == u"Label" && !xml.attributes().hasAttribute("type")) {
            QJsonArray forms;
            while (source.contains("%n") && xml.readNextStartElement())
                forms += xml.readElementText();
            catalogue[source + meaning] = forms.isEmpty() ? QJsonArray{xml.readElementText()} : forms;
        }
    }
    // A page shows the names of settings, as powers and as goods, but only the studio shows their help texts.
    for (const auto &setting : settingTable)
        catalogue.remove(QString(setting.help.source));
    return catalogue;
}

QJsonObject cataloguesFor(const QString &part)
{
    QJsonObject catalogues;
    for (const QFileInfo &entry : QDir(":/web").entryInfoList({part + "-*.ts"})) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            catalogues[entry.baseName().section(u'_', 1)] = catalogueOf(file);
    }
    return catalogues;
}

QByteArray asJson(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1); // Without the brackets.
}

} // namespace

QJsonObject scriptsCatalogues()
{
    return cataloguesFor("script");
}

QJsonObject playersCatalogues(GameId game, const QByteArray &projectJson)
{
    QJsonObject catalogues = cataloguesFor(gameChoices[static_cast<std::size_t>(game)].key.data());
    const QJsonObject ofThePresets = cataloguesFor("presets");
    for (const QString &language : catalogues.keys()) {
        QJsonObject catalogue = catalogues[language].toObject();
        const QJsonObject presetTexts = ofThePresets[language].toObject();
        for (const QString &text : presetTexts.keys()) {
            if (projectJson.contains(asJson(text)))
                catalogue[text] = presetTexts[text];
        }
        catalogues[language] = catalogue;
    }
    return catalogues;
}

} // namespace sw
