#include "app/cli/Commands.h"
#include "app/cli/Replays.h"
#include "engine/formats/Export.h"
#include "engine/formats/Files.h"
#include "engine/formats/web/PageWriter.h"
#include "engine/json/Schema.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// Removes everything from the project but the shape or the mesh with this name.
void keepOnly(const std::string &name, Project &project, const Call &call)
{
    Project part;
    if (const Shared<Mesh> *mesh = project.findMesh(name))
        part.meshes = {*mesh};
    if (const Shared<Shape> *shape = project.findShape(name); shape && part.meshes.empty())
        part = shapeAlone(project, (*shape)->id);
    if (part.shapes.empty() && part.meshes.empty())
        call.refuse(Text::tr("There is no shape or mesh named \"%1\".").arg(QString::fromStdString(name)));
    project = std::move(part);
}

void convertToPage(const Call &call, const QString &source, const QString &path, PageForm form)
{
    const GameId game = call.game();
    if (call.has("shape") || call.has("size"))
        call.refuse(Text::tr("A web page holds a whole game, so --shape and --size do not go with it."));
    Problems unread; // These problems are reported later, when the file is loaded as a project.
    const QByteArray bytes = loadBytes(source, unread).value_or(QByteArray());
    const auto pageOfReplay = [&]<class Game>(Game) {
        if (call.has("game") && game != Game::id)
            call.refuse(Text::tr("%1 is a replay of %2.").arg(source, labelOf(gameChoices, Game::id)));
        const BasicReplay<Game> replay = readReplayOrFail<Game>(bytes, source);
        playBackOrFail(replay, GameConfig(replay.project), source);
        return writePage(*replay.project, Game::id, writeReplay(replay), form);
    };
    const WrittenPage page = formatOf(source, bytes) == Format::Replay ? withGame(gameOfReplayFile(bytes), pageOfReplay)
                                                                       : writePage(loadOrFail(source), game, {}, form);
    if (page.bytes.isEmpty())
        fail(page.refusal);
    saveOrFail(path, page.bytes);
    if (!page.warning.isEmpty())
        printMessage(Text::tr("%1: warning: %2").arg(path, page.warning));
}

} // namespace

void convert(Call &call)
{
    call.addOption("shape", "NAME", Text::tr("Take only this shape or mesh. The default is all of them."));
    call.addOption("size", "N",
                   Text::tr("The side of each shape's square in a PNG. The default is %1.").arg(usualPictureSide));
    call.addOption("game", "NAME",
                   Text::tr("Which game a web page plays: asteroids, which is the default, or dangerous."));
    const QStringList files = call.parse(
        "IN OUT", 2, 2,
        Text::tr(
            "IN is a .json, .svg, .svgz, .obj, .txt, .csv, .tsv or .html file, or a preset. OUT is .json, .svg, .obj, .png, .html, or .zip for a web page with a cover picture. For a web page, IN may be a replay."));
    const std::optional<Format> from = formatOf(files[0]);
    const std::optional<Format> to = formatOf(files[1]);
    if (!from || from == Format::Png)
        call.refuse(
            Text::tr(
                "\"%1\" cannot be read: IN must end in .json, .svg, .svgz, .obj, .txt, .csv, .tsv or .html, or be a preset such as preset:lander.")
                .arg(files[0]));
    if (const bool isZip = files[1].endsWith(".zip", Qt::CaseInsensitive); isZip || to == Format::Page) {
        convertToPage(call, files[0], files[1], isZip ? PageForm::Zip : PageForm::Html);
        return;
    }
    if (!to || to == Format::VertexList || files[1].endsWith(".svgz", Qt::CaseInsensitive))
        call.refuse(Text::tr("\"%1\" cannot be written: OUT must end in .json, .svg, .obj, .png, .html or .zip.")
                        .arg(files[1]));
    if (call.has("game"))
        call.refuse(Text::tr("--game is for a web page: OUT must end in .html or .zip."));

    const Project whole = loadOrFail(files[0]);
    Project project = whole;
    if (call.has("shape"))
        keepOnly(call.text("shape").toStdString(), project, call);
    if (to != Format::Json && project.shapes.empty() && (to != Format::Obj || project.meshes.empty()))
        fail(Text::tr("%1 has no shapes to write. A mesh goes only into .json or .obj.").arg(files[0]));
    const auto most = static_cast<std::uint64_t>(mostPictureSide(project.shapes.size()));
    const auto side = call.wholeNumber("size", std::min<std::uint64_t>(usualPictureSide, most), most, 1);
    if (const std::optional<QString> reason = exportTo(files[1], *to, project, whole, static_cast<int>(side)))
        fail(Text::tr("%1 cannot be written: %2").arg(files[1], *reason));
}

void schema(Call &call)
{
    call.parse({}, 0, 0);
    printResult(writeSchema());
}

} // namespace sw
