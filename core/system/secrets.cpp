// SPDX-License-Identifier: MIT
#include "system/secrets.h"

#include "model/tr.h"
#include "system/host.h"

#include <QDeadlineTimer>
#include <QThread>

#include <qt6keychain/keychain.h>

#include <future>
#include <mutex>

namespace gavel {
namespace {

constexpr std::chrono::seconds patience(60);
constexpr std::chrono::seconds slowFailure(20);
constexpr int exitMilliseconds = 500;

using Outcome = Result<std::optional<QString>>;

/// Lives on the one thread that all jobs run on. QtKeychain has a single queue and needs an event loop, which the
/// command line lacks and a window may block. Neither is ever freed, since a job may be stuck at exit.
QObject *keychainContext()
{
    static QObject *const context = [] {
        auto *thread = new QThread;
        auto *object = new QObject;
        object->moveToThread(thread);
        thread->start();
        qAddPostRoutine([] {
            keychainContext()->thread()->quit();
            keychainContext()->thread()->wait(exitMilliseconds);
        });
        return object;
    }();
    return context;
}

Outcome outcomeOf(QKeychain::Job *job)
{
    if (job->error() == QKeychain::EntryNotFound)
        return std::nullopt;
    if (job->error() != QKeychain::NoError)
        return fail(Tr::tr("No keychain can be used (%1).").arg(job->errorString()));
    const auto *reading = qobject_cast<QKeychain::ReadPasswordJob *>(job);
    return reading ? std::optional(reading->textData()) : std::nullopt;
}

using MakeJob = std::function<QKeychain::Job *(const QString &service)>;

std::future<Outcome> start(const QString &name, const MakeJob &makeJob)
{
    const auto promise = std::make_shared<std::promise<Outcome>>();
    std::future<Outcome> outcome = promise->get_future();
    QMetaObject::invokeMethod(keychainContext(), [name, makeJob, promise] {
        QKeychain::Job *job = makeJob(u"Gavel"_s);
        job->setKey(name);
        QObject::connect(
            job, &QKeychain::Job::finished, job, [job, promise] { promise->set_value(outcomeOf(job)); },
            Qt::SingleShotConnection);
        job->start();
    });
    return outcome;
}

Outcome run(const QString &name, const MakeJob &makeJob)
{
    if (qgetenv("GAVEL_KEYCHAIN") == "off")
        return fail(Tr::tr("The keychain is turned off by GAVEL_KEYCHAIN."));
    // Asking anyway could start a bus of its own, with an empty keyring.
    if (!platform::hasSessionBus())
        return fail(Tr::tr("There is no keychain, because there is no session bus."));

    static std::mutex turn;
    static QDeadlineTimer leftAlone;
    const std::scoped_lock lock(turn);
    if (leftAlone.hasExpired()) {
        const QDeadlineTimer slow(slowFailure);
        std::future<Outcome> pending = start(name, makeJob);
        if (pending.wait_for(patience) == std::future_status::ready) {
            if (Outcome outcome = pending.get(); outcome || !slow.hasExpired())
                return outcome;
        }
        // A stuck keyring would otherwise cost this wait for every provider.
        leftAlone.setRemainingTime(patience);
    }
    return fail(Tr::tr("The keychain does not answer; it may be waiting to be unlocked."));
}

} // namespace

Result<std::optional<QString>> readSecret(const QString &name)
{
    return run(name, [](const QString &service) { return new QKeychain::ReadPasswordJob(service); });
}

Result<void> writeSecret(const QString &name, const QString &secret)
{
    const auto writing = [secret](const QString &service) {
        auto *job = new QKeychain::WritePasswordJob(service);
        job->setTextData(secret);
        return job;
    };
    GAVEL_TRY(run(name, writing));
    return {};
}

Result<void> deleteSecret(const QString &name)
{
    GAVEL_TRY(run(name, [](const QString &service) { return new QKeychain::DeletePasswordJob(service); }));
    return {};
}

} // namespace gavel
