#include "services/sandbox/providers/PodManifest.h"

#include "models/Tr.h"
#include "services/sandbox/providers/CarriedShell.h"
#include "services/sandbox/providers/PipedProcess.h"

#include <algorithm>

namespace gatehouse {

namespace {

Json podMetadata(const QString &id)
{
    return {{"name", id}, {"labels", {{PodOwnerLabel, id}, {"app.kubernetes.io/managed-by", "gatehouse"}}}};
}

Json podResources(const SandboxLimits &limits)
{
    // A sandbox mostly waits, so it reserves few processors. Memory cannot be taken back, so it reserves all of that.
    Json resources{{"limits", Json::object()}, {"requests", Json::object()}};
    if (const qint64 thousandths = qRound64(limits.cpus * 1000); thousandths > 0) {
        resources["limits"]["cpu"] = QString("%1m").arg(thousandths);
        resources["requests"]["cpu"] = QString("%1m").arg(std::min<qint64>(thousandths, 250));
    }
    if (limits.memoryMiB > 0)
        resources["limits"]["memory"] = QString("%1Mi").arg(limits.memoryMiB);
    return resources;
}

const Json &firstOf(const Json &array)
{
    return array.is_array() && !array.empty() ? array.front() : memberOf(array, "");
}

/// Why it is not running: by its container if that knows, else by the scheduler, else by the pod.
Json reasonForPod(const Json &status)
{
    for (const auto &state : memberOf(firstOf(memberOf(status, "containerStatuses")), "state")) {
        if (state.contains("reason") && !status.contains("reason"))
            return state;
    }
    for (const Json &condition : memberOf(status, "conditions")) {
        if (textOf(condition, "type") == "PodScheduled" && textOf(condition, "status") == "False")
            return condition;
    }
    return status;
}

bool selectsLabels(const Json &selector, const Json &labels)
{
    for (const auto &wanted : memberOf(selector, "matchLabels").items()) {
        if (memberOf(labels, wanted.key()) != wanted.value())
            return false;
    }
    return std::ranges::all_of(memberOf(selector, "matchExpressions"), [&labels](const Json &term) {
        const Json &label = memberOf(labels, textOf(term, "key").toStdString());
        const QString relation = textOf(term, "operator");
        if (relation == "Exists" || relation == "DoesNotExist")
            return label.is_string() == (relation == "Exists");
        const bool isAmong = label.is_string() && textsOf(term, "values").contains(label.get<QString>());
        return isAmong == (relation == "In");
    });
}

} // namespace

Result<> checkPodParameters(const Json &parameters)
{
    const QString table = "sandboxes.providers.kubernetes.params.";
    for (const char *name : {"kubeconfig", "context", "namespace", "image", "runtime_class"}) {
        if (const Json &value = memberOf(parameters, name); !value.is_null() && !value.is_string())
            return failure(Error::Invalid, Tr::tr("%1 in config.toml must be text in quotes.").arg(table + name));
    }
    if (parameters.contains("run_as_user") && integerOf(parameters, "run_as_user", -1) < 0) {
        return failure(Error::Invalid,
                       Tr::tr("%1 in config.toml must be a user's number, without quotes.").arg(table + "run_as_user"));
    }
    return {};
}

Json podManifest(const SandboxSpec &spec, const Json &parameters)
{
    Json container{
        {"name", "sandbox"},
        {"image", spec.image},
        {"command", QStringList{"sh", "-c", IdleScript}},
        {"workingDir", PodFolder},
        {"resources", podResources(spec.limits)},
        {"volumeMounts", Json::array({{{"name", "workspace"}, {"mountPath", PodFolder}}})},
        {"securityContext", {{"allowPrivilegeEscalation", false}, {"seccompProfile", {{"type", "RuntimeDefault"}}}}}};
    // With that, it meets the Pod Security Standard "restricted".
    if (const qint64 user = integerOf(parameters, "run_as_user"); user > 0) {
        container["securityContext"].update(
            {{"runAsUser", user}, {"runAsNonRoot", true}, {"capabilities", {{"drop", QStringList{"ALL"}}}}});
        container["env"] = Json::array({{{"name", "HOME"}, {"value", "/tmp"}}});
    }
    Json pod{{"containers", Json::array({container})},
             {"volumes", Json::array({{{"name", "workspace"}, {"emptyDir", Json::object()}}})},
             {"restartPolicy", "Never"},
             {"terminationGracePeriodSeconds", 1},
             {"automountServiceAccountToken", false},
             {"enableServiceLinks", false}};
    if (spec.ttlSeconds > 0)
        pod["activeDeadlineSeconds"] = spec.ttlSeconds;
    if (const QString runtime = textOf(parameters, "runtime_class"); !runtime.isEmpty())
        pod["runtimeClassName"] = runtime;
    return {{"apiVersion", "v1"}, {"kind", "Pod"}, {"metadata", podMetadata(spec.id)}, {"spec", pod}};
}

Json networkPolicyManifest(const QString &id, bool isOpen)
{
    const QStringList closed = isOpen ? QStringList{"Ingress"} : QStringList{"Ingress", "Egress"};
    return {{"apiVersion", "networking.k8s.io/v1"},
            {"kind", "NetworkPolicy"},
            {"metadata", podMetadata(id)},
            {"spec", {{"podSelector", {{"matchLabels", {{PodOwnerLabel, id}}}}}, {"policyTypes", closed}}}};
}

bool isOurPodOrPolicy(const Json &object)
{
    const Json &metadata = memberOf(object, "metadata");
    return textOf(memberOf(metadata, "labels"), PodOwnerLabel, " ") == textOf(metadata, "name");
}

bool letsPodOut(const Json &policy, const Json &pod)
{
    const Json &rules = memberOf(policy, "spec");
    return textsOf(rules, "policyTypes").contains("Egress") && !memberOf(rules, "egress").empty() &&
           selectsLabels(memberOf(rules, "podSelector"), memberOf(memberOf(pod, "metadata"), "labels"));
}

SandboxStatus statusOfPod(const QString &id, const Json &pod, const Json &policy)
{
    using State = SandboxStatus::State;
    static const QMap<QString, State> phases{{"Pending", State::Starting}, {"Running", State::Ready}};
    static const QStringList hopeless{"ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull",
                                      "CreateContainerConfigError"};
    if (pod.is_null() || memberOf(pod, "metadata").contains("deletionTimestamp"))
        return {.id = id};

    const Json &spec = memberOf(pod, "spec");
    const Json &now = memberOf(pod, "status");
    const Json why = reasonForPod(now);
    const QString reason = textOf(why, "reason", textOf(now, "phase"));
    SandboxStatus status{.id = id,
                         .state = phases.value(textOf(now, "phase"), State::Failed),
                         .folder = textOf(firstOf(memberOf(spec, "containers")), "workingDir", "/")};
    // The files of a pod that has ended cannot be reached again.
    if (const QString phase = textOf(now, "phase"); phase == "Failed" || phase == "Succeeded")
        status.state = State::Gone;
    if (hopeless.contains(reason))
        status.state = State::Failed;
    if (status.state != State::Ready)
        status.detail =
            Tr::tr("%1 says: %2").arg("Kubernetes", asQuote(QString(reason + ' ' + textOf(why, "message")).toUtf8()));

    const Json &rules = memberOf(policy, "spec");
    const bool isOff =
        isOurPodOrPolicy(pod) && textsOf(rules, "policyTypes").contains("Egress") && memberOf(rules, "egress").empty();
    status.network = NetworkPolicy{isOff ? NetworkPolicy::Mode::Off : NetworkPolicy::Mode::Open};
    if (const qint64 ttl = integerOf(spec, "activeDeadlineSeconds"); ttl > 0)
        status.expires = QDateTime::fromString(textOf(now, "startTime"), Qt::ISODate).addSecs(ttl);
    return status;
}

} // namespace gatehouse
