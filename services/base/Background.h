#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace gatehouse {

/// For blocking I/O. It is apart from the global pool, so that a slow disk or server never holds up a diff.
QThreadPool &ioPool();
/// For work that waits on a sandbox, so that a slow link never holds up the store.
QThreadPool &sandboxPool();

/// Runs `work` on the I/O pool. Take the result with whenReady().
template <typename Work>
auto inBackground(Work work)
{
    return QtConcurrent::run(&ioPool(), std::move(work));
}

/// Hands a future's result to `use` on the thread of `context`, unless that has been destroyed by then.
/// QFuture::then() gives no such promise in Qt 6.4.
template <typename T, typename Use>
void whenReady(const QFuture<T> &future, QObject *context, Use use)
{
    auto *watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, use = std::move(use)]() mutable {
        watcher->deleteLater();
        if (!watcher->isCanceled())
            use(watcher->result());
    });
    watcher->setFuture(future);
}

} // namespace gatehouse
