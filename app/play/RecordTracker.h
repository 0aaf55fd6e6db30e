// Makes a project's records follow it when it is saved under another name, when its file is moved, and when a new
// release writes it differently.
//
// Records are stored under a path, and carry the fingerprint of the project that was last in that file. A project that
// is opened takes in all records with its fingerprint. Each release works the fingerprints out anew from a copy of the
// project, or else from the project in a score's replay, and so reads that as it reads the file itself.
#pragma once

#include "editor/document/Document.h"
#include "engine/player/asteroids/Records.h"

namespace sw {

class RecordTracker : public QObject
{
public:
    RecordTracker(Storage &storage, const Document &document);
    ~RecordTracker() override { noteProject(); }

    /// Call it when the document has been opened from a path or a preset, or saved or reloaded there.
    void follow(const QString &source);

private:
    void renewFingerprints();
    /// Notes which project the source's records belong to, if it has any.
    void noteProject();

    Storage &m_storage;
    const Document &m_document;
    std::string m_source;
    ProjectPointer m_saved; ///< What the source holds.
    bool m_isAnotherProject = true; ///< The document has been replaced since the last `follow`.
};

} // namespace sw
