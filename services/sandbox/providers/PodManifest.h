#pragma once

#include "models/sandbox/SandboxSpec.h"
#include "services/base/Json.h"

namespace gatehouse {

/// Holds the sandbox's ID, on its pod and its NetworkPolicy.
inline constexpr auto PodOwnerLabel = "gatehouse-sandbox";
inline constexpr auto PodFolder = "/workspace";

/// One of the wrong type would read as unset, and the pod would be less confined than was meant, or elsewhere.
Result<> checkPodParameters(const Json &parameters);

/// `parameters` are those of the provider in config.toml.
Json podManifest(const SandboxSpec &spec, const Json &parameters);
/// Allows no connection to the pod, and from it all or none. Other policies can allow more.
Json networkPolicyManifest(const QString &id, bool isOpen);

/// `policy` is null if there is none, and so is `pod`.
SandboxStatus statusOfPod(const QString &id, const Json &pod, const Json &policy);
bool isOurPodOrPolicy(const Json &object);
/// Whether the policy selects the pod, and allows it any connection.
bool letsPodOut(const Json &policy, const Json &pod);

} // namespace gatehouse
