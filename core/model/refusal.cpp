// SPDX-License-Identifier: MIT
#include "model/refusal.h"

#include "model/tr.h"

namespace gavel {

QString refusalText(const QString &code)
{
    if (code == u"dispute")
        return Tr::tr("Only a lead can end a dispute.");
    if (code == u"lead-ruling")
        return Tr::tr("Only a lead can override a lead's ruling.");
    if (code == u"approval")
        return Tr::tr("Only a lead can approve a proposal, or overturn an approval.");
    if (code == u"gate")
        return Tr::tr("Only a lead can answer the gate.");
    if (code == u"not-yours")
        return Tr::tr("Only a lead can undo what somebody else did.");
    if (code == u"ci")
        return Tr::tr("A CI login can record what tools found, but no decision.");
    if (code == u"unseen")
        return Tr::tr("It overrides an entry that the hub did not have before it.");
    return Tr::tr("The hub does not allow it.");
}

QString refusalRemedy(const QString &code)
{
    if (code == u"approval")
        return Tr::tr("Ask a lead to decide. A patch that you have applied is still in your files.");
    if (code == u"ci")
        return Tr::tr("Do it again with a person's login.");
    if (code == u"unseen")
        return Tr::tr("Sync, and do it again.");
    return Tr::tr("Give your view in a comment, and ask a lead to decide.");
}

} // namespace gavel
