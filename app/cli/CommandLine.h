#pragma once

#include "app/cli/Arguments.h"
#include "models/Mode.h"
#include "models/ThreadInfo.h"
#include "services/agent/RunOptions.h"
#include "services/sandbox/SandboxRequest.h"

namespace gatehouse {

enum class Way { Window, Headless, Editor };

/// What `gatehouse [DIR] [FLAGS]` asks for. `gatehouse-desktop` takes the same words.
struct CommandLine {
    bool help = false;
    bool version = false;
    bool acp = false;
    bool newThread = false; ///< The desktop entry's action: with no DIR, a thread in the latest project.

    QString folder;                 ///< DIR with links resolved; empty if none was given.
    std::optional<QString> task;    ///< `-n`
    std::optional<QString> message; ///< `-m`: the window sends it at once.
    std::optional<QString> goal;    ///< `--goal`: the window drafts criteria for this objective.
    std::optional<QString> resume;  ///< `-r`: the start of an id, or empty for the folder's newest thread.
    std::optional<QString> rubric;  ///< `--rubric`: the criteria as text, or `@` and a path.
    std::optional<Mode> mode;       ///< `-y` or `--yolo`, for the thread that the window opens on and no other.
    RunOptions run;
    std::optional<SandboxRequest> sandbox; ///< A new one, or one to attach to.
    QString sandboxPatch;                  ///< Absolute.

    bool gradeOnly = false; ///< `gatehouse grade`: there is no task, and no thread is kept.
    QString base;           ///< Its `--base`.

    bool awaitStdin = false;
    bool quiet = false;
    bool noStream = false;
    bool json = false;
    std::optional<int> timeoutSeconds;

    QMap<QString, QString> given; ///< The flags as they were typed, by long name.
};

/// `words` come without the program's name. Every error is a usage error.
Result<CommandLine> parseCommandLine(const QStringList &words);
/// Likewise for the words after `gatehouse grade`.
Result<CommandLine> parseGradeLine(const QStringList &words);

/// A usage error if one of the flags cannot apply to that way of running.
Result<> checkFlagsApply(const CommandLine &line, Way way);

/// The flags' part of `--help`, under headings.
QString describeRunFlags();
QString describeSandboxFlags();
QString describeGradeFlags();
QString versionText();

/// The thread that `-r` names, or else a new one in DIR, which defaults to the current folder. Blocking.
Result<ThreadInfo> chooseThread(const CommandLine &line);

} // namespace gatehouse
