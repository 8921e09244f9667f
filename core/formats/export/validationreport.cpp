// SPDX-License-Identifier: MIT
#include "formats/export/validationreport.h"

#include "formats/export/reportparts.h"
#include "model/calibrationwords.h"
#include "model/labels.h"
#include "model/tr.h"

#include "model/midsentence.h"
#include "rules/readiness.h"

namespace gavel {
namespace {

using namespace doc;

/// In the protocol's spelling.
Span badgeOf(ReadinessState state)
{
    if (state == ReadinessState::Ready)
        return {u"Ready"_s, Look::Badge, Tint::Good};
    return state == ReadinessState::NotReady ? Span{u"Not-Ready"_s, Look::Badge, Tint::Bad}
                                             : Span{u"Ready-with-Disputes"_s, Look::Badge, Tint::Person};
}

Span badgeOf(VerdictState state)
{
    const Tint blocked = state == VerdictState::NeedsHuman ? Tint::Person : Tint::Bad;
    return {label(state), Look::Badge, state == VerdictState::Approve ? Tint::Good : blocked};
}

Bullets reasonsOf(const QList<Reason> &reasons)
{
    Bullets bullets;
    for (const Reason &reason : reasons)
        bullets.items.push_back({joined({plain(reason.cause), muted(reason.remedy)}, u" "_s)});
    return bullets;
}

Group noticeOf(ReadinessState state)
{
    const QString meaning = state == ReadinessState::NotReady
                                ? Tr::tr("The reports have not passed validation. Do not act on these findings yet.")
                                : Tr::tr("A person must rule on the disputed items before anyone acts on it.");
    const Line title = strong(Tr::tr("%1: this report was exported before the review was ready.").arg(label(state)));
    return {Frame::Notice, badgeOf(state).tint, {Paragraph{joined({title, plain(meaning)}, u" "_s)}}};
}

Line subjectOf(const Review &review)
{
    const Snapshot &snapshot = review.snapshot;
    const QString size = Tr::tr("%n file(s), +%1 −%2", nullptr, static_cast<int>(review.change.files.size()))
                             .arg(review.change.added())
                             .arg(review.change.removed());
    return joined(
        {code(review.name), snapshot.targetName.isEmpty() ? Line() : muted(Tr::tr("into %1").arg(snapshot.targetName)),
         muted(Tr::tr("cycle %1").arg(review.cycle)), muted(Tr::tr("snapshot %1").arg(snapshot.brief())), muted(size),
         review.settings.shadow ? badge(Tr::tr("shadow mode: gates nothing"), Tint::None) : Line(),
         review.closed ? badge(Tr::tr("closed"), Tint::None) : Line()},
        u" · "_s);
}

Figures summaryOf(const Review &review)
{
    int standing = 0;
    QStringList bySeverity;
    for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor, Severity::Info}) {
        const int count = review.standingClusters(severity);
        standing += count;
        if (count > 0)
            bySeverity.append(Tr::tr("%1 %2").arg(QString::number(count), midSentence(severity)));
    }
    const int disputes = static_cast<int>(review.disputes.size());
    const int open = static_cast<int>(std::ranges::count_if(review.challenges, &ChallengeState::isUnanswered));
    return {{{Tr::tr("Readiness"), label(review.readiness.state),
              Tr::tr("%n reviewer(s)", nullptr, static_cast<int>(review.reviewers.size())),
              badgeOf(review.readiness.state).tint},
             {Tr::tr("The change"), label(review.verdict.state), label(review.verdict.risk),
              badgeOf(review.verdict.state).tint},
             {Tr::tr("Problems that stand"), QString::number(standing), bySeverity.join(u", "_s)},
             {Tr::tr("Disputes"), QString::number(disputes), Tr::tr("%n challenge(s) unanswered", nullptr, open),
              disputes > 0 ? Tint::Person : Tint::None}}};
}

Blocks confidenceSection(const Review &review)
{
    const Matrix &matrix = review.matrix;
    const int coverage = matrix.coveragePercent();
    const Acceptance &acceptance = review.acceptance;
    const std::optional<int> rate = acceptance.percent();
    return {section(Tr::tr("Confidence Assessment"), Tr::tr("Confidence")),
            Figures{{{Tr::tr("Review coverage"), u"%1%"_s.arg(coverage),
                      Tr::tr("%1 of %n changed code file(s)", nullptr, matrix.codeFiles).arg(matrix.coveredFiles),
                      coverage < requiredCoveragePercent ? Tint::Bad : Tint::Good, coverage},
                     {Tr::tr("Challenge acceptance rate"), rate ? u"%1%"_s.arg(*rate) : Tr::tr("none yet"),
                      acceptanceCounts(acceptance), Tint::None, rate}}},
            Paragraph{muted(acceptanceAdvice(acceptance))}};
}

Blocks verdictSection(const Review &review)
{
    Blocks blocks{Heading{2,
                          plain(Tr::tr("Verdict on the Change: ")) + Line{badgeOf(review.verdict.state)}
                              + muted(u" (%1)"_s.arg(label(review.verdict.risk))),
                          Tr::tr("Verdict")},
                  reasonsOf(review.verdict.reasons)};
    Table results{{Tr::tr("Check or panel"), Tr::tr("Result"), Tr::tr("Details")}};
    for (const CheckResult &check : review.checks) {
        const Tint failed = check.outcome == CheckOutcome::Fail ? Tint::Bad : Tint::Warning;
        results.rows.append(
            {{plain(check.id), badge(label(check.outcome), check.outcome == CheckOutcome::Pass ? Tint::Good : failed),
              joined({code(commandText(check.argv)), muted(check.note)}, u" · "_s)}});
    }
    for (const PanelState &panel : review.panels)
        results.rows.append({{plain(panel.options.name()), badge(resultText(panel), Tint::None), plain(panel.reason)}});
    if (!results.rows.isEmpty())
        blocks.emplace_back(std::move(results));
    return blocks;
}

} // namespace

Document validationReport(const Review &review)
{
    const QString title = Tr::tr("Gatekeeper Validation Report");
    Blocks blocks{Heading{1, plain(title)}};
    if (review.readiness.state != ReadinessState::Ready)
        blocks.emplace_back(noticeOf(review.readiness.state));
    append(blocks,
           {Paragraph{subjectOf(review)}, summaryOf(review),
            Heading{2, plain(Tr::tr("Overall Verdict: ")) + Line{badgeOf(review.readiness.state)}, Tr::tr("Readiness")},
            reasonsOf(review.readiness.reasons)});
    for (const auto part : {reviewerSection, crossValidationSection, disputeSection, confidenceSection, verdictSection,
                            matrixSection, findingSection})
        append(blocks, part(review));
    return {Tr::tr("%1: %2").arg(title, review.name), std::move(blocks)};
}

} // namespace gavel
