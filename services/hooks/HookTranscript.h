#pragma once

#include "models/Result.h"

#include <QTemporaryDir>

#include <memory>
#include <mutex>

namespace gatehouse {

class ThreadStore;

/// A thread's messages as files of JSON lines, one for each agent, for hooks to read. They are private, and go with
/// this object. Safe from any thread.
class HookTranscript {
public:
    explicit HookTranscript(QString threadId) : m_threadId(std::move(threadId)) {}

    /// Brings the files up to date, and gives that agent's. Blocking.
    Result<QString> pathOf(const QString &agent);

private:
    Result<> catchUp(const ThreadStore &store);
    Result<> append(const QString &agent, const QByteArray &lines) const;
    QString fileOf(const QString &agent) const;

    QString m_threadId;
    std::mutex m_mutex;
    std::unique_ptr<QTemporaryDir> m_folder;
    qint64 m_writtenUpTo = 0;
    QString m_privateCall; ///< The user's latest `!!command`, whose output is theirs alone.
};

} // namespace gatehouse
