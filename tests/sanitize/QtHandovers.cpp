// ThreadSanitizer cannot see the locks inside the system's Qt, and would take all that Qt hands from one thread to
// another for a race. This tells it of those handovers. The linker sends our calls of Qt through the __wrap functions.

#include <QEvent>
#include <QFutureInterface>
#include <QThread>
#include <QThreadPool>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): others' names.
// NOLINTBEGIN(misc-use-internal-linkage): the linker looks for them.
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);

/// As in Qt's private headers.
struct QSignalSpyCallbackSet {
    void (*signalBegins)(QObject *, int, void **) = nullptr;
    void (*slotBegins)(QObject *, int, void **) = nullptr;
    void (*signalEnds)(QObject *, int) = nullptr;
    void (*slotEnds)(QObject *, int) = nullptr;
};
void qt_register_signal_spy_callbacks(QSignalSpyCallbackSet *callbacks);

namespace {

/// One place stands for every queue, since a signal's receivers are not known here. That can hide a race.
void *queues()
{
    static char place = 0;
    return &place;
}

bool onDelivery(void **receiverAndEvent)
{
    const QEvent::Type type = static_cast<const QEvent *>(receiverAndEvent[1])->type();
    if (type == QEvent::MetaCall || type == QEvent::FutureCallOut || type == QEvent::DeferredDelete)
        __tsan_acquire(queues());
    return false;
}

[[gnu::constructor]] void watchSignalsAndEvents()
{
    static QSignalSpyCallbackSet spy{.signalBegins = [](QObject *, int, void **) { __tsan_release(queues()); }};
    qt_register_signal_spy_callbacks(&spy);
    QInternal::registerCallback(QInternal::EventNotifyCallback, onDelivery);
}

class HandedOverJob final : public QRunnable {
public:
    explicit HandedOverJob(QRunnable *job) : m_job(job) {}

    void run() override
    {
        __tsan_acquire(this);
        const bool isOurs = m_job->autoDelete();
        m_job->run();
        if (isOurs)
            delete m_job;
        __tsan_release(queues());
    }

private:
    QRunnable *m_job;
};

/// Whichever thread lets go of a call last destroys it. For a blocking call that is the caller, once it is woken.
class HandedOverCall final : public QtPrivate::QSlotObjectBase {
public:
    explicit HandedOverCall(QSlotObjectBase *slot) : QSlotObjectBase(&HandedOverCall::perform), m_slot(slot) {}

private:
    static void perform(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool * /*isEqual*/)
    {
        auto *self = static_cast<HandedOverCall *>(base);
        if (operation == Call) {
            self->m_slot->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            __tsan_acquire(self);
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_slot;
};

} // namespace

/// Declares Qt's own function, and begins the one that is called in its place. Sanitizers.cmake looks for these lines.
#define GATEHOUSE_WRAP(symbol, Returned, ...)                                                                          \
    extern "C" Returned __real_##symbol(__VA_ARGS__);                                                                  \
    extern "C" Returned __wrap_##symbol(__VA_ARGS__)

GATEHOUSE_WRAP(_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv, bool,
               QObject *receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type, void *result)
{
    auto *handed = new HandedOverCall(slot);
    __tsan_release(queues());
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, handed, type, result);
}

GATEHOUSE_WRAP(_ZN11QThreadPool5startEP9QRunnablei, void, QThreadPool *pool, QRunnable *job, int priority)
{
    auto *handed = new HandedOverJob(job);
    __tsan_release(handed);
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, handed, priority);
}

GATEHOUSE_WRAP(_ZN11QThreadPool11waitForDoneEi, bool, QThreadPool *pool, int milliseconds)
{
    const bool isDone = __real__ZN11QThreadPool11waitForDoneEi(pool, milliseconds);
    __tsan_acquire(queues());
    return isDone;
}

GATEHOUSE_WRAP(_ZN20QFutureInterfaceBase14reportFinishedEv, void, QFutureInterfaceBase *future)
{
    __tsan_release(queues());
    __real__ZN20QFutureInterfaceBase14reportFinishedEv(future);
}

GATEHOUSE_WRAP(_ZN20QFutureInterfaceBase15waitForFinishedEv, void, QFutureInterfaceBase *future)
{
    __real__ZN20QFutureInterfaceBase15waitForFinishedEv(future);
    __tsan_acquire(queues());
}

// Whoever lets go of a future last destroys its result.
GATEHOUSE_WRAP(_ZNK20QFutureInterfaceBase6derefTEv, bool, const QFutureInterfaceBase *future)
{
    __tsan_release(queues());
    const bool isStillHeld = __real__ZNK20QFutureInterfaceBase6derefTEv(future);
    if (!isStillHeld)
        __tsan_acquire(queues());
    return isStillHeld;
}

// The thread has signalled that it is finished.
GATEHOUSE_WRAP(_ZN7QThread4waitE14QDeadlineTimer, bool, QThread *thread, QDeadlineTimer deadline)
{
    const bool hasEnded = __real__ZN7QThread4waitE14QDeadlineTimer(thread, deadline);
    if (hasEnded)
        __tsan_acquire(queues());
    return hasEnded;
}
// NOLINTEND(misc-use-internal-linkage)
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
