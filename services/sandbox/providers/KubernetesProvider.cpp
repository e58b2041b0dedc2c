#include "services/sandbox/providers/KubernetesProvider.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Wait.h"
#include "services/config/PrivateFile.h"
#include "services/sandbox/RecordStore.h"
#include "services/sandbox/providers/CarriedShell.h"
#include "services/sandbox/providers/PipedProcess.h"
#include "services/sandbox/providers/PodManifest.h"
#include "services/sandbox/providers/SamePlace.h"
#include "services/workspace/Programs.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace gatehouse {

namespace {

constexpr std::chrono::minutes TimeForKubectl{2};
constexpr int PodProbes = 4;

// Every pod is told where the cluster's API is, so that is one address that surely listens. It exits with 0 if it
// connects, 1 if it does not, and 2 if it cannot try.
constexpr auto PodProbe = R"sh(
host=$KUBERNETES_SERVICE_HOST port=$KUBERNETES_SERVICE_PORT
[ -n "$host" ] && command -v timeout || exit 2
if command -v bash; then timeout 3 bash -c 'exec 9<>"/dev/tcp/$0/$1"' "$host" "$port"
elif command -v nc; then nc -z -w 3 "$host" "$port" 2>&1 | grep -qi 'option\|usage' && exit 2; nc -z -w 3 "$host" "$port"
else exit 2; fi || exit 1
)sh";

/// Holds the arguments that name the sandbox's cluster and namespace, since the user may switch to others meanwhile.
QString clusterNote(const QString &id)
{
    return sandboxDataFolder() + "/cloud/kubernetes/" + id + ".note";
}

Json readClusterNote(const QString &id)
{
    return parseJson(readSettingsFile(clusterNote(id)).value_or(QByteArray()));
}

/// From what `kubectl config view --minify` prints.
QString clusterServerIn(const Json &config)
{
    QString server;
    for (const Json &entry : memberOf(config, "clusters"))
        server = textOf(memberOf(entry, "cluster"), "server");
    return QUrl(server).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
}

bool isPodName(const QString &id)
{
    static const QRegularExpression valid(R"(\A[a-z0-9][a-z0-9.-]*\z)");
    return valid.match(id).hasMatch();
}

Error explainKubectl(const QString &complaint)
{
    if (complaint.contains("exceeded quota"))
        return {Error::Quota, Tr::tr("A limit of your %1 account is reached (%2). Wait, delete sandboxes that you no "
                                     "longer need, or raise the limit there.")
                                  .arg("Kubernetes", complaint)};
    if (complaint.contains("Unauthorized") || complaint.contains("logged in") ||
        complaint.contains("provide credentials") || complaint.contains(" cannot "))
        return {Error::Auth, Tr::tr("Kubernetes refused the credentials (%1). Log in with kubectl, as a user who may "
                                    "manage pods and network policies.")
                                 .arg(complaint)};
    return {Error::Io, Tr::tr("%1 says: %2").arg("Kubernetes", complaint)};
}

} // namespace

KubernetesProvider::KubernetesProvider(const SandboxProviderSettings &settings)
    : SandboxProvider({.name = "kubernetes"}), m_parameters(parseJson(settings.parameters))
{
}

ProviderInfo KubernetesProvider::abilities() const
{
    const QString name = "Kubernetes";
    const QString elsewhere = Tr::tr("It runs at %1, and sees nothing of this computer.").arg(name);
    return {.origin = origin(),
            .summary = Tr::tr("A pod in your cluster, made by kubectl."),
            .missing = {{Capability::Host, elsewhere},
                        {Capability::Toolchains, elsewhere},
                        {Capability::Snapshots, Tr::tr("%1 has no snapshots.").arg(name)},
                        {Capability::ProcessLimit, Tr::tr("%1 does not let every resource limit be chosen.").arg(name)},
                        {Capability::Extend, Tr::tr("%1 fixes the TTL when it creates a sandbox.").arg(name)},
                        {Capability::NetworkAllowlist,
                         Tr::tr("A NetworkPolicy knows no host names, so a pod's network is off or open.")}},
            .defaults = {.image = textOf(m_parameters, "image", "debian:stable-slim"),
                         .limits = {.cpus = 2, .memoryMiB = 2048}}};
}

ProviderInfo KubernetesProvider::describe(const std::stop_token &stop)
{
    ProviderInfo info = abilities();
    // This reads the configuration, and asks no cluster.
    const Result<QByteArray> shown =
        checkPodParameters(m_parameters).and_then([&] { return ask({}, {"config", "view", "--minify"}, stop); });
    if (!shown)
        info.problem = shown.error().message;
    return info;
}

Result<> KubernetesProvider::pinCluster(const QString &id, const std::stop_token &stop) const
{
    return ask(id, {"config", "view", "--minify", "--output=json"}, stop).and_then([&](const QByteArray &shown) {
        const Json config = parseJson(shown);
        QString space = "default";
        for (const Json &entry : memberOf(config, "contexts"))
            space = textOf(memberOf(entry, "context"), "namespace", space);
        const Json note{{"context", textOf(m_parameters, "context", textOf(config, "current-context"))},
                        {"namespace", textOf(m_parameters, "namespace", space)},
                        {"server", clusterServerIn(config)}};
        return makePrivateFolder(QFileInfo(clusterNote(id)).path()).and_then([&] {
            return writeSettingsFile(clusterNote(id), dumpJson(note));
        });
    });
}

/// A context of the same name may have come to mean another cluster.
Result<> KubernetesProvider::checkSameCluster(const QString &id, const std::stop_token &stop) const
{
    const QString then = textOf(readClusterNote(id), "server");
    if (then.isEmpty())
        return {};
    return ask(id, {"config", "view", "--minify", "--output=json"}, stop).and_then([&](const QByteArray &shown) {
        return checkSamePlace(id, then, clusterServerIn(parseJson(shown)));
    });
}

Result<SandboxStatus> KubernetesProvider::create(const SandboxSpec &spec, const std::stop_token &stop)
{
    SandboxSpec whole = spec;
    whole.image = spec.image.isEmpty() ? abilities().defaults.image : spec.image;
    const Json policy = networkPolicyManifest(spec.id, spec.network.mode == NetworkPolicy::Mode::Open);
    const auto made = [&](const Objects &found) -> Result<QByteArray> {
        if ((!found.pod.is_null() && !isOurPodOrPolicy(found.pod)) ||
            (!found.policy.is_null() && !isOurPodOrPolicy(found.policy)))
            return failure(Error::Conflict, Tr::tr("Another container is named %1 already.").arg(spec.id));
        if (!found.pod.is_null())
            return QByteArray();
        // Apart, since kubectl would go on to the pod if the policy were refused.
        return ask(spec.id, {found.policy.is_null() ? "create" : "replace", "--validate=false", "--filename=-"}, stop,
                   policy)
            .and_then([&](const QByteArray &) {
                return ask(spec.id, {"create", "--validate=false", "--filename=-"}, stop,
                           podManifest(whole, m_parameters));
            });
    };
    return checkSandboxName(spec.id)
        .and_then([&] { return checkPodParameters(m_parameters); })
        .and_then([&] { return abilities().check(spec); })
        .and_then([&] { return objectsOf(spec.id, stop); })
        .and_then([&](const Objects &found) {
            return (QFileInfo::exists(clusterNote(spec.id)) ? Result<>() : pinCluster(spec.id, stop)).and_then([&] {
                return made(found);
            });
        })
        .and_then([&](const QByteArray &) { return status(spec.id, stop); });
}

Result<SandboxStatus> KubernetesProvider::status(const QString &id, const std::stop_token &stop)
{
    return objectsOf(id, stop).map([&](const Objects &found) {
        SandboxStatus now = statusOfPod(id, found.pod, found.policy);
        if (const std::scoped_lock lock(m_mutex); now.state == SandboxStatus::State::Ready)
            m_folders.insert(id, now.folder);
        return now;
    });
}

Result<QList<SandboxStatus>> KubernetesProvider::list(const std::stop_token &stop)
{
    return query({}, {"pods,networkpolicies", QString("--selector=") + PodOwnerLabel}, stop)
        .map([](const QMap<QString, Objects> &found) {
            QList<SandboxStatus> all;
            for (const auto &[name, objects] : found.asKeyValueRange()) {
                if (const SandboxStatus each = statusOfPod(name, objects.pod, objects.policy);
                    each.state != SandboxStatus::State::Gone)
                    all << each;
            }
            return all;
        });
}

Result<> KubernetesProvider::remove(const QString &id, const std::stop_token &stop)
{
    const Result<> removed = objectsOf(id, stop).and_then([&](const Objects &found) -> Result<> {
        if (!found.pod.is_null() && !isOurPodOrPolicy(found.pod))
            return failure(Error::Denied, Tr::tr("Gatehouse did not make %1, and so does not delete it.").arg(id));
        // The policy goes only once the pod has, or what still runs there would get the network.
        Result<QByteArray> done =
            found.pod.is_null() ? QByteArray() : ask(id, {"delete", "pod", id, "--ignore-not-found"}, stop);
        if (done && isOurPodOrPolicy(found.policy))
            done = ask(id, {"delete", "networkpolicy", id, "--ignore-not-found", "--wait=false"}, stop);
        return done.map([](const QByteArray &) {});
    });
    // Without a note, no cluster was ever asked for it.
    if (!removed && removed.error().kind == Error::Auth && !QFileInfo::exists(clusterNote(id)))
        return {};
    return removed.map([&] { QFile::remove(isPodName(id) ? clusterNote(id) : QString()); });
}

Result<int> KubernetesProvider::run(const QString &id, const SandboxCommand &command, const std::stop_token &stop)
{
    const auto explain = [&](const CarrierFault &fault) -> Result<int> {
        if (const Result<SandboxStatus> now = status(id, stop); now && now->state != SandboxStatus::State::Ready)
            return failure(Error::Lost, QString(lostError(id).message + ' ' + now->detail).trimmed());
        if (fault.hadBegun)
            return failure(Error::Lost,
                           Tr::tr("The container %1 stopped answering, so the command's outcome is unknown.").arg(id));
        return failure(Error::Lost, explainKubectl(fault.complaint).message);
    };
    return folderOf(id, stop).and_then([&](const QString &folder) {
        return kubectl(id, {"exec", "--stdin", "--quiet", id, "--", "sh", "-c", ShellBootstrap})
            .and_then([&](const QStringList &words) {
                return runCarried(
                    {.arguments = words, .workingFolder = folder, .lost = lostError(id), .explain = explain}, command,
                    stop);
            });
    });
}

Result<> KubernetesProvider::extend(const QString & /*id*/, qint64 /*ttlSeconds*/, const std::stop_token & /*stop*/)
{
    return failure(Error::Invalid, abilities().missing.value(Capability::Extend));
}

Result<> KubernetesProvider::setNetwork(const QString &id, const NetworkPolicy &network, const std::stop_token &stop)
{
    const Result<Objects> found = abilities().check({.network = network}).and_then([&] { return objectsOf(id, stop); });
    if (!found)
        return failure(found.error());
    if (!isOurPodOrPolicy(found->pod) || !isOurPodOrPolicy(found->policy))
        return failure(Error::Invalid, Tr::tr("%1 cannot change the network of a sandbox.").arg(origin().name));
    if (network.mode == NetworkPolicy::Mode::Open)
        return replacePolicy(id, true, stop);
    Result<> closed = replacePolicy(id, false, stop).and_then([&] { return confirmClosed(id, stop); });
    // status() goes by the policy, so one that is not known to hold would pass an open network for closed.
    if (!closed && statusOfPod(id, found->pod, found->policy).network == NetworkPolicy{NetworkPolicy::Mode::Open})
        (void)replacePolicy(id, true, {});
    return closed;
}

Result<> KubernetesProvider::replacePolicy(const QString &id, bool isOpen, const std::stop_token &stop) const
{
    return ask(id, {"replace", "--validate=false", "--filename=-"}, stop, networkPolicyManifest(id, isOpen))
        .map([](const QByteArray &) {});
}

/// Policies add up, so ours closes nothing that another one opens.
Result<> KubernetesProvider::checkOtherPolicies(const QString &id, const std::stop_token &stop) const
{
    return objectsOf(id, stop).and_then([&](const Objects &ours) {
        return query(id, {"networkpolicies"}, stop).and_then([&](const QMap<QString, Objects> &all) -> Result<> {
            for (const auto &[name, each] : all.asKeyValueRange()) {
                if (letsPodOut(each.policy, ours.pod))
                    return failure(Error::Denied,
                                   Tr::tr("The NetworkPolicy %1 lets the pod connect out, so its network cannot be "
                                          "off. Use another namespace, or ask for an open network.")
                                       .arg(name));
            }
            return {};
        });
    });
}

/// A cluster stores a NetworkPolicy whether or not anything enforces it, and what does may take a moment.
Result<> KubernetesProvider::confirmClosed(const QString &id, const std::stop_token &stop)
{
    if (Result<> alone = checkOtherPolicies(id, stop); !alone || flagOf(m_parameters, "trust_network_policy"))
        return alone;
    for (int probe = 1;; ++probe) {
        const Result<int> code =
            run(id, {.script = PodProbe, .deadline = QDeadlineTimer(TimeForKubectl), .isFileOperation = true}, stop);
        if (!code || *code == 1)
            return code.map([](int) {});
        if (*code != 0 || probe == PodProbes) {
            const QString cause =
                *code == 0
                    ? Tr::tr("The pod reaches the cluster's API in spite of its NetworkPolicy.")
                    : Tr::tr(
                          "The pod's NetworkPolicy cannot be tried out without timeout, and bash or nc, in its image.");
            return failure(Error::Denied, cause + ' ' +
                                              Tr::tr("Ask for an open network, or set trust_network_policy if you know "
                                                     "that the cluster enforces such policies."));
        }
        Wait(stop).pause(QDeadlineTimer(std::chrono::milliseconds(500 * probe)));
    }
}

Result<SandboxShell> KubernetesProvider::shell(const QString &id, const std::stop_token &stop)
{
    return folderOf(id, stop)
        .and_then([&](const QString &) {
            return kubectl(id, {"exec", "--stdin", "--tty", id, "--", "sh", "-c", InteractiveShell});
        })
        .map([](const QStringList &words) { return SandboxShell{words}; });
}

Result<QStringList> KubernetesProvider::kubectl(const QString &id, const QStringList &arguments) const
{
    QStringList words{findProgram("kubectl")};
    if (words.first().isEmpty())
        return failure(Error::Invalid, Tr::tr("%1 is not on the PATH. Install it.").arg("kubectl"));
    const Json note = isPodName(id) ? readClusterNote(id) : Json();
    for (const char *name : {"kubeconfig", "context", "namespace"}) {
        if (const QString value = textOf(note, name, textOf(m_parameters, name)); !value.isEmpty())
            words << QString("--%1=%2").arg(name, expandHome(value));
    }
    return words + arguments;
}

Result<QByteArray> KubernetesProvider::ask(const QString &id, const QStringList &arguments, const std::stop_token &stop,
                                           const Json &input) const
{
    const Result<ProgramOutput> ran = kubectl(id, arguments).and_then([&](const QStringList &words) {
        return captureProgram(words, stop, QDeadlineTimer(TimeForKubectl),
                              input.is_null() ? QByteArray() : dumpJson(input));
    });
    if (!ran || ran->exitCode != 0)
        return failure(ran ? explainKubectl(ran->complaint.right(400)) : ran.error());
    return ran->output;
}

Result<QMap<QString, KubernetesProvider::Objects>>
KubernetesProvider::query(const QString &id, const QStringList &arguments, const std::stop_token &stop) const
{
    return ask(id, QStringList{"get", "--ignore-not-found", "--output=json"} + arguments, stop)
        .map_error([](const Error &error) {
            return Error{error.kind == Error::Io || error.kind == Error::Timeout ? Error::Lost : error.kind,
                         error.message};
        })
        .map([](const QByteArray &printed) {
            const Json reply = parseJson(printed);
            QMap<QString, Objects> found;
            for (const Json &item : reply.contains("metadata") && !reply.contains("items") ? Json::array({reply})
                                                                                           : memberOf(reply, "items")) {
                Objects &objects = found[textOf(memberOf(item, "metadata"), "name")];
                (textOf(item, "kind") == "Pod" ? objects.pod : objects.policy) = item;
            }
            return found;
        });
}

Result<KubernetesProvider::Objects> KubernetesProvider::objectsOf(const QString &id, const std::stop_token &stop) const
{
    if (!isPodName(id))
        return Objects();
    return query(id, {"pod/" + id, "networkpolicy/" + id}, stop).and_then([&](const QMap<QString, Objects> &found) {
        Objects objects = found.value(id);
        return (objects.pod.is_null() ? checkSameCluster(id, stop) : Result<>()).map([&objects] { return objects; });
    });
}

Result<QString> KubernetesProvider::folderOf(const QString &id, const std::stop_token &stop)
{
    if (const std::scoped_lock lock(m_mutex); m_folders.contains(id))
        return m_folders.value(id);
    return status(id, stop).and_then([&](const SandboxStatus &now) -> Result<QString> {
        if (now.state != SandboxStatus::State::Ready)
            return failure(Error::Lost, QString(lostError(id).message + ' ' + now.detail).trimmed());
        return now.folder;
    });
}

} // namespace gatehouse
