#pragma once

#include "models/Result.h"

#include <utility>

namespace gatehouse {

/// Excludes other threads and processes, and ends with its process however that ends. Linux only: it is an open file
/// description lock on one byte of a file that all locks share.
class StoreLock {
public:
    /// Makes its holder the thread's one driver. Error::Conflict if it has one.
    static Result<StoreLock> onThread(const QString &threadId);
    /// Makes its holder the one who answers for a sandbox. Error::Conflict if someone does.
    static Result<StoreLock> onSandbox(const QString &id) { return onThread("sandbox " + id); }
    /// Waits for whoever else is creating or upgrading the store.
    static Result<StoreLock> onSchema();

    StoreLock(StoreLock &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    StoreLock &operator=(StoreLock &&) = delete;
    Q_DISABLE_COPY(StoreLock)
    ~StoreLock();

private:
    explicit StoreLock(int descriptor) : m_descriptor(descriptor) {}
    static Result<StoreLock> take(qint64 byte, int command);

    int m_descriptor;
};

} // namespace gatehouse
