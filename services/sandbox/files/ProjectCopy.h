#pragma once

#include "models/Question.h"
#include "services/sandbox/files/Survey.h"
#include "services/sandbox/files/Transfer.h"
#include "services/sandbox/files/UploadPlan.h"
#include "services/text/EncodingChoices.h"

namespace gatehouse {

/// How a sandbox differs from what was uploaded and since approved. Paths are relative to its working folder.
struct SandboxChanges {
    enum class Mark { New, Modified, Deleted };

    QMap<QString, Mark> unreviewed; ///< Its size is the count to show.
    QStringList rejected;           ///< Unchanged since a review rejected them. The next one offers them again.
    QStringList generated;          ///< The folders of virtual environments and caches.
};

struct ReturnReview {
    ReviewRequest request;          ///< For the review dialog. It has no items if there is nothing to decide.
    QList<QList<Arrival>> arrivals; ///< What each item stands for.
};

struct ReturnOutcome {
    qsizetype written = 0; ///< Paths, as are the next two.
    qsizetype rejected = 0;
    qsizetype conflicts = 0; ///< Those of `written` that were in conflict.
    QStringList failures;    ///< Why an approved item was not written. The next review has it again.
};

struct PatchSummary {
    qsizetype files = 0;
    QStringList omitted; ///< Sentences, safe to show, on changes that no patch can hold. They are in the sandbox only.
};

/// A project's copy in a sandbox: what was sent there, what has changed, and the way back. Blocking; the workspace's
/// stop token cancels. Any number of these may be about one sandbox, in any thread or process.
class ProjectCopy {
public:
    /// `sandbox` must outlive this. The baseline is kept in `privateFolder`; without an upload, every file is new.
    /// `project` is where work returns to. If it is empty, that is the project that was uploaded.
    ProjectCopy(const SandboxWorkspace &sandbox, QString privateFolder, QString project = {});

    /// Sends the plan's files to the working folder, and keeps what was sent as the baseline.
    Result<TransferReport> upload(const UploadPlan &plan, const TransferProgress &progress = {}) const;

    Result<SandboxChanges> changes() const;
    /// Whether unreviewed work forbids this upload. Any does, since the baseline would be replaced. But before the
    /// first upload every file is new, so then only one that the plan would overwrite with something else.
    Result<bool> holdsWorkAgainst(const UploadPlan &plan) const;

    /// Writes nothing to the project.
    Result<ReturnReview> prepareReview(const EncodingChoices &encodings = {}) const;
    /// Stores each ruling, writes what was approved, and moves the baseline. Asks the sandbox nothing.
    Result<ReturnOutcome> applyReview(const ReturnReview &review, const ReviewAnswer &answer) const;

    /// The unreviewed changes, for `git apply`. The bytes are the sandbox's, so they are not safe for a terminal.
    Result<PatchSummary> writePatch(const ByteSink &patch) const;

private:
    Result<std::pair<Baseline, Survey>> survey() const;

    const SandboxWorkspace &m_sandbox;
    QString m_privateFolder;
    QString m_project;
};

} // namespace gatehouse
