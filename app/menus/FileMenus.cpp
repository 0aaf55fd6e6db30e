#include "app/files/Exports.h"
#include "app/menus/Menus.h"
#include "editor/Editor.h"
#include "editor/exchange/CopyAsDialog.h"
#include "editor/exchange/ExportDialog.h"
#include "engine/formats/Files.h"

namespace sw {

void Menus::addFileMenu(QMenu &menu)
{
    ProjectFiles &files = m_window.files();
    add(menu, tr("&New…"), {QKeySequence::New}, [&files] { files.create(); });
    addToToolBar(Group::Files, add(menu, tr("&Open…"), {QKeySequence::Open}, [&files] { files.chooseAndOpen(); }),
                 "open");
    QMenu *recent = menu.addMenu(tr("Open &Recent"));
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        addSources(*recent, files.recent(), files);
        recent->setEnabled(!recent->isEmpty());
    });
    addSources(*menu.addMenu(tr("Open a &Preset")), presets(), files);
    QAction *recover = add(menu, tr("Reco&ver Unsaved Edits…"), {}, [&files] { files.offerRecovery(); });
    QObject::connect(&menu, &QMenu::aboutToShow, recover,
                     [recover] { recover->setEnabled(!Recovery::orphans().empty()); });
    menu.addSeparator();
    addToToolBar(Group::Files, add(menu, tr("&Save"), {QKeySequence::Save}, [&files] { files.save(); }), "save");
    add(menu, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&files] { files.saveAs(); });
    menu.addSeparator();
    add(menu, tr("&Import…"), {Qt::CTRL | Qt::Key_I}, [&window = m_window] { window.imports().chooseAndImport(); });
    QMenu &exportMenu = *menu.addMenu(tr("&Export"));
    add(exportMenu, tr("&Shapes…"), {Qt::CTRL | Qt::Key_E}, [&window = m_window] {
        exportShapes(&window, window.editor().openPart(), Project(window.document().project()),
                     window.imports().folder());
    });
    const auto exports = [&window = m_window] {
        window.files().finishEditing();
        window.player().playerLeft();
        return Exports(&window, window.document().projectPointer(), window.files().source(), window.imports().folder());
    };
    Player &player = m_window.player();
    onlyIn(GameId::Asteroids, add(exportMenu, tr("&Clip…"), {},
                                  [exports, &player] { exports().clip(player.asteroids().session().timeline()); }));
    add(exportMenu, tr("&Zip for a Game Jam…"), {}, [exports, &player] { exports().zip(player.current()); });
    add(menu, tr("Export as a &Web Page…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [exports, &player] { exports().webPage(player.current()); });
    menu.addSeparator();
    ReplayFiles &replays = m_window.replays();
    add(menu, tr("Open a Rep&lay…"), {}, [&replays] { replays.chooseAndOpen(); });
    add(menu, tr("Save the Repla&y…"), {}, [&replays] { replays.save(); });
    menu.addSeparator();
    add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&window = m_window] { window.close(); });
}

void Menus::addEditMenu(QMenu &menu)
{
    Document &document = m_window.document();
    QAction *undo = add(menu, tr("&Undo"), {QKeySequence::Undo}, [&document] { document.undo(); });
    QAction *redo = add(menu, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [&document] { document.redo(); });
    addToToolBar(Group::Files, undo, "reset");
    addToToolBar(Group::Files, redo, "redo");
    menu.addSeparator();
    add(menu, tr("&Copy the Shape As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [&window = m_window] {
        copyAsCode(&window, Shape(**window.document().project().findShape(window.editor().openShape())));
    });
    add(menu, tr("&Paste as a New Shape…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
        [&window = m_window] { window.imports().paste(); });
    const auto refresh = [&document, undo, redo] {
        const UndoHistory &history = document.history();
        undo->setEnabled(history.canUndo() || document.isInGesture() || document.undoesADraft());
        redo->setEnabled(history.canRedo() && !document.hasDraft());
        undo->setText(history.canUndo() && !document.undoesADraft() ? tr("&Undo %1").arg(history.toUndo().text)
                                                                    : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.toRedo().text) : tr("&Redo"));
    };
    QObject::connect(&document.history(), &UndoHistory::indexChanged, undo, refresh);
    QObject::connect(&document, &Document::changed, undo, refresh);
    QObject::connect(&document, &Document::draftChanged, undo, refresh);
    refresh();
}

} // namespace sw
