#pragma once

#include "models/Result.h"
#include "services/config/Config.h"

#include <stop_token>

namespace gatehouse {

struct SandboxProviderSettings;

// The profiles that the command lines of AWS and Modal keep.

/// The file that has the chosen profile of that provider, or an empty string.
QString accountFileOf(const QString &provider, const SandboxProviderSettings &settings);
/// An AWS profile that is more than a pair of keys, such as SSO or a role, is left to the AWS CLI.
Result<QStringList> valuesInAccountFile(const QString &provider, const SandboxProviderSettings &settings,
                                        const std::stop_token &stop);

QString awsRegion(const SandboxProviderSettings &settings);
/// Empty for the workspace's default one.
QString modalEnvironment(const SandboxProviderSettings &settings);

} // namespace gatehouse
