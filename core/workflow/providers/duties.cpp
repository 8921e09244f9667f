// SPDX-License-Identifier: MIT
#include "workflow/providers/duties.h"

#include "model/tr.h"
#include "model/wirename.h"
#include "workflow/providers/providers.h"

namespace gavel {

QString label(Duty duty)
{
    switch (duty) {
    case Duty::StandIn: return Tr::tr("Stand-in");
    case Duty::Verifier: return Tr::tr("Verifier");
    case Duty::Mender: return Tr::tr("Mender");
    case Duty::Gate: return Tr::tr("Flow gate");
    case Duty::Notary: return Tr::tr("Notary");
    case Duty::Gatekeeper: break;
    }
    return Tr::tr("Gatekeeper");
}

Result<std::optional<ProviderSettings>> providerIfSetUp(Duty duty, const ModelChoice &choice)
{
    GAVEL_LET(const ProviderBook book, loadProviders());
    const QString name = choice.provider.isEmpty() ? book.roles.value(wireName(duty)) : choice.provider;
    if (name.isEmpty())
        return std::nullopt;
    return providerNamed(book, name);
}

Result<ProviderSettings> providerFor(Duty duty, const ModelChoice &choice)
{
    GAVEL_LET(const ProviderBook book, loadProviders());
    if (!choice.provider.isEmpty())
        return providerNamed(book, choice.provider);
    if (const ProviderSettings *provider = book.playing({wireName(duty)}))
        return *provider;
    return fail(Tr::tr("No provider plays the role %1.").arg(wireName(duty)),
                Tr::tr("Add a provider, or choose one for this run."));
}

Disclosure &Disclosure::operator+=(const Disclosure &other)
{
    calls += other.calls;
    if (!other.calls.isEmpty())
        estimate += other.estimate;
    untracked += other.untracked;
    untracked.removeDuplicates();
    notes += other.notes;
    notes.removeDuplicates();
    return *this;
}

} // namespace gavel
