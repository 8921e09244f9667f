// SPDX-License-Identifier: MIT
#include "model/hub.h"

#include "model/tr.h"

namespace gavel {

QString label(HubRole role)
{
    switch (role) {
    case HubRole::Lead: return Tr::tr("Lead", "role");
    case HubRole::Ci: return Tr::tr("CI", "role");
    case HubRole::Reviewer: break;
    }
    return Tr::tr("Reviewer", "role");
}

} // namespace gavel
