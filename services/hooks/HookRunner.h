#pragma once

#include "models/Progress.h"
#include "services/base/Json.h"
#include "services/hooks/HookFile.h"
#include "services/hooks/HookReply.h"
#include "services/hooks/HookTranscript.h"

namespace gatehouse {

class ThreadMode;

/// The thread that hooks run for.
struct HookScope {
    QString threadId;
    QString folder; ///< On this computer.
    QString root;   ///< Of its project.
    QStringList keyVariables;
    std::shared_ptr<const ThreadMode> mode;
    bool trustsProject = true; ///< As the thread's profile has it.
};

struct HookOccasion {
    HookEvent event = HookEvent::PreToolUse;
    QString subject;              ///< What matchers are tried on.
    Json fields = Json::object(); ///< The event's own part of a hook's input.
    bool showsProgress = true;
};

/// Runs the hooks of the files that it finds when it is made. Safe from any thread, and blocking.
class HookRunner {
public:
    HookRunner(HookScope scope, ProgressSink progress, std::stop_token stop);

    QList<HookFile> files() const;
    /// Whether run() could have anything to say.
    bool listensTo(HookEvent event, const QString &subject) const;
    /// Runs all that match at the same time, and combines their replies in the order of the files.
    HookReply run(const HookOccasion &occasion);

private:
    struct Job;

    /// Those that listen, with a project's trust checked afresh: the agent may just have changed a script.
    QList<HookFile> filesFor(const HookOccasion &occasion);
    void runAll(std::vector<Job> &jobs, const HookOccasion &occasion);
    Result<QByteArray> inputFor(const HookOccasion &occasion);
    HookReply runOne(const Job &job, const HookOccasion &occasion, const Result<QByteArray> &input) const;

    HookScope m_scope;
    ProgressSink m_progress;
    std::stop_token m_stop;
    HookTranscript m_transcript;
    mutable std::mutex m_mutex;
    QList<HookFile> m_files;
};

} // namespace gatehouse
