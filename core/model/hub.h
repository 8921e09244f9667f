// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/wirename.h"

#include <QDateTime>

#include <QStringList>

namespace gavel {

enum class HubRole { Reviewer, Lead, Ci };
constexpr auto wireNames(HubRole)
{
    return std::array{"reviewer", "lead", "ci"};
}

/// A database login that may use a team hub.
struct HubMember {
    QString login;
    HubRole role = HubRole::Reviewer;
    QString repository;  ///< empty for all that have no line of their own
    QStringList aliases; ///< the names under which this person authors changes on a forge
};

[[nodiscard]] QString label(HubRole role);

/// The hub's own word on who sent an entry.
struct HubReceipt {
    EntryId entry;
    QString review;
    QString kind;
    QString writer; ///< the name that the entry claims
    QString login;  ///< empty for the hub's own refusals
    std::optional<HubRole> role;
    bool relayed = false; ///< the login passed on somebody else's entry
    QString refusal;      ///< the code, if it was refused
    QDateTime received;
};

} // namespace gavel
