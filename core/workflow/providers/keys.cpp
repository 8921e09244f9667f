// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "system/http.h"
#include "system/secrets.h"
#include "workflow/heldsecrets.h"
#include "workflow/providers/keyring.h"
#include "workflow/providers/providers.h"

#include <QUrl>

namespace gavel {
namespace {

struct FoundKey {
    QString key;
    KeyStatus status;
};

/// Entries by provider name, as in the keychain.
HeldSecrets &heldEntries()
{
    static HeldSecrets held;
    return held;
}

/// An entry is this and then the key, which is how the key is bound to its address.
QString bindingOf(const ProviderSettings &provider)
{
    const QString address = provider.kind == ProviderKind::Command
                                ? provider.command.value(0)
                                : QUrl(provider.url).toString(QUrl::StripTrailingSlash | QUrl::FullyEncoded);
    return wireName(provider.kind) + u' ' + address + u'\n';
}

QString keyIn(const QString &entry, const ProviderSettings &provider)
{
    const QString binding = bindingOf(provider);
    return entry.startsWith(binding) ? entry.mid(binding.size()) : QString();
}

QString hostOf(const ProviderSettings &provider)
{
    return QUrl(provider.url).host();
}

/// A vendor's usual variable holds that vendor's key, which a changed address must not carry elsewhere.
bool isAnotherHostsVariable(const ProviderSettings &provider)
{
    const QString host = hostOf(provider);
    if (host.isEmpty() || isThisMachine(QUrl(provider.url)))
        return false;
    QList<ProviderPreset> vendors = providerPresets();
    vendors.removeIf([&](const ProviderPreset &preset) { return preset.settings.keyVariable != provider.keyVariable; });
    return !vendors.isEmpty() && std::ranges::none_of(vendors, [&](const ProviderPreset &vendor) {
        return hostOf(vendor.settings) == host;
    });
}

Result<void> checkSendable(const ProviderSettings &provider, const QString &key)
{
    if (std::ranges::any_of(key, [](QChar character) { return character <= u' ' || character > u'~'; }))
        return fail(Tr::tr("The key has a space, a line break or a character outside ASCII."),
                    Tr::tr("Copy the key again, with nothing around it."));
    if (QUrl(provider.url).scheme() == u"http" && !isThisMachine(QUrl(provider.url)))
        return fail(Tr::tr("A key would travel to %1 unencrypted, so Gavel does not send one.").arg(hostOf(provider)),
                    Tr::tr("Use an https address, or a tunnel to a port on localhost."));
    return {};
}

QString adviceWithoutKey(const ProviderSettings &provider, const Result<std::optional<QString>> &stored)
{
    const QString &variable = provider.keyVariable;
    QStringList sentences;
    if (needsKey(provider))
        sentences << Tr::tr("It needs a key.");
    else if (provider.isAgentProgram() && provider.url.isEmpty())
        sentences << Tr::tr("It has no key, so the program uses its own login.");
    else
        sentences << Tr::tr("It has no key, and may need none.");
    if (stored && *stored)
        sentences << Tr::tr("The key in the keychain is for its earlier address.");
    if (!variable.isEmpty() && isAnotherHostsVariable(provider)) {
        sentences << Tr::tr("%1 is for another host, so it is not sent to %2. Store a key, or name another variable.")
                         .arg(variable, hostOf(provider));
    } else if (needsKey(provider) && !stored) {
        sentences << stored.error().message
                  << (variable.isEmpty() ? Tr::tr("Name an environment variable that holds the key.")
                                         : Tr::tr("Set %1.").arg(variable));
    } else if (needsKey(provider)) {
        sentences << (variable.isEmpty() ? Tr::tr("Store one in the keychain.")
                                         : Tr::tr("Store one in the keychain, or set %1.").arg(variable))
                  << Tr::tr("If you have stored one, unlock the keyring.");
    }
    return sentences.join(u' ');
}

FoundKey findKey(const ProviderSettings &provider)
{
    // A held key is the one that the user gave last.
    if (const QString key = keyIn(heldEntries().get(provider.name), provider); !key.isEmpty())
        return {key, {KeySource::Memory, Tr::tr("There is no keychain to use, so the key is held until Gavel exits.")}};
    const Result<std::optional<QString>> stored = readSecret(provider.name);
    if (const QString key = keyIn(stored.value_or(std::nullopt).value_or(QString()), provider); !key.isEmpty())
        return {key, {KeySource::Keychain, Tr::tr("The key is in the system keychain.")}};
    const QString key = qEnvironmentVariable(qPrintable(provider.keyVariable)).trimmed();
    if (!key.isEmpty() && !isAnotherHostsVariable(provider))
        return {key, {KeySource::Environment, Tr::tr("The key comes from the variable %1.").arg(provider.keyVariable)}};
    return {{}, {KeySource::None, adviceWithoutKey(provider, stored)}};
}

} // namespace

bool needsKey(const ProviderSettings &provider)
{
    return std::ranges::any_of(providerPresets(), [&](const ProviderPreset &preset) {
        return preset.needsKey && preset.settings.kind == provider.kind && hostOf(preset.settings) == hostOf(provider);
    });
}

KeyStatus keyStatus(const ProviderSettings &provider)
{
    FoundKey found = findKey(provider);
    if (const Result<void> sendable = checkSendable(provider, found.key); !sendable && !found.key.isEmpty())
        found.status.explanation += u' ' + sendable.error().text();
    return found.status;
}

Result<KeyStatus> storeKey(const ProviderSettings &provider, const QString &key)
{
    if (key.trimmed().isEmpty())
        return fail(Tr::tr("The key is empty."));
    GAVEL_TRY(checkSendable(provider, key.trimmed()));
    const QString entry = bindingOf(provider) + key.trimmed();
    heldEntries().set(provider.name, writeSecret(provider.name, entry) ? QString() : entry);
    return keyStatus(provider);
}

Result<void> forgetKey(const ProviderSettings &provider)
{
    heldEntries().set(provider.name, {});
    const bool isStored = readSecret(provider.name).value_or(std::nullopt).has_value();
    return isStored ? deleteSecret(provider.name) : Result<void>();
}

Result<void> checkKeychain()
{
    GAVEL_TRY(readSecret(u"(none)"_s));
    return {};
}

Result<QString> keyToSend(const ProviderSettings &provider)
{
    const FoundKey found = findKey(provider);
    if (!found.key.isEmpty())
        GAVEL_TRY(checkSendable(provider, found.key));
    else if (needsKey(provider))
        return fail(Tr::tr("The provider %1 cannot be used yet.").arg(provider.name), found.status.explanation);
    return found.key;
}

} // namespace gavel
