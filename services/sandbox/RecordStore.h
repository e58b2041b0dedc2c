#pragma once

#include "models/sandbox/SandboxRecord.h"

#include <functional>

// What Gatehouse keeps on disk about each sandbox: one private folder, with the record, the setup's log and secrets,
// and the baseline of the upload. Blocking.

namespace gatehouse {

// As records and JSON output spell them.
QString nameOf(SandboxRecord::Lifetime lifetime);
QString nameOf(SandboxRecord::Stage stage);

QString sandboxDataFolder();
QString recordFolder(const QString &id);
QString setupLogFile(const QString &id);
/// Where its unreviewed work goes when it is deleted.
QString savedPatchFile(const QString &id);

Result<> addRecord(const SandboxRecord &record);
Result<SandboxRecord> loadRecord(const QString &id);
/// Newest first.
QList<SandboxRecord> loadRecords();
/// Reads, changes and stores it with no other change in between.
Result<SandboxRecord> changeRecord(const QString &id, const std::function<void(SandboxRecord &)> &change);
Result<> eraseRecord(const QString &id);

/// What must be known of a sandbox's content for as long as that exists, in the sandbox or in a snapshot of it.
struct SandboxContents {
    QStringList secrets;  ///< Values to mask.
    QStringList uploaded; ///< Relative paths.
};

QString snapshotFolder(const QString &provider, const QString &name);
/// `folder` is a record's or a snapshot's. Loading also has the secrets masked throughout this process.
Result<SandboxContents> loadContents(const QString &folder);
Result<> storeContents(const QString &folder, const SandboxContents &contents);

/// Makes this process answerable for a sandbox, until it ends however it ends. False if someone already is.
bool claimSandbox(const QString &id);
void disclaimSandbox(const QString &id);
bool isClaimedHere(const QString &id);
bool isClaimed(const QString &id);

} // namespace gatehouse
