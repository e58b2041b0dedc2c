#include "services/sandbox/cloud/SpooledRun.h"

#include "models/Tr.h"
#include "services/sandbox/cloud/CloudCall.h"
#include "services/sandbox/providers/CarriedShell.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/text/ShellQuoting.h"

#include <QUuid>

namespace gatehouse {

namespace {

constexpr qsizetype LargestInlineScript = 20'000; // Modal takes 64 KiB of arguments
constexpr qsizetype LargestInlineInput = 8'000;
constexpr qsizetype StagedPartSize = qsizetype{4} << 20;
constexpr qsizetype LargestNews = qsizetype{2} << 20;
constexpr int MostCutReplies = 5;
constexpr std::chrono::seconds TimeToEndCommand{20};
constexpr std::chrono::minutes LongestOutage{5};

// A sandbox that is stopped and woken may lose its /tmp, and with that the lock of a command.
constexpr auto SpoolPrelude = R"sh(
spool=/var/tmp/.gatehouse; [ -w /var/tmp ] || spool=/tmp/.gatehouse
d=$spool/$run
[ -d $spool ] || mkdir -m 700 $spool 2>/dev/null
)sh";

// Output goes through pipes, since `>/dev/stdout` would empty a file, and waits when it is 16 MiB ahead of its reader.
// If what the script left running holds a pipe open, the timer ends it. Now and then, a command clears away the output
// of earlier ones. Their locks stay for a day, since a computer that slept may send a request again that late.
constexpr auto SpoolRunner = R"sh(
leader=$$; echo $$ >$d/pid
trap : HUP INT TERM
finish() {
    if [ -z "$is_tidy" ]; then signal_marked KILL; fi
    echo $1 >$d/exit
    case $run in [01]*)
        for old in $(find $spool -name seen -mmin +5); do
            old=${old%/*}; echo broken >$old/exit; rm -f $old/out* $old/err* $old/runner $old/pid $old/seen
        done
        for old in $(find $spool -name exit -mmin +1440); do rm -rf "${old%/*}"; done
    esac
    kill -KILL -$leader; exit
}
pump() {
    size=0
    while dd bs=65536 count=64 >>$d/$1; now=$(wc -c <$d/$1); [ $now -gt $size ]; do
        size=$now
        while read -r taken <$d/$1.taken; [ $((size - ${taken:-0})) -gt 16777216 ] && [ ! -e $d/over ]; do sleep 0.1; done
    done
}
exec 3<$d/in 4<$d/script; rm -f $d/in $d/script
[ ! -e $d/stop ] || finish 143
{ [ -d "$work" ] || mkdir -p "$work"; } && cd "$work" || finish homeless
cd "$folder" || finish missing
to=
if [ -z "$is_tidy" ]; then
    to=.pipe; mkfifo $d/out$to $d/err$to || finish broken
    (trap '' HUP INT TERM; pump out <$d/out$to) & pumps=$!
    (trap '' HUP INT TERM; pump err <$d/err$to) & pumps="$pumps $!"
fi
(export GATEHOUSE_RUN=$run; exec sh -c 'eval "$(cat)"' <&4 4<&- >$d/out$to 2>$d/err$to)
code=$?
if [ -z "$is_tidy" ]; then
    trap '' HUP INT TERM; : >$d/over
    (sleep 0.2; signal TERM; sleep 5; finish $code) &
    wait $pumps
fi
finish $code
)sh";

// Only the first request to make the folder starts the command. With `&`, it would ignore SIGINT.
constexpr auto SpoolStart = R"sh(
if mkdir $d 2>/dev/null; then
    if : >$d/out && : >$d/err && receive; then
        setsid -f sh $d/runner || { $(command -v setsid) sh $d/runner & }
    else
        echo broken >$d/exit
    fi </dev/null >/dev/null 2>&1
    [ -z "$parts" ] || rm -f "$parts".*
fi
)sh";

// The state is read before the output, so that an exit code means that all the output is there.
constexpr auto SpoolFollow = R"sh(
cd $d || { echo "<$run:broken:::$run>"; exit; }
echo $out >out.taken; echo $err >err.taken
tick=0; state=running
while [ ! -s exit ] && [ $tick -lt 60 ]; do
    if [ $tick -ge $linger ]; then set -- $(wc -c out err); [ $1 -le $out ] && [ $3 -le $err ] || break; fi
    if [ $tick -lt 8 ]; then sleep 0.005; elif [ $tick -lt 20 ]; then sleep 0.04; else sleep 0.2; fi ||
        { sleep 1; tick=$((tick + 5)); }
    tick=$((tick + 1))
done
if [ $tick -ge 60 ]; then read -r leader <pid && kill -0 $leader || state=broken; fi 2>/dev/null
if [ -s exit ]; then read -r state <exit; : >seen; fi
news() { [ ! -s $1 ] || tail -c +$(($2 + 1)) $1 2>/dev/null | head -c $most | base64; }
{ echo "<$run:$state:"; news out $out; echo :; news err $err; echo ":$run>"; } | tr -d '\n'
echo
)sh";

// Making the folder takes the lock, so a start that is still on its way comes to nothing.
constexpr auto SpoolEnd = R"sh(
mkdir -p $d; : >$d/stop; : >$d/seen
[ -z "$parts" ] || rm -f "$parts".*
if read -r leader <$d/pid && [ ! -s $d/exit ]; then
    signal TERM
    for tick in 1 2 3 4 5 6 7 8 9 10; do [ -s $d/exit ] || sleep 0.05; done
    [ -s $d/exit ] || signal KILL
fi 2>/dev/null
echo "<$run:ended:::$run>"
)sh";

QString spoolVariable(const QString &name, const QString &value)
{
    return name + '=' + shellQuoted(value) + '\n';
}

class SpooledRun {
public:
    SpooledRun(CloudCall &call, const SpoolChannel &channel, const SandboxCommand &command)
        : m_call(call), m_channel(channel), m_command(command), m_name(QUuid::createUuid().toString(QUuid::Id128))
    {
    }

    Result<int> run()
    {
        m_call.limit(m_call.stopToken(), m_command.deadline);
        Result<int> code = startingScript().and_then([this](const QString &start) { return follow(start); });
        if (code || m_hasEnded || (!m_mayHaveBegun && m_parts == 0))
            return code;
        m_call.limit({}, QDeadlineTimer(TimeToEndCommand));
        // Without a connection, the attempt would only double the wait.
        if (code.error().kind == Error::Network)
            m_call.limit({}, QDeadlineTimer(std::chrono::seconds(1)));
        const Result<QByteArray> ended = m_channel.execute(prelude() + ShellSignalFunctions + SpoolEnd);
        const bool isOver = ended ? ended->contains(":ended:") : ended.error().kind == Error::Lost;
        if (!m_mayHaveBegun || isOver)
            return code;
        return failure(Error::Lost, code.error().message + ' ' +
                                        Tr::tr("The command may still be running at %1.").arg(m_channel.title));
    }

private:
    struct News {
        QByteArray state;
        QByteArray output;
        QByteArray errors;
    };

    QString partsPath() const { return m_channel.stagingFolder + ".gatehouse-" + m_name; }

    QString prelude() const
    {
        return "exec 2>&1\n" + spoolVariable("run", m_name) +
               spoolVariable("parts", m_parts > 0 ? partsPath() : QString()) + SpoolPrelude;
    }

    /// Uploads the bytes, and gives the commands that add them to `file`.
    Result<QString> stage(const QByteArray &bytes, const QString &file)
    {
        QString script;
        for (qsizetype at = 0; at < bytes.size(); at += StagedPartSize) {
            const QString suffix = '.' + QString::number(m_parts++);
            if (const Result<> sent = m_channel.put(partsPath() + suffix, bytes.mid(at, StagedPartSize)); !sent)
                return failure(sent.error());
            script += QString(R"( && cat "$parts"%1 >>$d/%2)").arg(suffix, file);
        }
        return script;
    }

    Result<QString> stageInput()
    {
        QString script;
        QByteArray held;
        for (bool isWhole = !m_command.input; !isWhole;) {
            const Result<QByteArray> piece = m_command.input();
            if (!piece)
                return failure(piece.error());
            held += *piece;
            isWhole = piece->isEmpty();
            // Other input, such as a setup script with its secrets, stays out of the service's history of commands.
            if (isWhole && m_command.isFileOperation && held.size() <= LargestInlineInput)
                return QString(script + " && echo " + QString::fromLatin1(held.toBase64()) + " | base64 -d >>$d/in");
            if (!isWhole && held.size() < StagedPartSize)
                continue;
            Result<QString> staged = stage(std::exchange(held, {}), "in");
            if (!staged)
                return staged;
            script += *staged;
        }
        return script;
    }

    Result<QString> startingScript()
    {
        const QString script = scriptWithEnvironment(m_command);
        const bool fits = shellQuoted(shellQuoted(script)).toUtf8().size() <= LargestInlineScript;
        const Result<QString> text =
            fits ? QString(" && printf %s " + shellQuoted(script) + " >$d/script") : stage(script.toUtf8(), "script");
        const QString runner =
            spoolVariable("run", m_name) + spoolVariable("work", m_channel.workingFolder) +
            spoolVariable("folder", m_command.folder.startsWith('/') ? m_command.folder : "./" + m_command.folder) +
            spoolVariable("is_tidy", m_command.isFileOperation ? "1" : "") + SpoolPrelude + ShellSignalFunctions +
            SpoolRunner;
        return text.and_then([this](const QString &) { return stageInput(); }).map([&](const QString &input) {
            return QString("receive() { : >$d/in && printf %s " + shellQuoted(runner) + " >$d/runner" + *text + input +
                           "; }" + SpoolStart);
        });
    }

    std::optional<News> newsIn(const QByteArray &printed) const
    {
        const QByteArray name = m_name.toLatin1();
        const qsizetype start = printed.lastIndexOf('<' + name + ':');
        const qsizetype end = printed.lastIndexOf(':' + name + '>');
        const QByteArrayList parts =
            start < 0 || end < start ? QByteArrayList() : printed.sliced(start, end - start).split(':');
        const auto output = QByteArray::fromBase64Encoding(parts.value(2), QByteArray::AbortOnBase64DecodingErrors);
        const auto errors = QByteArray::fromBase64Encoding(parts.value(3), QByteArray::AbortOnBase64DecodingErrors);
        if (parts.size() != 4 || !output || !errors)
            return std::nullopt;
        return News{parts.at(1), output.decoded, errors.decoded};
    }

    /// How long output gathers before it is sent. After its first words, a talkative command takes at most eight
    /// requests a second, which every service allows.
    int ticksToLinger(bool isFirst) const
    {
        if (m_command.isFileOperation)
            return isFirst ? 20 : 6;
        return isFirst ? 6 : 11;
    }

    /// A service may cut a long reply short, so one that is not whole is asked for again, in smaller pieces.
    Result<News> nextNews(const QString &start)
    {
        for (int cuts = 0;; ++cuts, m_most = std::max<qsizetype>(m_most / 4, 1024)) {
            const QString position = QString("out=%1 err=%2 most=%3 linger=%4")
                                         .arg(m_outputTaken)
                                         .arg(m_errorsTaken)
                                         .arg(m_most)
                                         .arg(ticksToLinger(!start.isEmpty()));
            m_mayHaveBegun = true;
            const Result<QByteArray> printed = m_channel.execute(prelude() + start + position + SpoolFollow);
            if (!printed)
                return failure(printed.error());
            if (std::optional<News> news = newsIn(*printed))
                return *std::move(news);
            if (cuts == MostCutReplies)
                return failure(Error::Io, Tr::tr("The shell of the sandbox at %1 gave no whole answer. It needs sh, "
                                                 "base64 and a writable /tmp. %2")
                                              .arg(m_channel.title, asQuote(printed->right(200))));
        }
    }

    /// A command that is known to run is worth waiting for the network.
    Result<News> laterNews()
    {
        Result<News> news = nextNews({});
        const QDeadlineTimer patience(LongestOutage);
        while (!news && news.error().kind == Error::Network && !patience.hasExpired())
            news = m_call.pause(std::chrono::milliseconds(500)).and_then([this] { return nextNews({}); });
        return news;
    }

    Result<int> follow(QString start)
    {
        const auto pass = [](const QByteArray &piece, const ByteSink &sink, qint64 &taken) {
            taken += piece.size();
            return piece.isEmpty() || !sink ? Result<>() : sink(piece);
        };
        for (;;) {
            const Result<News> news = start.isEmpty() ? laterNews() : nextNews(std::exchange(start, {}));
            if (!news)
                return failure(news.error());
            const Result<> passed = pass(news->output, m_command.output, m_outputTaken).and_then([&] {
                return pass(news->errors, m_command.errors, m_errorsTaken);
            });
            if (!passed)
                return failure(passed.error());
            if (news->state != "running" && news->output.size() < m_most && news->errors.size() < m_most)
                return outcome(news->state);
        }
    }

    Result<int> outcome(const QByteArray &state)
    {
        m_hasEnded = state != "broken";
        if (m_outputTaken + m_errorsTaken > LargestNews)
            (void)m_channel.execute(prelude() + "rm -f $d/out $d/err"); // only to free the disk sooner
        bool isNumber = false;
        if (const int code = state.toInt(&isNumber); isNumber && code >= 0 && code <= 255)
            return code;
        if (state == "missing")
            return failure(Error::NotFound, Tr::tr("The sandbox has no folder %1.").arg(m_command.folder));
        if (state == "homeless")
            return failure(Error::Io,
                           Tr::tr("The folder %1 cannot be made at %2. Set another as working_dir in config.toml.")
                               .arg(m_channel.workingFolder, m_channel.title));
        return failure(
            Error::Io,
            Tr::tr("The sandbox at %1 lost track of the command, so its outcome is unknown. It may have restarted, or "
                   "its disk may be full.")
                .arg(m_channel.title));
    }

    CloudCall &m_call;
    const SpoolChannel &m_channel;
    const SandboxCommand &m_command;
    QString m_name;
    int m_parts = 0;
    qint64 m_outputTaken = 0;
    qint64 m_errorsTaken = 0;
    qsizetype m_most = LargestNews;
    bool m_mayHaveBegun = false;
    bool m_hasEnded = false;
};

} // namespace

Result<int> runSpooled(CloudCall &call, const SpoolChannel &channel, const SandboxCommand &command)
{
    return checkCommand(command).and_then([&] { return SpooledRun(call, channel, command).run(); });
}

QString spoolClearingScript()
{
    return QString(SpoolPrelude) + R"(for seen in $spool/*/seen; do rm -f "${seen%/*}"/out "${seen%/*}"/err; done)";
}

} // namespace gatehouse
