#include "services/base/Background.h"

#include <QCoreApplication>

namespace gatehouse {

QThreadPool &ioPool()
{
    static constexpr int Threads = 8;
    static QThreadPool *const pool = [] {
        static QThreadPool instance;
        instance.setMaxThreadCount(Threads);
        // Its jobs use plugins, which are unloaded along with the application object.
        qAddPostRoutine([] { instance.waitForDone(); });
        return &instance;
    }();
    return *pool;
}

} // namespace gatehouse
