#pragma once

#include "models/Profile.h"
#include "models/sandbox/SandboxRecord.h"
#include "models/sandbox/SandboxSpec.h"
#include "services/sandbox/SetupScript.h"

#include <functional>

namespace gatehouse {

/// A sandbox as the flags or the window's form ask for it. What is empty or unset takes its default.
struct SandboxRequest {
    QString provider;
    QString attachId; ///< Use this one, and create none.
    QString project;  ///< Absolute and resolved.
    SandboxRecord::Lifetime lifetime = SandboxRecord::Lifetime::Window;
    Profile profile = Profile::Trusted; ///< Of the thread that it is for. It can force the upload, or refuse a choice.

    QString image;
    QString host;
    QString snapshot; ///< Starts from it, or if there is none of that name, makes it after the setup.
    std::optional<NetworkPolicy> network;
    std::optional<SandboxLimits> limits;
    std::optional<QStringList> toolchains;
    std::optional<qint64> ttlSeconds;
    std::optional<int> startTimeoutSeconds;

    bool upload = false;
    QString setupPath;
    std::optional<SetupScript> setup; ///< As the user reviewed it. If unset, `setupPath` is read.

    /// Error::Invalid if its parts contradict each other.
    Result<> check() const;
};

struct SandboxProgress {
    enum class Stage { Starting, Uploading, SettingUp, Snapshotting, LimitingNetwork };

    Stage stage = Stage::Starting;
    QString id;
    QString line;    ///< One more line of the provider's or the setup script's log, plain and masked. May be empty.
    qint64 done = 0; ///< Bytes, while uploading.
    qint64 total = 0;

    /// A sentence about the stage.
    QString describe() const;
};

using SandboxProgressSink = std::function<void(const SandboxProgress &)>;

/// Reads `90`, `45s`, `30m`, `2h` or `7d` as seconds.
Result<qint64> parseDuration(const QString &text);

} // namespace gatehouse
