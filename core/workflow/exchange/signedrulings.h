// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/exchange/vouching.h"

namespace gavel {

/// The branch of the ordinary remote on which signed decisions travel from desks to CI.
inline constexpr QStringView rulingsBranch = u"gavel-rulings";

/// What would be sent, for the user to see first.
struct SendingPlan {
    int decisions = 0;
    QStringList remotes; ///< origin first
    QString key;         ///< what signingKey() gives
};

[[nodiscard]] Result<SendingPlan> planSending(Workspace &workspace);

struct Sent {
    int decisions = 0;
    QString signer;  ///< the key's fingerprint
    QString member;  ///< its holder in the default branch's team, if it has one
    QString warning; ///< a sentence, if CI will not count them
};

/// Signs the decisions on the selected review that were made here, and pushes them. No code goes with them but what
/// findings and reports quote. An empty key is the one that signingKey() gives.
[[nodiscard]] Result<Sent> sendRulings(Workspace &workspace, const QString &remote, const QString &key,
                                       const Job &job = {});

struct TakeRequest {
    std::optional<ChangeSpec> change; ///< see rosterFor()
    QStringList authors;
    QString remote;    ///< whose branch to read, unless there are files
    QStringList files; ///< signed exports
};

/// Takes in what is vouched for, by absorbVouched(). A file that does not count is reported, and is no error.
[[nodiscard]] Result<Taken> takeRulings(Workspace &workspace, const TakeRequest &request, const Job &job = {});

/// What was left out, a sentence for each cause.
[[nodiscard]] QStringList describeLeftOut(const QList<LeftOut> &leftOut);

} // namespace gavel
