// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "model/result.h"
#include "workflow/providers/budget.h"

/// The work that a model can do outside a panel, and what a user sees before it starts.
namespace gavel {

/// Its wire name is its role in the providers' settings.
enum class Duty { Gatekeeper, StandIn, Verifier, Mender, Gate, Notary };
constexpr auto wireNames(Duty)
{
    return std::array{"gatekeeper", "stand-in", "verifier", "mender", "gate", "notary"};
}
inline constexpr std::array allDuties{Duty::Gatekeeper, Duty::StandIn, Duty::Verifier,
                                      Duty::Mender,     Duty::Gate,    Duty::Notary};

[[nodiscard]] QString label(Duty duty);

/// What the user says for one run.
struct ModelChoice {
    QString provider; ///< empty for the one in the settings
    Budget budget;
};

/// The chosen provider, or else the one that has this very role. Never the default: work that code can do alone goes to
/// a model only if the user has said so.
[[nodiscard]] Result<std::optional<ProviderSettings>> providerIfSetUp(Duty duty, const ModelChoice &choice);
/// The same with the default as a last resort, for work that the user asked of a model. Fails if there is none.
[[nodiscard]] Result<ProviderSettings> providerFor(Duty duty, const ModelChoice &choice);

struct DisclosedCall {
    QString title;
    QString model; ///< the provider and its model
    QString destination;
    QString text; ///< all that is sent
};

/// What a run would send, and where. Making it sends and records nothing.
struct Disclosure {
    QList<DisclosedCall> calls; ///< without those that have been answered before
    Usage estimate;
    QStringList untracked; ///< files that git does not track, and that could be sent
    QStringList notes;     ///< sentences: what else may be read, what may follow

    Disclosure &operator+=(const Disclosure &other);
};

} // namespace gavel
