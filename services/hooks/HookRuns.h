#pragma once

#include "models/Result.h"
#include "services/gate/Permit.h"

#include <QDateTime>

// The record of hooks that ran. It is apart from the threads, whose decisions it would bury. All of these block.

namespace gatehouse {

struct HookRun {
    enum class Outcome { Unfinished, Passed, Allowed, Asked, Blocked, Failed, Stopped };

    QString id;
    QDateTime time;
    QString thread;
    QString project; ///< Its root.
    QString event;
    QString subject; ///< What the matcher was tried on.
    QString command;
    Outcome outcome = Outcome::Unfinished;
    QString detail;
    qint64 milliseconds = 0;

    /// As it is stored.
    QString outcomeName() const;
    QString describeOutcome() const;
};

/// The user's leave to run a hook, which they gave by writing or trusting it. Its start is stored first.
Result<Permit> permitHookRun(const HookRun &run, const Command &command);
Result<> recordHookRun(const HookRun &run);

/// The project's latest, newest first.
QList<HookRun> recentHookRuns(const QString &root, qsizetype most);

} // namespace gatehouse
