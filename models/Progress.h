#pragma once

#include <QDateTime>
#include <QStringList>

#include <functional>
#include <variant>

namespace gatehouse {

/// A request has gone out. Whatever was streamed since the last AssistantMessage is void.
struct AwaitingModel {};

struct TextDelta {
    QString text;
};

struct ReasoningDelta {
    QString text;
};

/// The model has begun to write a call, which can take long for a large file.
struct CallStreaming {
    QString toolName;
};

struct RetryScheduled {
    QString cause;
    int attempt = 0; ///< The retry to come, from 1.
    int limit = 0;
    QDateTime at;
};

/// The end of what a running command has printed. Each replaces the one before.
struct CommandOutput {
    QString callId;
    QString tail;
};

/// What is being done about the goal. It lasts until any other progress, any GoalEvent, or the end of the work.
struct GoalProgress {
    enum class Stage { Drafting, Comparing, Checking, Judging };

    Stage stage = Stage::Drafting;
    QString check; ///< While checking: the command, and the end of its output so far.
    QString tail;
};

/// What a subagent's model is doing. The output of its commands comes as CommandOutput, like any other.
struct SubagentProgress {
    QString agent;
    std::variant<AwaitingModel, TextDelta, ReasoningDelta, CallStreaming, RetryScheduled> step;
};

/// Auto's classifier is looking at these calls.
struct Classifying {
    QStringList callIds;
};

/// An action waits for the project's first checkpoint, which takes a while in a large one.
struct Checkpointing {};

/// The agent waits for something other than its model's next reply.
struct Waiting {
    enum class For { Summary, Hook, Servers };

    For what = For::Summary;
    QString message; ///< A hook's own, or the names of the MCP servers.
};

/// What is shown while it happens and never stored. An Event follows with the whole.
using Progress = std::variant<AwaitingModel, TextDelta, ReasoningDelta, CallStreaming, RetryScheduled, CommandOutput,
                              GoalProgress, SubagentProgress, Classifying, Checkpointing, Waiting>;
using ProgressSink = std::function<void(const Progress &)>;

} // namespace gatehouse
