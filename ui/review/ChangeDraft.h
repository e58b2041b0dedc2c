#pragma once

#include "models/review/Shaping.h"
#include "services/diff/LineDiff.h"
#include "ui/review/LatestJob.h"

#include <QMap>
#include <QObject>
#include <QTimer>

namespace gatehouse {

/// A change under review, and all that the user makes of it. What would land is worked out off the GUI thread.
class ChangeDraft : public QObject {
    Q_OBJECT

public:
    enum class Freedom {
        Look,
        Choose, ///< Files and hunks can be dropped.
        Comment,
        Shape, ///< All of that, and the text can be edited.
    };

    struct Outcome {
        Action action;
        QString account;
        LineCounts lines;
    };

    /// The files at the paths in `dropped` start out so.
    ChangeDraft(const ChangeSet &changes, QString folder, Freedom freedom, QObject *parent,
                const QStringList &dropped = {});

    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }
    [[nodiscard]] const Shaping &files() const { return m_files; }
    [[nodiscard]] bool mayDrop() const { return m_freedom == Freedom::Choose || m_freedom == Freedom::Shape; }
    [[nodiscard]] bool mayComment() const { return m_freedom == Freedom::Comment || m_freedom == Freedom::Shape; }
    [[nodiscard]] bool mayEdit() const { return m_freedom == Freedom::Shape; }
    [[nodiscard]] bool isReshaped() const;
    /// Nothing while it is being worked out, if that fails, and if nothing can be dropped.
    [[nodiscard]] const std::optional<Outcome> &outcome() const { return m_outcome; }
    /// Why there is no outcome, if it is not just a matter of time.
    [[nodiscard]] const QString &fault() const { return m_fault; }
    /// The rows that are kept and have not been on screen as they are now.
    [[nodiscard]] QList<int> unseenRows() const;
    /// How many hunks of a single file are kept, and how many it has.
    [[nodiscard]] std::pair<int, int> hunksKept() const;
    /// What was typed for that row and has not become its bytes yet.
    [[nodiscard]] std::optional<QString> typedText(int row) const;

    void dropFile(int row, bool dropped);
    void dropHunk(int row, int section, bool dropped);
    void edit(int row, const QString &text);
    /// Back to what was proposed. Comments stay.
    void restore(int row);
    /// Makes again what the user had made of an earlier proposal for the same single file.
    void carryOver(const ShapedFile &earlier);
    /// One without text takes away that on the same line.
    void comment(int row, const LineComment &comment);
    void markSeen(int row, int hunks);

signals:
    void loaded();
    /// The user has changed what would land.
    void reshaped();
    /// The row has another diff now.
    void rewritten(int row);
    void changed();

private:
    void load(Shaping files, const QStringList &dropped);
    void takeTyping();
    void reshape();
    void settle();

    QString m_folder;
    Freedom m_freedom;
    Shaping m_files;
    bool m_isLoaded = false;
    bool m_isCarrying = false;
    QHash<int, int> m_seenHunks; ///< By row.
    QMap<int, QString> m_typed;
    QTimer m_typingPause;
    std::optional<Outcome> m_outcome;
    QString m_fault;
    LatestJob m_job;
};

} // namespace gatehouse
