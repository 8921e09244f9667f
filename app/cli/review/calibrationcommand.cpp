// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "model/calibrationwords.h"
#include "model/tr.h"
#include "reportcommands.h"
#include "workflow/reports/calibration.h"

namespace gavel::cli {
namespace {

QJsonObject shareJson(Share share)
{
    const auto [low, high] = share.interval();
    return {{u"count"_s, share.part},
            {u"of"_s, share.whole},
            {u"share"_s, orNull(share.fraction())},
            {u"interval"_s, share.whole > 0 ? QJsonArray{low, high} : QJsonValue()}};
}

QJsonObject tallyJson(const Tally &tally, Merit merit)
{
    return {{u"findings"_s, tally.findings},
            {u"refuted"_s, shareJson(shareOf(tally, Measure::Refuted))},
            {u"upheld"_s, shareJson(shareOf(tally, Measure::Upheld))},
            {u"dismissed"_s, shareJson(shareOf(tally, Measure::Dismissed))},
            {u"alone"_s, shareJson(shareOf(tally, Measure::Alone))},
            {u"alone_upheld"_s, tally.aloneUpheld},
            {u"withdrawn"_s, tally.withdrawn},
            {u"fixed"_s, tally.fixed},
            {u"merit"_s, wireName(merit)}};
}

QJsonValue costJson(const Spending &spending)
{
    if (spending.calls == 0)
        return {};
    return QJsonObject{{u"calls"_s, spending.calls},
                       {u"unpriced_calls"_s, spending.unpriced},
                       {u"tokens"_s, spending.usage.tokens()},
                       {u"estimated"_s, spending.usage.estimated},
                       {u"microdollars"_s, orNull(spending.usage.microdollars)}};
}

QJsonObject reviewerJson(const ReviewerRecord &reviewer)
{
    QJsonObject json = tallyJson(reviewer.tally, reviewer.merit);
    json.insert(u"reviewer", reviewer.reviewer);
    json.insert(u"reviews", reviewer.reviews);
    json.insert(u"cost", costJson(reviewer.spending));
    json.insert(u"microdollars_per_upheld", orNull(reviewer.microdollarsPerUpheld()));
    json.insert(u"rules", arrayOf(reviewer.rules, [](const RuleRecord &rule) {
                    QJsonObject part = tallyJson(rule.tally, rule.merit);
                    part.insert(u"rule", orNull(rule.rule));
                    return part;
                }));
    return json;
}

QJsonObject calibrationJson(const CalibrationReport &report)
{
    const Acceptance &acceptance = report.acceptance;
    const GateAgreement &gate = report.gate;
    const ShadowRecord &shadow = report.shadow;
    QJsonObject otherCosts;
    for (auto seat = report.otherSpending.cbegin(); seat != report.otherSpending.cend(); ++seat)
        otherCosts.insert(seat.key(), costJson(seat.value()));
    return {{u"schema"_s, u"gavel.calibration/1"_s},
            {u"reviews"_s, report.reviews},
            {u"reviewers"_s, arrayOf(report.reviewers, reviewerJson)},
            {u"other_costs"_s, otherCosts},
            {u"gatekeeper"_s, QJsonObject{{u"acceptance"_s, shareJson({acceptance.accepted(), acceptance.concluded()})},
                                          {u"band"_s, wireName(acceptance.calibration())},
                                          {u"corrected"_s, acceptance.corrected},
                                          {u"withdrawn"_s, acceptance.withdrawn},
                                          {u"defended"_s, acceptance.defended},
                                          {u"disputed"_s, acceptance.disputed},
                                          {u"waived"_s, acceptance.waived}}},
            {u"gate"_s, QJsonObject{{u"agreement"_s, shareJson({gate.agreed, gate.agreed + gate.disagreed})},
                                    {u"proceeds"_s, gate.proceeds},
                                    {u"sampled"_s, gate.sampled},
                                    {u"void"_s, gate.voided}}},
            {u"shadow"_s, QJsonObject{{u"verdicts"_s, shadow.verdicts()},
                                      {u"approved"_s, shadow.approved},
                                      {u"right_blocks"_s, shadow.rightBlocks},
                                      {u"wrong_blocks"_s, shareJson(shadow.wrongShare())},
                                      {u"undecided_blocks"_s, shadow.undecidedBlocks},
                                      {u"repeated_blocks"_s, shadow.repeatedBlocks},
                                      {u"other_stops"_s, shadow.otherStops},
                                      {u"advice"_s, wireName(shadow.advice)}}}};
}

/// "██···  40% 4/10". Only a share of none is empty, and only one of all is full.
QString bar(Share share, int width = 5)
{
    if (share.whole == 0)
        return percentText(share);
    constexpr QStringView partial = u"▏▎▍▌▋▊▉";
    const int steps = 8 * width;
    const int eighths = std::clamp(share.percent().value_or(0) * steps / 100, share.part > 0 ? 1 : 0, steps);
    QString filled(eighths / 8, u'█');
    if (eighths % 8 > 0)
        filled += partial.at(eighths % 8 - 1);
    return filled.leftJustified(width, u'·') + percentText(share).rightJustified(5) + u' ' + countText(share);
}

QStringList rowOf(const QString &name, const Tally &tally, const QString &cost)
{
    QStringList row{name};
    for (const Measure measure : allMeasures)
        row.append(bar(shareOf(tally, measure)));
    return row << cost;
}

QStringList wrapped(const QString &text, int indent)
{
    constexpr qsizetype width = 100;
    QStringList lines;
    for (const QString &word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || lines.last().size() + word.size() >= width)
            lines.append(QString(indent, u' ') + word);
        else
            lines.last() += u' ' + word;
    }
    return lines;
}

QStringList part(const QString &title, Share share, const QStringList &sentences)
{
    QStringList lines{QString(), share.whole > 0 ? title + u"  "_s + bar(share, 10) : title};
    for (const QString &sentence : sentences)
        lines += wrapped(sentence, 2);
    return lines;
}

QStringList calibrationText(const CalibrationReport &report, bool unfolded)
{
    if (report.reviews == 0 && report.gate.proceeds == 0)
        return {Tr::tr("No reviews yet. Start one with gavel review.")};
    QList<QStringList> rows{{Tr::tr("Reviewer")}};
    for (const Measure measure : allMeasures)
        rows.first().append(label(measure));
    rows.first().append(Tr::tr("Cost"));
    QStringList readings;
    bool hasRules = false;
    for (const ReviewerRecord &reviewer : report.reviewers) {
        rows.append(rowOf(reviewer.reviewer, reviewer.tally, costText(reviewer.spending)));
        for (const RuleRecord &rule : unfolded ? reviewer.rules : QList<RuleRecord>())
            rows.append(rowOf(u"  "_s + ruleName(rule), rule.tally,
                              rule.merit == Merit::TooFew ? QString() : label(rule.merit)));
        readings << wrapped(Tr::tr("%1: %2").arg(reviewer.reviewer, label(reviewer.merit)), 2)
                 << wrapped(explain(reviewer), 4);
        hasRules = hasRules || !reviewer.rules.isEmpty();
    }
    QStringList lines{Tr::tr("Calibration over %n review(s)", nullptr, report.reviews), QString()};
    lines << table(rows) << QString() << readings << wrapped(otherSpendingText(report), 2);
    if (hasRules && !unfolded)
        lines << QString() << wrapped(Tr::tr("Name a reviewer, or add --rules, to see each rule."), 2);
    const Acceptance &acceptance = report.acceptance;
    const QString counts =
        acceptance.concluded() > 0 ? acceptanceCounts(acceptance) + u'.' : Tr::tr("No challenge has been concluded.");
    lines << part(Tr::tr("Gatekeeper's acceptance rate"), {acceptance.accepted(), acceptance.concluded()},
                  {counts, acceptanceAdvice(acceptance)})
          << part(Tr::tr("Gate's agreement with the Notary"),
                  {report.gate.agreed, report.gate.agreed + report.gate.disagreed}, {agreementText(report.gate)});
    const ShadowRecord &shadow = report.shadow;
    const QString advice = shadowAdvice(shadow);
    return lines << part(
               Tr::tr("Wrong blocks in shadow mode"), shadow.wrongShare(),
               {shadowCounts(shadow), advice.isEmpty() ? advice : Tr::tr("%1. %2").arg(label(shadow.advice), advice)});
}

} // namespace

Result<ExitStatus> calibrationCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(CalibrationReport report, calibrate(workspace, call.job));
    QStringList known;
    for (const ReviewerRecord &reviewer : std::as_const(report.reviewers))
        known.append(reviewer.reviewer);
    for (const QString &name : call.operands) {
        if (!known.contains(name))
            return fail(Tr::tr("No reviewer called \"%1\" has reported in this repository.").arg(name),
                        known.isEmpty() ? QString() : Tr::tr("Choose from: %1.").arg(known.join(u", "_s)));
    }
    if (!call.operands.isEmpty())
        report.reviewers.removeIf(
            [&](const ReviewerRecord &reviewer) { return !call.operands.contains(reviewer.reviewer); });
    return print(call, calibrationJson(report), calibrationText(report, call.all || !call.operands.isEmpty()));
}

} // namespace gavel::cli
