// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

#include <QDateTime>

namespace gavel {

enum class RulingKind { Uphold, Dismiss, Regrade, Defer, AcceptRisk, Dispute, Fixed };
constexpr auto wireNames(RulingKind)
{
    return std::array{"uphold", "dismiss", "regrade", "defer", "accept-risk", "dispute", "fixed"};
}

constexpr bool takesEndDate(RulingKind kind)
{
    return kind == RulingKind::Defer || kind == RulingKind::AcceptRisk;
}

/// A person's decision, apart from what it is about.
struct Decision {
    RulingKind kind = RulingKind::Uphold;
    QString reason;
    std::optional<Severity> severity; ///< Regrade
    QDate until;                      ///< Defer and AcceptRisk; null for no end
};

enum class Channel { Window, Terminal, Script };
constexpr auto wireNames(Channel)
{
    return std::array{"window", "terminal", "script"};
}

/// Who did something, when and from where.
struct Signature {
    QString writer;
    QDateTime when;
    Channel channel = Channel::Script;
};

} // namespace gavel
