// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/wirename.h"

namespace gavel {

enum class Facility { Tool, Agent, Analyser, Provider };
constexpr auto wireNames(Facility)
{
    return std::array{"tool", "agent", "analyser", "provider"};
}

/// Gavel works without something that is Absent. Something Broken is needed, or was set up and cannot be used.
enum class Health { Ok, Absent, Broken };
constexpr auto wireNames(Health)
{
    return std::array{"ok", "absent", "broken"};
}

struct Diagnosis {
    Facility facility = Facility::Tool;
    QString name;
    Health health = Health::Ok;
    QString detail;
};

enum class Contact { Nobody, Providers };

/// What Gavel finds on this machine and in `folder`. No agent program or analyser is started, unless it is a provider
/// and providers are to be contacted.
[[nodiscard]] QList<Diagnosis> diagnose(const QString &folder, Contact contact, const Job &job = {});

} // namespace gavel
