#pragma once

#include "models/sandbox/SandboxSpec.h"
#include "services/base/Json.h"

namespace gatehouse {

/// Holds the sandbox's ID, on its pod and its NetworkPolicy.
inline constexpr auto PodOwnerLabel = "gatehouse-sandbox";
inline constexpr auto PodFolder = "/workspace";

/// `parameters` are those of the provider in config.toml.
Json podManifest(const SandboxSpec &spec, const Json &parameters);
/// Nothing may connect to the pod. It may connect to everything, or to nothing.
Json networkPolicyManifest(const QString &id, bool isOpen);

/// `policy` is null if there is none, and so is `pod`.
SandboxStatus statusOfPod(const QString &id, const Json &pod, const Json &policy);
bool isOurPodOrPolicy(const Json &object);

} // namespace gatehouse
