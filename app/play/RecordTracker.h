// Makes a project's records follow it when it is saved under another name, when its file is moved, and when a new
// release writes it differently.
//
// Records are stored under a path, and carry the fingerprint of the project that was last in that file. Opening a
// project gathers all records with its fingerprint. Each new release recomputes the fingerprints from a stored copy of
// the project, or else from the project in a score's replay. The copy is upgraded just as the file is, so their
// fingerprints still match.
#pragma once

#include "editor/document/Document.h"
#include "engine/player/asteroids/Records.h"

namespace sw {

class RecordTracker : public QObject
{
public:
    RecordTracker(Storage &storage, const Document &document);
    ~RecordTracker() override { noteProject(); }

    /// Call this after the document has been opened from `source`, saved to it or reloaded from it.
    void follow(const QString &source);

private:
    void renewFingerprints();
    /// If the source has records, stores its project's fingerprint and a copy of the project with them.
    void noteProject();

    Storage &m_storage;
    const Document &m_document;
    std::string m_source;
    ProjectPointer m_saved; ///< The project as it is saved in the source.
    bool m_isAnotherProject = true; ///< The document has been replaced since the last `follow`.
};

} // namespace sw
