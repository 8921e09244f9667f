// SPDX-License-Identifier: MIT
// Linked into every program of the tsan preset. Qt itself is not instrumented, so ThreadSanitizer cannot see how it
// hands work from one thread to another. These stand in front of Qt 6.4's functions for that, and tell it.
#include <QEvent>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <ctime>
#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" void tellAcquired(void *token) __asm__("__tsan_acquire");
extern "C" void tellReleased(void *token) __asm__("__tsan_release");

namespace {

char queuedCalls = 0;

/// Calls Qt's own function of the same name as the caller.
template <class Outcome, class... Arguments>
[[gnu::noinline]] Outcome callQt(Arguments... arguments)
{
    Dl_info caller{};
    ::dladdr(__builtin_return_address(0), &caller);
    return reinterpret_cast<Outcome (*)(Arguments...)>(::dlsym(RTLD_NEXT, caller.dli_sname))(arguments...);
}

bool beforeEvent(void **data)
{
    if (static_cast<const QEvent *>(data[1])->type() == QEvent::MetaCall)
        tellAcquired(&queuedCalls);
    return false;
}

[[gnu::constructor]] void watchEvents()
{
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);
}

/// Without TZ, the C library reloads the zone at every call, under a lock that is out of the sanitizer's sight.
[[gnu::constructor]] void loadZoneOnce()
{
    if (!qEnvironmentVariableIsSet("TZ"))
        qputenv("TZ", QByteArray(":/etc/localtime"));
    ::tzset();
}

class Told : public QRunnable {
public:
    Told(QRunnable *task, QThreadPool *pool) : m_task(task), m_pool(pool) { tellReleased(this); }

    void run() override
    {
        tellAcquired(this);
        const bool isOwned = m_task->autoDelete();
        m_task->run();
        if (isOwned)
            delete m_task;
        tellReleased(m_pool);
    }

private:
    QRunnable *m_task;
    QThreadPool *m_pool;
};

} // namespace

/// QProcess clones with shared memory, which ends the sanitizer. This forks, and gives it the descriptor that it asks
/// for.
int cloneByFork(int (*child)(void *), void *stack, int flags, void *argument, int *descriptor) __asm__("clone");
int cloneByFork(int (*child)(void *), void *, int, void *argument, int *descriptor)
{
    const pid_t id = ::fork();
    if (id == 0)
        ::_exit(child(argument));
    if (id > 0)
        *descriptor = static_cast<int>(::syscall(SYS_pidfd_open, id, 0));
    return id;
}

/// A container that finds itself no longer shared is written in place, and Qt reads that count without ordering. The
/// linker sends such reads here, which orders them as x86 does.
extern "C" int loadAtomically(const volatile int *value, int order) __asm__("__real___tsan_atomic32_load");
int loadInOrder(const volatile int *value, int order) __asm__("__wrap___tsan_atomic32_load");
int loadInOrder(const volatile int *value, int order)
{
    return loadAtomically(value, order == __ATOMIC_RELAXED ? __ATOMIC_ACQUIRE : order);
}

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
namespace {

/// The sender of a queued call holds a count on it too, so it may be the one that destroys it, after it has run.
class ToldCall : public QtPrivate::QSlotObjectBase {
public:
    explicit ToldCall(QSlotObjectBase *call) : QSlotObjectBase(operate), m_call(call) {}

private:
    static void operate(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool *)
    {
        auto *told = static_cast<ToldCall *>(base);
        if (operation == Call) {
            told->m_call->call(receiver, arguments);
            tellReleased(told);
        } else if (operation == Destroy) {
            tellAcquired(told);
            told->m_call->destroyIfLastRef();
            delete told;
        }
    }

    QSlotObjectBase *m_call;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *ret)
{
    QtPrivate::QSlotObjectBase *told = new ToldCall(slot);
    tellReleased(&queuedCalls);
    return callQt<bool>(object, told, type, ret);
}

void QThread::start(Priority priority)
{
    connect(this, &QThread::finished, this, [this] { tellReleased(this); }, Qt::DirectConnection);
    callQt<void>(this, priority);
}

bool QThread::wait(QDeadlineTimer deadline)
{
    const bool hasFinished = callQt<bool>(this, deadline);
    tellAcquired(this);
    return hasFinished;
}

void QThreadPool::start(QRunnable *runnable, int priority)
{
    callQt<void>(this, static_cast<QRunnable *>(new Told(runnable, this)), priority);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(QRunnable::create(std::move(functionToRun)), priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = callQt<bool>(this, msecs);
    tellAcquired(this);
    return isDone;
}

void QSemaphore::release(int n)
{
    tellReleased(this);
    callQt<void>(this, n);
}

void QSemaphore::acquire(int n)
{
    callQt<void>(this, n);
    tellAcquired(this);
}

bool QSemaphore::tryAcquire(int n, int timeout)
{
    const bool isAcquired = callQt<bool>(this, n, timeout);
    tellAcquired(this);
    return isAcquired;
}
#endif
