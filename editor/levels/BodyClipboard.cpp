#include "editor/levels/BodyClipboard.h"

#include "editor/kinds/Transfer.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sw {
namespace {

constexpr auto mimeType = "application/x-starwright-bodies";

} // namespace

void copyBodies(const Project &project, LevelId level, const Selection &selection)
{
    Level copied{.id = level, .name = "copied"};
    for (const std::size_t i : selection)
        copied.bodies.push_back(project.findLevel(level)->bodies[i]);
    const Project carrier{.shapes = project.shapes,
                          .settings = {.sounds = project.settings.sounds},
                          .levels = {Shared(std::move(copied))},
                          .kinds = project.kinds,
                          .counters = project.counters,
                          .tunes = project.tunes};
    auto *data = new QMimeData;
    data->setData(mimeType, QByteArray::fromStdString(writeProject(carrier)));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool clipboardHasBodies()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(mimeType);
}

std::vector<PlacedBody> takeCopiedBodies(Project &project)
{
    if (!clipboardHasBodies())
        return {};
    const ReadResult read = readProject(QGuiApplication::clipboard()->mimeData()->data(mimeType));
    if (!read.isValid() || read.project.levels.empty())
        return {};
    return transfer(project, read.project, read.project.levels.front()->bodies, Namesake::IsTheSame);
}

} // namespace sw
