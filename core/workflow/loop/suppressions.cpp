// SPDX-License-Identifier: MIT
#include "workflow/loop/suppressions.h"

#include "formats/editpatch.h"
#include "formats/policywriter.h"
#include "git/gittree.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/workspace.h"

#include <QDir>

namespace gavel {
namespace {

constexpr int usualDays = 90;
constexpr int warningDays = 14;

Result<Suppression> suppressionFor(const FindingState &state, const SuppressionRequest &request)
{
    const Finding &finding = state.finding;
    const QString &rule = finding.claim.ruleId;
    const QString path = finding.evidence.place().value_or(Anchor()).path;
    const bool hasPlace = !path.isEmpty() || !request.glob.isEmpty();
    const Reach reach = request.reach.value_or(rule.isEmpty() || !hasPlace ? Reach::Finding : Reach::File);
    if (reach != Reach::Finding && rule.isEmpty())
        return fail(Tr::tr("%1 has no rule, so only the finding itself can be suppressed.").arg(state.label));
    if (reach == Reach::File && !hasPlace)
        return fail(Tr::tr("%1 is in no file.").arg(state.label),
                    Tr::tr("Suppress the finding itself, or its rule everywhere."));

    Suppression suppression{.id = reach == Reach::Finding ? finding.id.hex : finding.reviewer + u'/' + rule,
                            .path = request.glob.isEmpty() && reach == Reach::File ? path : request.glob.trimmed(),
                            .reason = request.reason.simplified(),
                            .expires = request.until.isEmpty()
                                           ? usualExpiry()
                                           : QDate::fromString(request.until.trimmed(), u"yyyy-MM-dd"_s)};
    if (suppression.reason.isEmpty())
        return fail(Tr::tr("A suppression needs a reason."));
    if (!suppression.expires.isValid())
        return fail(Tr::tr("\"%1\" is not a date.").arg(request.until),
                    Tr::tr("Write year, month and day, such as %1.").arg(usualExpiry().toString(Qt::ISODate)));
    if (suppression.expires < today())
        return fail(Tr::tr("%1 has passed.").arg(request.until), Tr::tr("Give the last day on which it should hold."));
    return suppression;
}

/// How many findings in play it would set aside, by the rules that will judge it. Fails if its own is not among them.
Result<qsizetype> countCovered(Context &context, const Review &review, const Suppression &suppression,
                               const FindingState &own)
{
    ReviewSettings settings = review.settings;
    settings.policy.suppressions.append(suppression);
    GAVEL_LET(const Review after, context.reviewAfter(act::Configured{settings}));
    const auto isSetAside = [&](const FindingState &state) {
        return after.finding(state.finding.id)->status == Status::Suppressed;
    };
    if (own.status == Status::Upheld)
        return fail(Tr::tr("%1 has been upheld, and a ruling outranks a suppression.").arg(own.label),
                    Tr::tr("Undo that ruling, or accept the risk."));
    if (own.stands && !isSetAside(own))
        return fail(Tr::tr("That would not cover %1.").arg(own.label),
                    Tr::tr("Give a glob that matches its file, from the root."));
    return std::ranges::count_if(review.findings,
                                 [&](const FindingState &state) { return state.inPlay() && isSetAside(state); });
}

/// The work tree's policy if somebody has been editing it, and else the target's, which may be ahead of it.
Result<std::optional<QByteArray>> policyToEdit(const Repository &repository, const Snapshot &snapshot)
{
    const QString name = policyFileName.toString();
    const QFileInfo file(QDir(repository.workTree()).filePath(name));
    if (file.isSymLink())
        return fail(Tr::tr("%1 is a symbolic link, which Gavel does not follow.").arg(name),
                    Tr::tr("Put the policy itself there."));
    std::optional<QByteArray> own;
    if (file.size() > 0) {
        GAVEL_LET(own, readFile(file.filePath()));
    }
    ObjectReader reader(repository);
    const std::optional<QByteArray> ofBase = GitTree(reader, snapshot.baseTree).read(name);
    const std::optional<QByteArray> ofTarget = GitTree(reader, snapshot.targetTree).read(name);
    GAVEL_TRY(reader.status());
    return own && own != ofBase ? own : ofTarget;
}

} // namespace

QDate usualExpiry()
{
    return today().addDays(usualDays);
}

Result<SuppressionDraft> draftSuppression(Workspace &workspace, const SuppressionRequest &request)
{
    Context &context = workspace.context();
    GAVEL_LET(const Review review, context.review());
    const FindingState *state = review.finding(request.finding);
    if (!state)
        return fail(Tr::tr("This review has no finding %1.").arg(request.finding.brief()));
    SuppressionDraft draft;
    GAVEL_LET(draft.suppression, suppressionFor(*state, request));
    GAVEL_LET(const qsizetype covered, countCovered(context, review, draft.suppression, *state));

    const QString name = policyFileName.toString();
    GAVEL_LET(const std::optional<QByteArray> present, policyToEdit(context.repository(), review.snapshot));
    GAVEL_LET(draft.policy, withSuppression(present.value_or(QByteArray()), draft.suppression, name));
    draft.entry = suppressionEntry(draft.suppression);
    draft.patch = patchForEdit(name, present, draft.policy);
    const QString &target = review.snapshot.targetName;
    draft.advice =
        Tr::tr("It would set aside %n finding(s) of this review.", nullptr, covered) + u' '
        + (target.isEmpty() || target == u"HEAD"
               ? Tr::tr("Gavel changes no file: it takes effect once you have committed it.")
               : Tr::tr("Gavel changes no file: it takes effect once you have committed it to %1.").arg(target));
    return draft;
}

Validity validityOf(const Suppression &suppression)
{
    const qint64 left = today().daysTo(suppression.expires);
    if (left < 0)
        return Validity::Expired;
    return left < warningDays ? Validity::Expiring : Validity::InForce;
}

QStringList expiryNotices(const Policy &policy)
{
    QStringList notices;
    for (const Suppression &suppression : policy.suppressions) {
        const bool isRenewed = std::ranges::any_of(policy.suppressions, [&](const Suppression &other) {
            return other.id == suppression.id && other.path == suppression.path && other.expires > suppression.expires;
        });
        const Validity validity = validityOf(suppression);
        if (isRenewed || validity == Validity::InForce)
            continue;
        const QString what =
            suppression.path.isEmpty() ? suppression.id : Tr::tr("%1 in %2").arg(suppression.id, suppression.path);
        notices.append((validity == Validity::Expired
                            ? Tr::tr("The suppression of %1 expired after %2, so its findings count again.")
                            : Tr::tr("The suppression of %1 holds only through %2."))
                           .arg(what, suppression.expires.toString(Qt::ISODate)));
    }
    return notices;
}

} // namespace gavel
