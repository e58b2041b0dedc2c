#include "ui/sandbox/SandboxSession.h"

#include "services/sandbox/Sandboxes.h"
#include "services/sandbox/files/SandboxWorkspace.h"
#include "services/store/ThreadStore.h"
#include "services/text/Lines.h"
#include "services/workspace/Paths.h"
#include "ui/review/ReviewDialog.h"
#include "ui/widgets/Prompts.h"

#include <QDrag>
#include <QGuiApplication>
#include <QMimeData>

namespace gatehouse {
namespace {

/// Only the first use asks the provider whether the sandbox is ready, so a listing takes one round trip.
OpenWorkspace workspaceOpener(const SandboxRecord &record)
{
    struct Known {
        std::mutex mutex;
        std::shared_ptr<OpenSandbox> sandbox;
    };
    return [id = record.id,
            known = std::make_shared<Known>()](const std::stop_token &stop) -> Result<std::shared_ptr<Workspace>> {
        std::unique_lock lock(known->mutex);
        const std::shared_ptr<OpenSandbox> earlier = known->sandbox;
        lock.unlock();
        const bool isReachable = earlier && !earlier->workspace().lost();
        return (isReachable ? earlier->another(stop) : OpenSandbox::open(id, stop))
            .map([&](const std::shared_ptr<OpenSandbox> &sandbox) {
                lock.lock();
                known->sandbox = sandbox;
                return std::shared_ptr<Workspace>(sandbox, &sandbox->workspace());
            });
    };
}

QString describeTransfer(const TransferReport &report)
{
    constexpr qsizetype MostNamed = 5;
    QStringList sentences{SandboxSession::tr("Copied %n file(s).", nullptr, static_cast<int>(report.files))};
    sentences += report.skipped.mid(0, MostNamed);
    if (const auto more = static_cast<int>(report.skipped.size() - MostNamed); more > 0)
        sentences << SandboxSession::tr("Left out %n more.", nullptr, more);
    return joinSentences(sentences);
}

Result<QString> describeReturn(const ReturnOutcome &outcome)
{
    QStringList sentences{SandboxSession::tr("Brought back %n change(s).", nullptr, static_cast<int>(outcome.written))};
    if (outcome.conflicts > 0)
        sentences << SandboxSession::tr("Check the %n file(s) with a conflict.", nullptr,
                                        static_cast<int>(outcome.conflicts));
    if (outcome.failures.isEmpty())
        return joinSentences(sentences);
    return failure(Error::Io, joinSentences(sentences + outcome.failures));
}

} // namespace

SandboxSession::SandboxSession(SandboxRecord record, QObject *parent)
    : QObject(parent),
      m_record(std::move(record)),
      m_place(new Place(m_record.folder, m_record.project, workspaceOpener(m_record), this))
{
    connect(m_place, &Place::filesChanged, this, &SandboxSession::countChanges);
    countChanges();
}

QString SandboxSession::reviewLabel() const
{
    return changeCount() == 0 ? tr("Review changes") : tr("Review %n change(s)", nullptr, changeCount());
}

void SandboxSession::countChanges()
{
    const auto count = [id = m_record.id](const std::stop_token &stop) {
        return OpenSandbox::open(id, stop).and_then(
            [](const auto &sandbox) { return sandbox->projectCopy().changes(); });
    };
    // Whoever asks for the files or a review hears of a failure.
    m_counting.start(this, count, [this](const Result<SandboxChanges> &changes) {
        m_changes = changes.value_or(SandboxChanges());
        const QMap<SandboxChanges::Mark, FileMark> shown{{SandboxChanges::Mark::New, FileMark::New},
                                                         {SandboxChanges::Mark::Modified, FileMark::Modified},
                                                         {SandboxChanges::Mark::Deleted, FileMark::Deleted}};
        FileMarks marks;
        for (const auto &[path, mark] : m_changes.unreviewed.asKeyValueRange())
            marks.insert(childOf(m_record.folder, path), shown.value(mark));
        m_place->setMarks(marks);
        emit changesCounted();
    });
}

void SandboxSession::perform(const QString &label, Job job, std::function<bool(const Result<QString> &)> then)
{
    if (m_job.isRunning()) {
        emit failed({Error::Conflict, tr("Wait for this to end, or cancel it: %1").arg(m_activity.label)});
        return;
    }
    m_activity = {label};
    const auto report = latestReports<Activity>(this, [this](const Activity &activity) {
        if (m_job.isRunning() && activity.label == m_activity.label) {
            m_activity = activity;
            emit activityChanged();
        }
    });
    const auto work = [job = std::move(job), report, label](const std::stop_token &stop) {
        return job([&](qint64 done, qint64 total) { report({label, done, total}); }, stop);
    };
    m_job.start(this, work, [this, then = std::move(then)](const Result<QString> &result) {
        m_activity = {};
        emit activityChanged();
        emit jobEnded();
        if (then && then(result))
            return;
        if (result)
            emit succeeded(*result);
        else if (result.error().kind != Error::Cancelled)
            emit failed(result.error());
    });
    emit activityChanged();
}

void SandboxSession::reviewChanges(QWidget &parent)
{
    const auto prepared = std::make_shared<ReturnReview>();
    const auto prepare = [id = m_record.id, prepared](const TransferProgress &, const std::stop_token &stop) {
        const EncodingChoices encodings =
            withStore([](const ThreadStore &store) { return store.encodings(); }).value_or(EncodingChoices());
        return OpenSandbox::open(id, stop)
            .and_then([&](const auto &sandbox) { return sandbox->projectCopy().prepareReview(encodings); })
            .map([&prepared](ReturnReview review) {
                *prepared = std::move(review);
                return tr("The sandbox has no changes that the project lacks.");
            });
    };
    perform(tr("Comparing with the upload"), prepare,
            [this, prepared, parent = QPointer(&parent)](const Result<QString> &) {
                countChanges();
                if (!prepared->request.items.isEmpty() && parent)
                    showReview(*prepared, *parent);
                return !prepared->request.items.isEmpty();
            });
}

void SandboxSession::showReview(const ReturnReview &review, QWidget &parent)
{
    auto *dialog = new ReviewDialog(review.request, {}, parent.window());
    dialog->setOccasion(tr("Changes from the sandbox %1").arg(m_record.id),
                        tr("Only what you approve is written to %1").arg(review.request.folder));
    connect(this, &QObject::destroyed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    connect(dialog, &ReviewDialog::answered, this,
            [this, review, window = QPointer(parent.window())](const Answer &answer) {
                if (const auto *fix = std::get_if<EncodingCorrection>(&answer)) {
                    const auto store = [fix = *fix, project = review.request.folder] {
                        return withStore([&](ThreadStore &threads) {
                            return threads.chooseEncoding(fix.wholeProject ? project : fix.path, fix.encoding);
                        });
                    };
                    whenReady(inBackground(store), this, [this, window](const Result<> &stored) {
                        if (!stored)
                            emit failed(stored.error());
                        else if (window)
                            reviewChanges(*window);
                    });
                    return;
                }
                const auto apply = [record = m_record, review, rulings = std::get<ReviewAnswer>(answer)](
                                       const TransferProgress &, const std::stop_token &stop) {
                    // The sandbox is not asked again, so a decision holds even if that has gone meanwhile.
                    return providerOf(record)
                        .and_then([&](const auto &provider) {
                            return OpenSandbox(record, provider, stop).projectCopy().applyReview(review, rulings);
                        })
                        .and_then(describeReturn);
                };
                perform(tr("Writing the approved changes"), apply, [this](const Result<QString> &) {
                    emit m_place->filesChanged();
                    return false;
                });
            });
    dialog->open();
}

void SandboxSession::transfer(const QString &label, const Transfer &copy, bool replace, const QPointer<QWidget> &parent)
{
    const auto job = [id = m_record.id, copy, replace](const TransferProgress &progress, const std::stop_token &stop) {
        return OpenSandbox::open(id, stop)
            .and_then([&](const auto &sandbox) { return copy(sandbox->workspace(), {replace, progress}); })
            .map(describeTransfer);
    };
    perform(label, job, [this, label, copy, parent](const Result<QString> &result) {
        emit m_place->filesChanged();
        if (result || result.error().kind != Error::Conflict || !parent)
            return false;
        const QString body = joinSentences({result.error().message, tr("Files of the same name will be replaced.")});
        askToConfirm(*parent, {tr("Replace?"), body, tr("Replace")}, [self = QPointer(this), label, copy, parent] {
            if (self)
                self->transfer(label, copy, true, parent);
        });
        return true;
    });
}

void SandboxSession::upload(const QStringList &localPaths, const QString &folder, QWidget &parent)
{
    const auto copy = [localPaths, folder](const SandboxWorkspace &sandbox,
                                           const TransferOptions &options) -> Result<TransferReport> {
        TransferReport all;
        for (const QString &path : localPaths) {
            const Result<TransferReport> sent =
                gatehouse::upload(sandbox, path, childOf(folder, nameOf(path)), options);
            if (!sent)
                return sent;
            all = {all.files + sent->files, all.bytes + sent->bytes, all.skipped + sent->skipped};
        }
        return all;
    };
    transfer(tr("Uploading"), copy, false, &parent);
}

void SandboxSession::download(const QString &path, const QString &localFolder, QWidget &parent)
{
    const auto copy = [path, localFolder](const SandboxWorkspace &sandbox, const TransferOptions &options) {
        return gatehouse::download(sandbox, path, childOf(localFolder, nameOf(path)), options);
    };
    transfer(tr("Downloading"), copy, false, &parent);
}

void SandboxSession::dragOut(const QString &path, QWidget &source)
{
    const auto drag = [this, source = QPointer(&source)] {
        if (!source || !QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
            return false;
        auto *data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(m_dragged->filePath(nameOf(std::exchange(m_draggedPath, {}))))});
        auto *dragging = new QDrag(source);
        dragging->setMimeData(data);
        dragging->exec(Qt::CopyAction);
        return true;
    };
    if (path == m_draggedPath && drag())
        return;

    const auto folder = std::make_shared<QTemporaryDir>();
    const auto fetch = [id = m_record.id, path, folder](const TransferProgress &progress, const std::stop_token &stop) {
        return OpenSandbox::open(id, stop)
            .and_then([&](const auto &sandbox) {
                return gatehouse::download(sandbox->workspace(), path, folder->filePath(nameOf(path)),
                                           {.progress = progress});
            })
            .map([&path](const TransferReport &) {
                return tr("%1 has arrived. Drag it again to drop it.").arg(nameOf(path));
            });
    };
    perform(tr("Downloading"), fetch, [this, path, folder, drag](const Result<QString> &fetched) {
        if (!fetched)
            return false;
        ioPool().start([earlier = std::exchange(m_dragged, folder)] {}); // deleting a folder takes time
        m_draggedPath = path;
        return drag();
    });
}

} // namespace gatehouse
