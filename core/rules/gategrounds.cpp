// SPDX-License-Identifier: MIT
#include "rules/gategrounds.h"

#include "model/tr.h"
#include "rules/glob.h"
#include "rules/sensitivepaths.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr QStringView outsidePrefix = u"outside:";

} // namespace

QStringList sensitiveAmong(const QStringList &paths, const GatePolicy &policy)
{
    const Globs globs(policy.sensitive.value_or(QStringList()));
    QStringList sensitive = paths;
    sensitive.removeIf(
        [&](const QString &path) { return policy.sensitive ? !globs.match(path) : !hasSensitiveName(path); });
    return sensitive;
}

QStringList sensitivePaths(const Review &review)
{
    QStringList paths;
    for (const ChangedFile &file : review.change.files) {
        paths.append(file.path);
        if (!file.oldPath.isEmpty() && file.oldPath != file.path)
            paths.append(file.oldPath);
    }
    return sensitiveAmong(paths, review.settings.policy.gate);
}

bool isFault(Rule rule)
{
    return rule == Rule::CheckFailed || rule == Rule::CriticalStands || rule == Rule::MajorsStand
           || rule == Rule::CommitteeObjects || rule == Rule::PersonaObjects;
}

QList<const Cluster *> blockingClusters(const Review &review)
{
    const bool majorsBlock = std::ranges::any_of(review.verdict.reasons, [](const Reason &reason) {
        return reason.rule == Rule::MajorsStand || reason.rule == Rule::CommitteeObjects
               || reason.rule == Rule::PersonaObjects;
    });
    QList<const Cluster *> blocking;
    for (const Cluster &cluster : review.clusters) {
        if (cluster.stands && cluster.severity >= (majorsBlock ? Severity::Major : Severity::Critical))
            blocking.append(&cluster);
    }
    return blocking;
}

QList<FindingId> blockersOf(const Review &review)
{
    QList<FindingId> blockers;
    for (const Cluster *cluster : blockingClusters(review)) {
        for (const FindingId &id : cluster->findings) {
            if (review.finding(id)->stands)
                blockers.append(id);
        }
    }
    return blockers;
}

QStringList groundsOf(const Review &review)
{
    QStringList grounds;
    if (review.verdict.state != VerdictState::Approve) {
        grounds.append(u"verdict:"_s + wireName(review.verdict.state));
        for (const Reason &reason : review.verdict.reasons)
            grounds.append(u"rule:"_s + wireName(reason.rule));
        for (const CheckResult &check : review.checks) {
            if (check.blocking && check.outcome == CheckOutcome::Fail)
                grounds.append(u"check:"_s + check.id);
        }
    }
    for (const FindingId &id : blockersOf(review))
        grounds.append(u"blocker:"_s + id.hex);
    for (const Dispute &dispute : review.disputes)
        grounds.append(u"dispute:"_s + dispute.finding.hex + dispute.challenge.value_or(ChallengeId()).hex);
    for (const QString &path : sensitivePaths(review))
        grounds.append(u"sensitive:"_s + path);
    grounds.removeDuplicates();
    grounds.sort();
    return grounds;
}

QString outsideGround(const QString &what)
{
    return outsidePrefix.toString() + what;
}

bool isAbout(const GateVerdict &verdict, const Review &review)
{
    QStringList grounds = verdict.record.grounds;
    grounds.removeIf([](const QString &ground) { return ground.startsWith(outsidePrefix); });
    return verdict.snapshot == review.snapshot.id && verdict.record.shadow == review.settings.shadow
           && grounds == groundsOf(review);
}

} // namespace gavel
