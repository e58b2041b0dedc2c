#include "app/cli/RunFlags.h"
#include "app/commands/Subcommand.h"
#include "app/terminal/Output.h"
#include "models/Digest.h"
#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/hooks/HookFile.h"
#include "services/hooks/HookRuns.h"
#include "services/text/Invisible.h"

#include <QDir>

namespace gatehouse {
namespace {

constexpr qsizetype ListedHookRuns = 50;

QString currentHookRoot()
{
    return projectRoot(QDir::current().canonicalPath());
}

Json hookFileToJson(const HookFile &file)
{
    static constexpr std::array Standings{"user", "trusted", "trusted", "new", "changed", "declined"};
    Json hooks = Json::array();
    for (const Hook &hook : file.list.hooks) {
        hooks.push_back({{"event", nameOf(hook.event)},
                         {"matcher", hook.matcher.text()},
                         {"command", hook.command},
                         {"timeout", hook.timeoutSeconds},
                         {"status_message", hook.statusMessage}});
    }
    return {{"path", file.path},
            {"trust", Standings.at(static_cast<std::size_t>(file.standing))},
            {"hooks", hooks},
            {"scripts", file.scripts},
            {"errors", file.list.faults},
            {"warnings", file.list.warnings}};
}

QString describeHookFile(const HookFile &file)
{
    QList<QStringList> rows;
    for (const Hook &hook : file.list.hooks) {
        const QString matcher = hook.matcher.text().isEmpty() ? "*" : oneLine(hook.matcher.text());
        rows.append(QStringList{"  " + nameOf(hook.event), matcher, oneLine(hook.command)});
    }
    QString text = QString("%1 (%2)\n").arg(oneLine(file.path), file.describeStanding()) + alignColumns(rows);
    for (const QString &complaint : file.list.faults + file.list.warnings)
        text += "  " + revealInvisible(complaint) + '\n';
    return text;
}

Result<Report> listHooks(const Arguments & /*arguments*/)
{
    Report report{.data = {{"files", Json::array()}}};
    for (const HookFile &file : readHookFiles(currentHookRoot())) {
        report.text += describeHookFile(file);
        report.data["files"].push_back(hookFileToJson(file));
        report.exit.code = file.list.faults.isEmpty() ? report.exit.code : 1;
    }
    if (report.text.isEmpty())
        report.text =
            Tr::tr("There are no hooks. They go in .gatehouse/hooks.json or %1/hooks.json.").arg(configFolder()) + '\n';
    return report;
}

Result<QList<Trustable>> hookFilesToJudge()
{
    QList<Trustable> things = hookTrustables(currentHookRoot());
    if (things.isEmpty())
        return failure(Error::NotFound, Tr::tr("The project in %1 has no hooks.").arg(currentHookRoot()));
    return things;
}

/// Names what was shown, so that nothing else can be trusted in its place.
QString fingerprintOf(const QList<Trustable> &things)
{
    constexpr qsizetype Digits = 20;
    Json all = Json::array();
    for (const Trustable &thing : things)
        all.push_back({thing.file, thing.content});
    return digestOf(dumpJson(all)).left(Digits);
}

Result<Report> settleHookTrust(const QList<Trustable> &things, bool trusted)
{
    Report report{.data = {{"trusted", trusted}, {"files", Json::array()}}};
    for (const Trustable &thing : things) {
        if (const Result<> stored = setTrusted(thing, trusted); !stored)
            return failure(stored.error());
        report.text += (trusted ? Tr::tr("Trusted: %1") : Tr::tr("Not trusted: %1")).arg(oneLine(thing.file)) + '\n';
        report.data["files"].push_back({{"path", thing.file}});
    }
    return report;
}

Report showForTrust(const QList<Trustable> &things)
{
    const QString fingerprint = fingerprintOf(things);
    Report report{.data = {{"trusted", false}, {"fingerprint", fingerprint}, {"files", Json::array()}}};
    for (const Trustable &thing : things) {
        report.text += revealInvisible(thing.name + ":\n\n" + thing.content) + "\n\n";
        report.data["files"].push_back({{"path", thing.file}, {"content", thing.content}});
    }
    report.text += Tr::tr("These run on this computer with all of your rights. Nothing was changed. To trust them:") +
                   "\n  gatehouse hooks trust " + fingerprint + '\n';
    return report;
}

Result<Report> trustHooks(const Arguments &arguments)
{
    return hookFilesToJudge().and_then([&arguments](const QList<Trustable> &things) -> Result<Report> {
        if (arguments.operands.isEmpty() && !arguments.flags.contains("--yes"))
            return showForTrust(things);
        if (!arguments.operands.isEmpty() && arguments.operands.first() != fingerprintOf(things)) {
            return failure(Error::Conflict, Tr::tr("That is not the fingerprint of the hooks as they are now. Run "
                                                   "\"gatehouse hooks trust\" to see them."));
        }
        return settleHookTrust(things, true);
    });
}

Result<Report> revokeHooks(const Arguments & /*arguments*/)
{
    return hookFilesToJudge().and_then([](const QList<Trustable> &things) { return settleHookTrust(things, false); });
}

Result<Report> listHookRuns(const Arguments & /*arguments*/)
{
    Json runs = Json::array();
    QList<QStringList> rows;
    for (const HookRun &run : recentHookRuns(currentHookRoot(), ListedHookRuns)) {
        runs.push_back({{"time", run.time.toString(Qt::ISODateWithMs)},
                        {"thread_id", run.thread},
                        {"event", run.event},
                        {"subject", run.subject},
                        {"command", run.command},
                        {"outcome", run.outcomeName()},
                        {"detail", run.detail},
                        {"milliseconds", run.milliseconds}});
        rows.append(QStringList{run.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"), run.event, oneLine(run.subject),
                                run.describeOutcome(), oneLine(run.command, 40), run.detail});
    }
    return Report{rows.isEmpty() ? QString(Tr::tr("No hook has run in this project.") + '\n') : alignColumns(rows),
                  {{"runs", runs}}};
}

} // namespace

Subcommand hooksCommand()
{
    const QList<Flag> trustFlags{{"--yes", "", Tr::tr("Trust them unseen")}};
    return {
        "hooks",
        Tr::tr("List and trust hooks"),
        {{"list,ls,", "", Tr::tr("List them; exits 1 if a file has an error"), listHooks},
         {"trust", "[FINGERPRINT]", Tr::tr("Show the project's; then trust what was shown"), trustHooks, trustFlags},
         {"revoke", "", Tr::tr("Keep the project's from running"), revokeHooks},
         {"runs", "", Tr::tr("List the latest runs in this project"), listHookRuns}},
        {},
        '\n' + describeFlagsOfRun(hookFlags())};
}

} // namespace gatehouse
