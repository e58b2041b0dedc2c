#include "services/hooks/HookRuns.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/base/Masking.h"
#include "services/gate/UserActs.h"
#include "services/store/EventLog.h"
#include "services/text/Lines.h"

#include <QFile>
#include <QSet>

#include <cstdio>

namespace gatehouse {
namespace {

constexpr qint64 LargestRunRecord = 500000;
constexpr qsizetype LongestRecordedText = 500;

const QStringList &outcomeNames()
{
    static const QStringList Names{"unfinished", "passed", "allowed", "asked", "blocked", "failed", "stopped"};
    return Names;
}

QString runRecordFile()
{
    return stateFolder() + "/hook-runs.jsonl";
}

HookRun runOfLine(const Json &line)
{
    const qsizetype outcome = std::max<qsizetype>(0, outcomeNames().indexOf(textOf(line, "outcome")));
    return {textOf(line, "id"),      QDateTime::fromString(textOf(line, "time"), Qt::ISODateWithMs),
            textOf(line, "thread"),  textOf(line, "project"),
            textOf(line, "event"),   textOf(line, "subject"),
            textOf(line, "command"), static_cast<HookRun::Outcome>(outcome),
            textOf(line, "detail"),  integerOf(line, "milliseconds")};
}

class HookRunLog final : public EventLog {
public:
    explicit HookRunLog(const HookRun &run) : m_run(run) {}

    Result<> recordAll(const QList<Payload> & /*payloads*/, const QList<Action> & /*actions*/) override
    {
        return recordHookRun(m_run);
    }

private:
    const HookRun &m_run;
};

} // namespace

QString HookRun::outcomeName() const
{
    return outcomeNames().at(static_cast<int>(outcome));
}

QString HookRun::describeOutcome() const
{
    const QStringList words{Tr::tr("Not finished"), Tr::tr("No objection"), Tr::tr("Allowed"), Tr::tr("Asked"),
                            Tr::tr("Objected"),     Tr::tr("Failed"),       Tr::tr("Stopped")};
    return words.at(static_cast<int>(outcome));
}

Result<Permit> permitHookRun(const HookRun &run, const Command &command)
{
    HookRunLog log(run);
    return permitUserAct(Action(command), run.event, log);
}

Result<> recordHookRun(const HookRun &run)
{
    const auto kept = [](const QString &text) { return oneLine(redactSecrets(text), LongestRecordedText); };
    const QByteArray line = dumpJson({{"id", run.id},
                                      {"time", run.time.toString(Qt::ISODateWithMs)},
                                      {"thread", run.thread},
                                      {"project", run.project},
                                      {"event", run.event},
                                      {"subject", run.subject},
                                      {"command", kept(run.command)},
                                      {"outcome", run.outcomeName()},
                                      {"detail", kept(run.detail)},
                                      {"milliseconds", run.milliseconds}}) +
                            '\n';
    return makePrivateFolder(stateFolder()).and_then([&line]() -> Result<> {
        QFile file(runRecordFile());
        if (const QByteArray name = QFile::encodeName(file.fileName()); file.size() > LargestRunRecord)
            std::ignore = std::rename(name.constData(), QByteArray(name + ".1").constData());
        // One write of a whole line, which other threads and processes cannot come between.
        if (file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner) &&
            file.write(line) == line.size())
            return {};
        return failure(Error::Io, Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
    });
}

QList<HookRun> recentHookRuns(const QString &root, qsizetype most)
{
    QList<HookRun> runs;
    QSet<QString> seen; // a run has one line for its start and a later one for its end
    for (const QString &path : {runRecordFile(), QString(runRecordFile() + ".1")}) {
        QFile file(path);
        QByteArrayList lines = file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QByteArrayList();
        while (!lines.isEmpty() && runs.size() < most) {
            const HookRun run = runOfLine(parseJson(lines.takeLast()));
            if (run.project == root && !seen.contains(run.id))
                runs.append(run);
            seen.insert(run.id);
        }
    }
    return runs;
}

} // namespace gatehouse
