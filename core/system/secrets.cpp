// SPDX-License-Identifier: MIT
#include "system/secrets.h"

#include "model/tr.h"

#include <QFileInfo>
#include <QThread>

#include <qt6keychain/keychain.h>

#include <future>
#include <mutex>

namespace gavel {
namespace {

constexpr std::chrono::seconds patience(60);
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

template <class KeychainJob>
Outcome run(const QString &name, const QString &secret = {})
{
    if (qgetenv("GAVEL_KEYCHAIN") == "off")
        return fail(Tr::tr("The keychain is turned off by GAVEL_KEYCHAIN."));
    // Asking anyway could start a bus of its own, with an empty keyring.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")
        && !QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + u"/bus"_s))
        return fail(Tr::tr("There is no keychain, because there is no session bus."));

    static std::mutex turn;
    static std::shared_future<Outcome> latest;
    const std::scoped_lock lock(turn);
    const auto silence = fail(Tr::tr("The keychain does not answer; it may be waiting to be unlocked."));
    // This job would only queue behind one that has already been given up on.
    if (latest.valid() && latest.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return silence;

    const auto promise = std::make_shared<std::promise<Outcome>>();
    latest = promise->get_future();
    QMetaObject::invokeMethod(keychainContext(), [name, secret, promise] {
        auto *job = new KeychainJob(u"Gavel"_s, keychainContext());
        job->setKey(name);
        if constexpr (std::is_same_v<KeychainJob, QKeychain::WritePasswordJob>)
            job->setTextData(secret);
        QObject::connect(
            job, &QKeychain::Job::finished, job, [job, promise] { promise->set_value(outcomeOf(job)); },
            Qt::SingleShotConnection);
        job->start();
    });
    return latest.wait_for(patience) == std::future_status::ready ? latest.get() : Outcome(silence);
}

} // namespace

Result<std::optional<QString>> readSecret(const QString &name)
{
    return run<QKeychain::ReadPasswordJob>(name);
}

Result<void> writeSecret(const QString &name, const QString &secret)
{
    GAVEL_TRY(run<QKeychain::WritePasswordJob>(name, secret));
    return {};
}

Result<void> deleteSecret(const QString &name)
{
    GAVEL_TRY(run<QKeychain::DeletePasswordJob>(name));
    return {};
}

} // namespace gavel
