#pragma once

#include "services/sandbox/OpenSandbox.h"
#include "services/sandbox/files/ProjectCopy.h"
#include "ui/browser/Place.h"
#include "ui/widgets/SlowJob.h"

#include <QPointer>
#include <QTemporaryDir>

namespace gatehouse {

/// What the window knows of one sandbox, and what it is doing with it. It outlives the widgets that show it, so a
/// transfer goes on while the user looks elsewhere.
class SandboxSession : public QObject {
    Q_OBJECT

public:
    /// One long job at a time.
    struct Activity {
        QString label; ///< Empty if there is none.
        qint64 done = 0;
        qint64 total = 0;
    };
    using Job = std::function<Result<QString>(const TransferProgress &progress, const std::stop_token &stop)>;

    SandboxSession(SandboxRecord record, QObject *parent);

    [[nodiscard]] const SandboxRecord &record() const { return m_record; }
    void setRecord(const SandboxRecord &record) { m_record = record; }
    Place &place() { return *m_place; }
    [[nodiscard]] int changeCount() const { return static_cast<int>(m_changes.unreviewed.size()); }
    [[nodiscard]] const Activity &activity() const { return m_activity; }
    /// For the button that starts a review.
    [[nodiscard]] QString reviewLabel() const;

    /// The job gives a sentence to report. `then` hears of its result first, and returns true to keep it quiet.
    void perform(const QString &label, Job job, std::function<bool(const Result<QString> &)> then = {});
    void cancel() { m_job.stop(); }

    // Each opens its dialogs over `parent`.
    void reviewChanges(QWidget &parent);
    void upload(const QStringList &localPaths, const QString &folder, QWidget &parent);
    void download(const QString &path, const QString &localFolder, QWidget &parent);
    /// Fetches it, and drags the copy if the mouse button is still down by then.
    void dragOut(const QString &path, QWidget &source);

signals:
    void changesCounted();
    void activityChanged();
    void succeeded(const QString &sentence);
    void failed(const gatehouse::Error &error);
    /// A job has ended, and may have changed the record.
    void jobEnded();

private:
    using Transfer = std::function<Result<TransferReport>(const SandboxWorkspace &, const TransferOptions &)>;

    void countChanges();
    void transfer(const QString &label, const Transfer &copy, bool replace, const QPointer<QWidget> &parent);
    void showReview(const ReturnReview &review, QWidget &parent);

    SandboxRecord m_record;
    Place *m_place;
    SandboxChanges m_changes;
    Activity m_activity;
    std::shared_ptr<QTemporaryDir> m_dragged; ///< Holds the copy of `m_draggedPath`.
    QString m_draggedPath;
    SlowJob m_job;
    SlowJob m_counting;
};

} // namespace gatehouse
