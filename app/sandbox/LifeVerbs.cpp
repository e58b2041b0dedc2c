#include "app/sandbox/SandboxVerbs.h"
#include "app/terminal/Output.h"
#include "app/terminal/SandboxText.h"
#include "models/Tr.h"
#include "services/base/Background.h"
#include "services/config/Config.h"
#include "services/reports/ThreadText.h"
#include "services/sandbox/providers/Registry.h"

#include <QtConcurrentMap>

#include <array>

namespace gatehouse {
namespace {

Json providerToJson(const ProviderInfo &info)
{
    static constexpr std::array Origins{"config", "path", "built_in"};
    Json capabilities = Json::array();
    for (const auto &[capability, name] : capabilityNames().asKeyValueRange()) {
        if (info.can(capability))
            capabilities.push_back(name);
    }
    return {{"name", info.origin.name},
            {"origin", Origins.at(static_cast<std::size_t>(info.origin.kind))},
            {"program", info.origin.program.isEmpty() ? Json() : Json(info.origin.program)},
            {"summary", info.summary},
            {"usable", info.problem.isEmpty()},
            {"problem", info.problem.isEmpty() ? Json() : Json(info.problem)},
            {"capabilities", capabilities}};
}

struct ListedState {
    QString name; ///< For scripts.
    QString words;
};

ListedState listedStateOf(const SandboxRecord &record, const Result<SandboxStatus> &status)
{
    if (!status)
        return {"unreachable", Tr::tr("unreachable")};
    const bool isBeingMade = record.stage != SandboxRecord::Stage::Ready && !record.leftRunning;
    if (status->state == SandboxStatus::State::Gone && !isBeingMade)
        return {"gone", Tr::tr("gone")};
    if (status->state == SandboxStatus::State::Failed)
        return {"failed", Tr::tr("failed")};
    if (record.leftRunning)
        return {"left_running", Tr::tr("left running")};
    if (isBeingMade || status->state == SandboxStatus::State::Starting)
        return {"starting", Tr::tr("starting")};
    if (status->state == SandboxStatus::State::Stopped)
        return {"stopped", Tr::tr("stopped")};
    return {"running", Tr::tr("running")};
}

QString expiryText(const SandboxRecord &record)
{
    if (record.expires.isValid())
        return localTimeText(record.expires);
    return record.lifetime == SandboxRecord::Lifetime::Thread ? Tr::tr("with its thread") : "-";
}

} // namespace

Result<Report> listSandboxProviders(const SandboxCall &call)
{
    const Result<Config> config = loadConfig();
    if (!config)
        return failure(config.error());
    const auto describe = [&call](const std::shared_ptr<SandboxProvider> &each) { return each->describe(call.stop); };
    Json data = Json::array();
    QList<QStringList> rows{{Tr::tr("TYPE"), Tr::tr("FROM"), Tr::tr("USABLE"), Tr::tr("NOTE")}};
    for (const ProviderInfo &info :
         QtConcurrent::blockingMapped<QList<ProviderInfo>>(&ioPool(), allSandboxProviders(*config), describe)) {
        data.push_back(providerToJson(info));
        data.back()["default"] = info.origin.name == config->sandboxes.defaultProvider;
        const bool usable = info.problem.isEmpty();
        rows.append(QStringList{oneLine(info.origin.name),
                                info.origin.program.isEmpty() ? Tr::tr("built in") : oneLine(info.origin.program),
                                usable ? Tr::tr("yes") : Tr::tr("no"),
                                oneLine(usable ? info.summary : info.problem, 1000)});
    }
    return Report{alignColumns(rows), data};
}

Result<Report> listSandboxRecords(const SandboxCall &call)
{
    return listSandboxes().map([&call](const QList<SandboxRecord> &records) {
        const auto ask = [&call](const SandboxRecord &record) {
            return listedStateOf(record, sandboxStatus(record.id, call.stop));
        };
        const auto states = QtConcurrent::blockingMapped<QList<ListedState>>(&ioPool(), records, ask);
        Json data = Json::array();
        QString advice;
        QList<QStringList> rows{
            {Tr::tr("ID"), Tr::tr("TYPE"), Tr::tr("STATE"), Tr::tr("NETWORK"), Tr::tr("EXPIRES"), Tr::tr("PROJECT")}};
        for (qsizetype index = 0; const SandboxRecord &record : records) {
            const ListedState &state = states.at(index++);
            data.push_back(sandboxToJson(record));
            data.back()["state"] = state.name;
            rows.append(QStringList{oneLine(record.id), oneLine(record.provider), state.words,
                                    oneLine(record.network.toText(), 30), expiryText(record), oneLine(record.project)});
            if (record.leftRunning)
                advice = '\n' + Tr::tr("To delete one that was left running: gatehouse sandbox rm ID") + '\n';
        }
        return Report{records.isEmpty() ? Tr::tr("There are no sandboxes.") + '\n' : alignColumns(rows) + advice, data};
    });
}

Result<Report> extendSandboxLife(const SandboxCall &call)
{
    const Result<qint64> seconds = parseDuration(call.operand(1));
    if (!seconds)
        return Report{.exit = Exit::usage(seconds.error().message)};
    return extendSandbox(call.operand(0), *seconds, call.stop).map([](const SandboxRecord &record) {
        return Report{Tr::tr("The sandbox %1 lasts until %2.").arg(record.id, expiryText(record)) + '\n',
                      sandboxToJson(record)};
    });
}

Result<Report> takeSandboxSnapshot(const SandboxCall &call)
{
    return snapshotSandbox(call.operand(0), call.operand(1), call.stop, call.has("--force")).map([&call] {
        return Report{Tr::tr("Saved the snapshot %1.").arg(call.operand(1)) + '\n',
                      {{"id", call.operand(0)}, {"snapshot", call.operand(1)}}};
    });
}

Result<Report> listSandboxSnapshots(const SandboxCall &call)
{
    return snapshotsOf(call.operand(0), call.stop).map([](const QStringList &names) {
        QString text;
        for (const QString &name : names)
            text += oneLine(name) + '\n';
        return Report{text, names};
    });
}

Result<Report> deleteSandboxSnapshot(const SandboxCall &call)
{
    return removeSandboxSnapshot(call.operand(0), call.operand(1), call.stop).map([&call] {
        return Report{Tr::tr("Deleted the snapshot %1.").arg(call.operand(1)) + '\n', {{"snapshot", call.operand(1)}}};
    });
}

Result<Report> allowHostInSandbox(const SandboxCall &call)
{
    return allowSandboxHost(call.operand(0), call.operand(1), call.stop).map([](const SandboxRecord &record) {
        return Report{Tr::tr("The network of %1 is now: %2").arg(record.id, record.network.toText()) + '\n',
                      sandboxToJson(record)};
    });
}

Result<Report> deleteSandbox(const SandboxCall &call)
{
    const UnreviewedWork work = call.has("--discard") ? UnreviewedWork::Discard : UnreviewedWork::Save;
    const Result<SandboxRemoval> removal =
        call.has("--forget") ? forgetSandbox(call.operand(0)) : removeSandbox(call.operand(0), work, call.stop);
    return removal.map([](const SandboxRemoval &done) { return Report{done.describe() + '\n', removalToJson(done)}; });
}

} // namespace gatehouse
