#include "services/script/ScriptEngine.h"

#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/store/EventJson.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <csignal>

namespace gatehouse {
namespace {

constexpr qsizetype LongestEngineLine = qsizetype{32} * 1024 * 1024;
constexpr int KilledBySignal = 128;

/// The child times itself, by processor time. This is for one that hangs without using any.
std::chrono::milliseconds patienceFor(const ScriptSettings &settings)
{
    return std::chrono::minutes(1) + (20 * std::chrono::seconds(settings.timeoutSeconds));
}

} // namespace

ScriptEngine::ScriptEngine(const ScriptSettings &settings)
    : m_settings(settings),
      m_lines(LongestEngineLine),
      m_patience(patienceFor(settings)),
      m_process(std::bind_front(&ScriptEngine::take, this), {})
{
}

Result<> ScriptEngine::start(const QString &code, const QStringList &toolNames)
{
    QProcessEnvironment bare;
    bare.insert("LC_ALL", "C.UTF-8");
    m_process.setEnvironment(bare);
    return m_process.start({QCoreApplication::applicationDirPath() + "/gatehouse-script"}).map([&] {
        const Json order{{"code", code},
                         {"tools", std::vector<QString>(toolNames.begin(), toolNames.end())},
                         {"milliseconds", qint64{m_settings.timeoutSeconds} * 1000},
                         {"mebibytes", m_settings.memoryMebibytes}};
        m_process.write(dumpJson(order) + '\n');
    });
}

Result<std::optional<ToolCall>> ScriptEngine::nextCall(const std::stop_token &stop)
{
    while (true) {
        const Result<QByteArray> line = nextLine(stop);
        if (!line)
            return failure(line.error());
        const Json message = parseJson(*line);
        if (message.contains("call"))
            return ToolCall{.name = textOf(message, "call"), .arguments = textOf(message, "arguments")};
        if (message.contains("log")) {
            print(textOf(message, "log") + '\n');
        } else if (message.contains("value")) {
            print(textOf(message, "value"));
            return std::nullopt;
        } else {
            const QString error = textOf(message, "error", "The engine said something that cannot be read.");
            const QString advice = flagOf(message, "unparsed") ? "\nNothing ran. " + QString(EngineGaps) : QString();
            return failure(Error::Invalid, maskCutSecrets(error.left(m_settings.maxResultCharacters)) + advice);
        }
    }
}

void ScriptEngine::answer(const ToolOutcome &outcome)
{
    m_process.write(dumpJson({{"status", nameOf(outcome.status)}, {"content", outcome.content}}) + '\n');
}

QString ScriptEngine::output() const
{
    const QString text = maskCutSecrets(QString::fromUtf8(m_output.toUtf8())).trimmed();
    return m_leftOut == 0 ? text : text + QString("\n[%1 more characters are cut.]").arg(m_leftOut);
}

Result<> ScriptEngine::take(const QByteArray &piece)
{
    m_lines.append(piece);
    if (m_lines.hasOverflowed())
        return failure(Error::TooLarge, "The script sent more than 32 MiB at once.");
    return {};
}

Result<QByteArray> ScriptEngine::nextLine(const std::stop_token &stop)
{
    const auto hasLine = [this] { return m_lines.hasLine(); };
    QElapsedTimer clock;
    clock.start();
    const Result<> served = hasLine() ? Result<>() : m_process.serve(stop, QDeadlineTimer(m_patience), hasLine);
    m_patience = std::max(m_patience - std::chrono::milliseconds(clock.elapsed()), std::chrono::milliseconds(0));
    if (stop.stop_requested())
        return failure(Error::Cancelled, "Stopped.");
    if (!served && served.error().kind == Error::Timeout)
        return failure(Error::Timeout, "The engine stopped answering.");
    if (!served)
        return failure(served.error());
    if (const std::optional<QByteArray> line = m_lines.takeLine())
        return *line;
    return failure(causeOfDeath());
}

Error ScriptEngine::causeOfDeath() const
{
    const int code = m_process.exitCode();
    if (code == KilledBySignal + SIGPROF) {
        return {Error::Timeout, QString("The script used up its %1 s of processor time (interpreter.timeout_seconds).")
                                    .arg(m_settings.timeoutSeconds)};
    }
    // The engine has no orderly way to run out of memory.
    if (code > KilledBySignal) {
        return {Error::TooLarge, QString("The engine died, most likely because the script needed more than %1 MiB of "
                                         "memory (interpreter.memory_limit_mb).")
                                     .arg(m_settings.memoryMebibytes)};
    }
    return {Error::Io, QString("gatehouse-script exited with code %1.").arg(code)};
}

void ScriptEngine::print(const QString &text)
{
    const qsizetype fitting = std::min<qsizetype>(text.size(), m_settings.maxResultCharacters - m_output.size());
    m_output += text.first(fitting);
    m_leftOut += text.size() - fitting;
}

} // namespace gatehouse
