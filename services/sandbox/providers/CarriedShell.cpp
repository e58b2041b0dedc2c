#include "services/sandbox/providers/CarriedShell.h"

#include "models/Tr.h"
#include "services/sandbox/providers/FramedStream.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/text/ShellQuoting.h"

#include <QRegularExpression>
#include <QUuid>

namespace gatehouse {
namespace {

constexpr std::chrono::milliseconds TimeToWindUp{1500};
constexpr std::chrono::milliseconds ExistenceInterval{250};

// The script gets a shell of its own, so that `exit`, `exec` and `kill $$` mean what they say. It runs in the
// foreground, since a background job would ignore SIGINT. With no input to carry, the end of the input means "stop".
constexpr auto Wrapper = R"sh(
exec 3<&0 4>&2 2>/dev/null;
trap : HUP INT TERM;
say() { printf '\001%s %s\n' "$run" "$1"; printf '\001%s %s\n' "$run" "$1" >&4; };
say $$;
cd "$work" || { say lost; exit; };
cd "$folder" || { say missing; exit; };
if [ -z "$has_input" ]; then
    (trap '' HUP INT TERM; read -r line; end_all) <&3 >/dev/null 4>&- &
    watcher=$!; exec 3</dev/null;
fi;
printf %s "$script" | GATEHOUSE_RUN=$run sh -c 'eval "$(cat)"' 3<&3 2>&4 4>&-;
code=$?;
if [ -z "$is_tidy" ] && [ -n "$(marked)" ]; then
    sleep 0.1; signal TERM; sleep 0.1; say $code; signal KILL;
else
    say $code; kill -KILL $watcher -$$;
fi
)sh";

/// `read` takes one line, so each line break becomes the variable that oneLine() sets.
QString assignment(const QString &name, const QString &value)
{
    return name + '=' + shellQuoted(value).replace('\n', R"('"$nl"')") + ';';
}

QByteArray oneLine(const QString &assignments, const QString &code)
{
    return QString(R"(nl=$(printf '\n.'); nl=${nl%.};)" + assignments + code.simplified() + '\n').toUtf8();
}

class CarriedRun {
public:
    CarriedRun(const Carrier &carrier, const SandboxCommand &command)
        : m_carrier(carrier),
          m_command(command),
          m_name(QUuid::createUuid().toString(QUuid::Id128)),
          m_output('\001' + m_name.toLatin1(), command.output),
          m_errors('\001' + m_name.toLatin1(), command.errors),
          m_process([this](const QByteArray &piece) { return m_output.take(piece); },
                    [this](const QByteArray &piece) { return m_errors.take(piece); })
    {
    }

    Result<int> run(const std::stop_token &stop)
    {
        if (const Result<> started = m_process.start(m_carrier.arguments); !started)
            return failure(started.error());
        m_process.write(wrapperLine());
        m_process.feed(m_command.input);

        if (const Result<> served = serve(stop); !served) {
            abort();
            return failure(served.error());
        }
        m_process.stopFeeding();
        m_process.closeInput();
        m_process.linger(TimeToWindUp);
        return outcome();
    }

private:
    QByteArray wrapperLine() const
    {
        return oneLine(
            assignment("run", m_name) + assignment("work", m_carrier.workingFolder) +
                assignment("folder", m_command.folder.startsWith('/') ? m_command.folder : "./" + m_command.folder) +
                assignment("has_input", m_command.input ? "1" : "") +
                assignment("is_tidy", m_command.isFileOperation ? "1" : "") +
                assignment("script", scriptWithEnvironment(m_command)) + "leader=$$; watcher=;",
            QString(ShellSignalFunctions) + Wrapper);
    }

    bool isOver() const { return m_output.hasEnded() && m_errors.hasEnded(); }
    bool isGone() const { return m_carrier.exists && !m_carrier.exists(); }

    Result<> serve(const std::stop_token &stop)
    {
        const auto isDone = [this] {
            if (m_command.input && !m_process.isFeeding())
                m_process.closeInput();
            return isOver();
        };
        for (;;) {
            const QDeadlineTimer slice = std::min(m_command.deadline, QDeadlineTimer(ExistenceInterval));
            Result<> served = m_process.serve(stop, slice, isDone);
            if (isGone())
                return failure(m_carrier.lost);
            if (served || served.error().kind != Error::Timeout || !slice.hasExpired() ||
                m_command.deadline.hasExpired())
                return served;
        }
    }

    void abort()
    {
        m_output.mute();
        m_errors.mute();
        m_process.stopFeeding();
        if (!m_command.input) {
            m_process.closeInput();
            // A carrier that does not own the sandbox is all that can end the command there.
            m_process.linger(m_carrier.ownsSandbox ? TimeToWindUp : 3 * TimeToWindUp);
        } else if (!m_carrier.ownsSandbox) {
            // Before the input closes, or the script would take a part of it for the whole.
            (void)m_process.serve({}, QDeadlineTimer(TimeToWindUp), [this] { return m_output.hasBegun(); });
            killFromWithin();
        }
        if (m_carrier.ownsSandbox)
            m_process.killGroup();
    }

    void killFromWithin() const
    {
        const uint leader = m_output.firstWord().toUInt();
        PipedProcess killer({}, {});
        if (leader <= 1 || !killer.start(m_carrier.arguments))
            return;
        killer.write(oneLine(assignment("run", m_name) + assignment("leader", QString::number(leader)),
                             QString(ShellSignalFunctions) + "signal KILL"));
        killer.closeInput();
        killer.linger(TimeToWindUp);
    }

    Result<int> outcome() const
    {
        const QByteArray word = m_output.lastWord();
        if (word == "lost")
            return failure(m_carrier.lost);
        if (word == "missing")
            return failure(Error::NotFound, Tr::tr("The sandbox has no folder %1.").arg(m_command.folder));
        bool isNumber = false;
        if (const int code = word.toInt(&isNumber); isNumber)
            return code;
        return m_carrier.explain(
            {m_output.hasBegun(), m_process.exitCode(), asQuote(m_errors.noise() + m_output.noise())});
    }

    const Carrier &m_carrier;
    const SandboxCommand &m_command;
    QString m_name;
    FramedStream m_output;
    FramedStream m_errors;
    PipedProcess m_process;
};

} // namespace

Result<int> runCarried(const Carrier &carrier, const SandboxCommand &command, const std::stop_token &stop)
{
    if (stop.stop_requested())
        return failure(Error::stopped());
    return checkCommand(command).and_then([&] { return CarriedRun(carrier, command).run(stop); });
}

QString scriptWithEnvironment(const SandboxCommand &command)
{
    QString script = "exec <&3 3<&-; ";
    for (auto variable = command.environment.begin(); variable != command.environment.end(); ++variable)
        script += "export " + variable.key() + '=' + shellQuoted(variable.value()) + "; ";
    return script + command.script;
}

Result<> checkCommand(const SandboxCommand &command)
{
    static const QRegularExpression variableName(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    for (const QString &name : command.environment.keys()) {
        if (!variableName.match(name).hasMatch())
            return failure(Error::Invalid, Tr::tr("\"%1\" cannot name a variable.").arg(asQuote(name.toUtf8())));
    }
    const QStringList texts = command.environment.values() + QStringList{command.script, command.folder};
    if (std::ranges::any_of(texts, [](const QString &text) { return text.contains(QChar::Null); }))
        return failure(Error::Invalid, Tr::tr("A command cannot hold a NUL character."));
    return {};
}

} // namespace gatehouse
