#include "engine/formats/web/PageWriter.h"

#include "engine/formats/Export.h"
#include "engine/formats/Files.h"
#include "engine/formats/web/PageBlock.h"
#include "engine/formats/web/PageLoad.h"
#include "engine/formats/web/PagePictures.h"
#include "engine/formats/web/PageTexts.h"
#include "engine/formats/web/Zip.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QResource>

namespace sw {
namespace {

QByteArray part(const QString &name)
{
    return QResource(":/web/" + name).uncompressedData();
}

/// A title that is empty, or the same as a preset's, does not identify a game.
bool hasOwnTitle(const Project &project)
{
    const auto hasTheTitle = [&project](const QString &preset) {
        return loadProject(preset).project.title == project.title;
    };
    return !project.title.empty() && std::ranges::none_of(presets(), hasTheTitle);
}

/// The data from which identity.mjs works out where a browser keeps the game's scores. It holds only names, since those
/// survive edits and changes to the file format.
QJsonObject aboutOf(const Project &project, GameId game)
{
    QJsonArray levels;
    if (game == GameId::Asteroids) {
        for (const Shared<Level> &level : project.levels)
            levels += QString::fromStdString(level->name);
    }
    return {{"game", gameChoices[static_cast<std::size_t>(game)].key.data()},
            {"identity", QString::fromStdString(project.title + '\n' + project.author)},
            {"hasOwnTitle", hasOwnTitle(project)},
            {"levels", levels}};
}

/// Without a script the reader's language is unknown, so the message is given in every language.
QByteArray noScriptLines(const QJsonObject &catalogues)
{
    QString lines;
    for (const QString &language : catalogues.keys()) {
        const QString text = catalogues[language][QString(noScriptText.source)][0].toString(noScriptText.source);
        lines += QString("<p lang=\"%1\">%2</p>").arg(language, text.toHtmlEscaped());
    }
    return lines.toUtf8();
}

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// Removes the white space between JSON tokens. Qt's writer is not used, since it would reorder the keys.
QByteArray compact(std::string_view json)
{
    QByteArray kept;
    bool isInAText = false;
    bool isEscaped = false;
    for (const char letter : json) {
        if (letter == '"' && !isEscaped)
            isInAText = !isInAText;
        isEscaped = letter == '\\' && !isEscaped;
        if (isInAText || (letter != ' ' && letter != '\n'))
            kept += letter;
    }
    return kept;
}

} // namespace

WrittenPage writePage(const Project &project, GameId game, std::string_view replay, PageForm form)
{
    const Choice &gameChoice = gameChoices[static_cast<std::size_t>(game)];
    const QByteArray module = part(QString(gameChoice.key.data()) + ".wasm");
    if (module.isEmpty())
        return {
            .refusal =
                Text::tr(
                    "This Starwright was built without its WebAssembly player, so it cannot write web pages. Install these packages, and build it again: %1.")
                    .arg(QString::fromUtf8(QResource(":/wasm-packages.txt").uncompressedData()).simplified())};
    QByteArray page = part("page.html").replace("/*style*/", part("page.css")).replace("/*script*/", part("main.js"));
    const QJsonObject catalogues = scriptsCatalogues();
    page.replace("/*notices*/", part("LICENSE") + part("notices.txt"));

    QByteArray data = writePageBlock("about", compact(aboutOf(project, game)));
    const QByteArray projectJson = compact(writeProject(project));
    data += writePageBlock("project", projectJson);
    if (!replay.empty())
        data += writePageBlock("replay", QByteArrayView(replay).toByteArray());
    data += writePageBlock("texts", compact(catalogues));
    data += writePackedBlock("player-texts", compact(playersCatalogues(game, projectJson)));
    data += writePackedBlock("player", module);

    // Every "<" in the user's texts is escaped, so none of them can be mistaken for one of these placeholders.
    const QString title = project.title.empty() ? gameChoice.label.source : QString::fromStdString(project.title);
    page.replace("<!--title-->", title.toHtmlEscaped().toUtf8())
        .replace("<!--icon-->", pngOf(iconOf(project)).toBase64())
        .replace("<!--noscript-->", noScriptLines(catalogues))
        .replace("<!--data-->", data);
    if (page.size() > limits::fileBytes)
        return {
            .refusal =
                Text::tr(
                    "The page would take over %1 MiB, and so could not be opened again. Delete a mesh or a level first.")
                    .arg(limits::fileBytes >> 20)};
    const QString warning = loadWarning(project, game, page.size());
    if (form == PageForm::Zip)
        page = zipOf(std::array{ZipEntry{"index.html", page},
                                ZipEntry{"cover.png", pngOf(coverOf(project, game, title.toStdString()))}});
    return {.bytes = page, .warning = warning};
}

} // namespace sw
