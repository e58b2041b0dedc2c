#pragma once

#include "services/sandbox/providers/SandboxProvider.h"

namespace gatehouse {

class CloudCall;

/// All that a command needs of a cloud service. Either may happen twice without harm. They fail as Error::Network if
/// the service is out of reach, and as Error::Lost if the sandbox is gone.
struct SpoolChannel {
    QString title;
    QString workingFolder;
    QString stagingFolder; ///< Where `put` can write, as the shell finds it when it starts.
    /// Runs a short script with `sh -c` to its end, and gives what it printed.
    std::function<Result<QByteArray>(const QString &script)> execute;
    std::function<Result<>(const QString &path, const QByteArray &bytes)> put;
};

/// SandboxProvider::run() where the service offers only text, no input, and requests that may be repeated or cut off.
///
/// The command runs detached, behind a lock that lets it start once, and writes to files in the sandbox. Each request
/// waits there for news and brings them from a given offset, as base64. A short command takes one request.
Result<int> runSpooled(CloudCall &call, const SpoolChannel &channel, const SandboxCommand &command);

/// Deletes the output that finished commands have left, which a snapshot should not keep.
QString spoolClearingScript();

} // namespace gatehouse
