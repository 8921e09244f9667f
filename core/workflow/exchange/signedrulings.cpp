// SPDX-License-Identifier: MIT
#include "workflow/exchange/signedrulings.h"

#include "git/logbranch.h"
#include "model/tr.h"
#include "rules/vouchers.h"
#include "store/entrycodec.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/exchange/filing.h"
#include "workflow/exchange/parcels.h"
#include "workflow/exchange/reviewfiles.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QUrl>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

constexpr qint64 largestFile = qint64{100} * 1024 * 1024;

LogBranch branchOn(Workspace &workspace, const QString &remote)
{
    return {workspace.context().repository(), remote, rulingsBranch.toString()};
}

QString nameOnBranch(const QString &review)
{
    return shortHashOfParts({review}) + reviewFileSuffix.toString();
}

Result<QList<SealedEntry>> ownDecisions(Workspace &workspace)
{
    GAVEL_LET(const QList<SealedEntry> entries, entriesToShare(workspace));
    QList<SealedEntry> decisions;
    for (const SealedEntry &entry : entries) {
        GAVEL_LET(const StoredEntry stored, decodeChecked(entry.id, entry.body));
        if (!entry.arrival && isDeskDecision(stored.entry))
            decisions.append(entry);
    }
    return decisions;
}

/// Gathers the entries of those files that a member has signed for this review.
class Collection {
public:
    Collection(Workspace &workspace, const Roster &roster) : m_workspace(workspace), m_roster(roster) {}

    void offer(const QString &name, const QByteArray &bytes, const Arrival &arrival)
    {
        if (const Result<void> added = add(bytes, arrival); !added)
            leaveOut(name, added.error().message);
    }

    void leaveOut(const QString &name, const QString &why) { m_leftOut.append({name, why}); }

    [[nodiscard]] const Parcel &parcel() const { return m_parcel; }
    [[nodiscard]] const QList<LeftOut> &leftOut() const { return m_leftOut; }

private:
    Result<void> add(const QByteArray &bytes, const Arrival &arrival)
    {
        GAVEL_LET(const ReviewFile file, fileIn(bytes, [this](const QString &signer) -> Result<void> {
                      if (signer.isEmpty())
                          return fail(Tr::tr("It is not signed."));
                      if (!holderOf(signer, m_roster.team))
                          return fail(
                              Tr::tr("It is signed with the key %1, which is not in the target's team.").arg(signer));
                      return {};
                  }));
        if (file.review != m_workspace.selectedName())
            return fail(Tr::tr("It was signed for the review %1.").arg(file.review));
        if (isOfOtherRepository(file, m_workspace))
            return fail(Tr::tr("It is about another repository, %1.").arg(file.repository));
        const Parcel parcel = vouchedParcel(file, arrival, m_roster.team);
        GAVEL_TRY(checkFile(file, parcel));
        m_parcel.entries += parcel.entries;
        m_parcel.blobs.insert(parcel.blobs);
        return {};
    }

    Workspace &m_workspace;
    const Roster &m_roster;
    Parcel m_parcel;
    QList<LeftOut> m_leftOut;
};

Result<void> collectFromBranch(Collection &collection, Workspace &workspace, const QString &remote, const Job &job)
{
    job.report(Tr::tr("Fetching the branch %1").arg(rulingsBranch));
    const LogBranch branch = branchOn(workspace, remote);
    GAVEL_LET(const auto versions, branch.versionsOf(nameOnBranch(workspace.selectedName()), job));
    // An address may hold a token, which must not be stored.
    const QString source = remote.contains(u"://") ? QUrl(remote).toString(QUrl::RemoveUserInfo) : remote;
    for (const LogBranch::Version &version : versions) {
        GAVEL_TRY(stopIfCancelled(job));
        const QString name = rulingsBranch.toString() + u'@' + version.commit.brief();
        if (version.size > largestFile) {
            collection.leaveOut(name, Tr::tr("It is too large."));
            continue;
        }
        GAVEL_LET(const QByteArray bytes, branch.read(version));
        collection.offer(name, bytes, {.carrier = Carrier::Branch, .source = source});
    }
    return {};
}

} // namespace

Result<SendingPlan> planSending(Workspace &workspace)
{
    GAVEL_LET(const QList<SealedEntry> decisions, ownDecisions(workspace));
    SendingPlan plan{.decisions = static_cast<int>(decisions.size())};
    plan.remotes =
        workspace.context().repository().ask({u"remote"_s}).value_or(QString()).split(u'\n', Qt::SkipEmptyParts);
    if (plan.remotes.removeOne(u"origin"_s))
        plan.remotes.prepend(u"origin"_s);
    GAVEL_LET(plan.key, signingKey(workspace));
    return plan;
}

Result<Sent> sendRulings(Workspace &workspace, const QString &remote, const QString &key, const Job &job)
{
    GAVEL_LET(const QList<SealedEntry> decisions, ownDecisions(workspace));
    if (decisions.isEmpty())
        return fail(Tr::tr("No decision on the review %1 was made here.").arg(workspace.selectedName()),
                    Tr::tr("Each person sends their own."));
    GAVEL_LET(const QString chosen, key.isEmpty() ? signingKey(workspace) : key);
    if (chosen.isEmpty())
        return fail(Tr::tr("There is no SSH key to sign with."), Tr::tr("Name yours with --key. It is remembered."));
    GAVEL_LET(ReviewFile file, fileOf(workspace, decisions));
    GAVEL_LET(const QByteArray bytes, bytesOf(file, chosen));
    job.report(Tr::tr("Pushing to the branch %1").arg(rulingsBranch));
    GAVEL_TRY(branchOn(workspace, remote).append(nameOnBranch(file.review), bytes, job));
    GAVEL_TRY(rememberSigningKey(workspace, chosen));

    const Result<Roster> roster = rosterFor(workspace, std::nullopt, {});
    const Member *member = roster ? holderOf(file.signer, roster->team) : nullptr;
    Sent sent{static_cast<int>(decisions.size()), file.signer, member ? member->name : QString()};
    if (!roster)
        sent.warning = roster.error().message;
    else if (!member)
        sent.warning = Tr::tr("CI will leave them out until the key %1 is in the team of the target's .gavel.yml.")
                           .arg(file.signer);
    else if (roster->committers.contains(member->name))
        sent.warning = Tr::tr("Your address is on a commit of this change, so CI will not let you clear it.");
    return sent;
}

Result<Taken> takeRulings(Workspace &workspace, const TakeRequest &request, const Job &job)
{
    GAVEL_LET(const Roster roster, rosterFor(workspace, request.change, request.authors));
    // Every signature would be left out, and the review would look as if nobody had spoken.
    if (!roster.team.isEmpty() && QStandardPaths::findExecutable(u"ssh-keygen"_s).isEmpty())
        return fail(Tr::tr("The program ssh-keygen was not found."), Tr::tr("On Debian, install openssh-client."));
    Collection collection(workspace, roster);
    if (request.files.isEmpty())
        GAVEL_TRY(collectFromBranch(collection, workspace, request.remote, job));
    for (const QString &path : request.files) {
        GAVEL_LET(const QByteArray bytes, readFile(path));
        const QString name = QFileInfo(path).fileName();
        collection.offer(name, bytes, {.carrier = Carrier::File, .source = name});
    }
    GAVEL_LET(Taken taken, absorbVouched(workspace, collection.parcel(), roster, job));
    taken.leftOut = collection.leftOut() + taken.leftOut;
    return taken;
}

QStringList describeLeftOut(const QList<LeftOut> &leftOut)
{
    QStringList sentences;
    for (const LeftOut &each : leftOut)
        sentences << (each.entries == 0 ? Tr::tr("Left out the file %1. %2")
                                        : Tr::tr("Left out %n decision(s) of %1. %2", nullptr, each.entries))
                         .arg(each.who, each.why);
    return sentences;
}

} // namespace gavel
