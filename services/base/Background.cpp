#include "services/base/Background.h"

#include <QCoreApplication>

namespace gatehouse {
namespace {

template <int Threads>
QThreadPool &poolOf()
{
    static QThreadPool *const pool = [] {
        static QThreadPool instance;
        instance.setMaxThreadCount(Threads);
        // Its jobs use plugins, which are unloaded along with the application object.
        qAddPostRoutine([] { instance.waitForDone(); });
        return &instance;
    }();
    return *pool;
}

} // namespace

QThreadPool &ioPool()
{
    return poolOf<8>();
}

QThreadPool &sandboxPool()
{
    return poolOf<32>(); // its threads only wait, so there can be many
}

} // namespace gatehouse
