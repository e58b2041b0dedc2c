#pragma once

#include "models/Message.h"
#include "models/ToolOutcome.h"
#include "services/config/Config.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/text/LineSplitter.h"

namespace gatehouse {

inline constexpr QLatin1StringView
    EngineGaps("The engine is ES2016 plus ?. and ??: no async/await, object spread or rest, catch without a binding, "
               "class fields, BigInt, imports, timers, or regular expressions with lookbehind, named groups, \\p or "
               "the s flag.");

/// One script in gatehouse-script, a child process that can only compute. Blocking.
///
/// They exchange JSON lines. The child is sent the script and its limits. It sends `log`s, `call`s, each of which is
/// answered, and last a `value` or an `error`. Nothing that it says is trusted.
class ScriptEngine {
public:
    explicit ScriptEngine(const ScriptSettings &settings);

    Result<> start(const QString &code, const QStringList &toolNames);
    /// Lets the script run up to its next call. Nothing once it has ended well.
    Result<std::optional<ToolCall>> nextCall(const std::stop_token &stop);
    void answer(const ToolOutcome &outcome);

    /// What it has logged, then its value, cut to the limit.
    QString output() const;

private:
    Result<> take(const QByteArray &piece);
    Result<QByteArray> nextLine(const std::stop_token &stop);
    Error causeOfDeath() const;
    void print(const QString &text);

    const ScriptSettings &m_settings;
    LineSplitter m_lines;
    QString m_output;
    qsizetype m_leftOut = 0;
    std::chrono::milliseconds m_patience; ///< What is left of it.
    PipedProcess m_process;
};

} // namespace gatehouse
