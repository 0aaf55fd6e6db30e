// A project's top ten and the levels reached in it, kept between runs.
#pragma once

#include <QStringList>

#include <optional>

namespace sw {

struct HighScore {
    QString initials;
    qint64 score = 0;
    QString replay; ///< Its file's name.
};

class Records
{
public:
    static constexpr qsizetype tableSize = 10;

    /// `project` is any text that tells one project from another.
    explicit Records(const QString &project = {});

    /// Best first.
    const QList<HighScore> &scores() const { return m_scores; }

    /// Enters a score under the initials used last, and returns its place if it made the table.
    std::optional<qsizetype> enter(qint64 score, QByteArrayView replay = {});
    static QString replayPath(const HighScore &entry);
    void sign(qsizetype place, const QString &initials);

    bool hasReached(const QString &level) const { return m_reached.contains(level); }
    void reach(const QString &level);

private:
    void load();
    void save() const;

    QString m_group;
    QList<HighScore> m_scores;
    QStringList m_reached;
};

} // namespace sw
