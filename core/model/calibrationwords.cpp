// SPDX-License-Identifier: MIT
#include "model/calibrationwords.h"

#include "model/tr.h"

#include <cmath>

namespace gavel {
namespace {

QString dollars(qint64 microdollars)
{
    const double amount = static_cast<double>(microdollars) / 1e6;
    return u'$' + QString::number(amount, 'f', amount > 0 && amount < 0.1 ? 4 : 2);
}

QString rangeText(Share share)
{
    const auto [low, high] = share.interval();
    return Tr::tr("%1% to %2%").arg(std::lround(100 * low)).arg(std::lround(100 * high));
}

/// "2 corrected, 1 defended": those that are not zero.
QString listed(const QList<std::pair<int, QString>> &counts)
{
    QStringList parts;
    for (const auto &[count, text] : counts) {
        if (count > 0)
            parts.append(text.arg(count));
    }
    return parts.join(u", "_s);
}

} // namespace

Share shareOf(const Tally &tally, Measure measure)
{
    switch (measure) {
    case Measure::Refuted: return {tally.refuted, tally.cited};
    case Measure::Upheld: return {tally.upheld, tally.findings};
    case Measure::Dismissed: return {tally.dismissed, tally.findings};
    case Measure::Alone: break;
    }
    return {tally.alone, tally.compared};
}

QString label(Measure measure)
{
    return QStringList{Tr::tr("Refuted"), Tr::tr("Upheld"), Tr::tr("Dismissed"), Tr::tr("Found alone")}.at(
        static_cast<int>(measure));
}

QString explain(Measure measure)
{
    return QStringList{Tr::tr("Of the citations that could be checked, those that were not in the code."),
                       Tr::tr("Of all findings, those that a person took as real."),
                       Tr::tr("Of all findings, those that a person dismissed."),
                       Tr::tr("Of the findings in reviews with other reviewers, those that nobody else raised and that "
                              "were not refuted, withdrawn or dismissed.")}
        .at(static_cast<int>(measure));
}

QString label(Merit merit)
{
    return wordFor(merit, Tr::tr("Invents citations"), Tr::tr("Mostly dismissed"), Tr::tr("Too few to tell"),
                   Tr::tr("Mixed"), Tr::tr("Repeats others"), Tr::tr("Mostly upheld"), Tr::tr("Adds real findings"));
}

QString label(ShadowAdvice advice)
{
    return wordFor(advice, Tr::tr("Not used"), Tr::tr("Too early to tell"), Tr::tr("Keep it on"), Tr::tr("It can end"));
}

QString ruleName(const RuleRecord &rule)
{
    return rule.rule.isEmpty() ? Tr::tr("(no rule)") : rule.rule;
}

QString percentText(Share share)
{
    const std::optional<int> percent = share.percent();
    return percent ? u"%1%"_s.arg(*percent) : u"–"_s;
}

QString countText(Share share)
{
    return u"%1/%2"_s.arg(share.part).arg(share.whole);
}

QString costText(const Spending &spending)
{
    const Usage &usage = spending.usage;
    if (spending.calls == 0)
        return Tr::tr("unknown");
    if (!usage.microdollars)
        return Tr::tr("%1, no price").arg(label(usage));
    if (spending.unpriced > 0)
        return Tr::tr("at least %1").arg(dollars(*usage.microdollars));
    return usage.estimated ? Tr::tr("about %1").arg(dollars(*usage.microdollars)) : dollars(*usage.microdollars);
}

QString explain(Merit merit, const Tally &tally)
{
    if (tally.findings == 0)
        return Tr::tr("It has raised nothing in scope.");
    const int undecided = tally.findings - tally.ruled() - tally.withdrawn - tally.fixed;
    QStringList sentences{Tr::tr("%n finding(s): %1.", nullptr, tally.findings)
                              .arg(listed({{tally.upheld, Tr::tr("%1 upheld")},
                                           {tally.dismissed, Tr::tr("%1 dismissed")},
                                           {tally.withdrawn, Tr::tr("%1 withdrawn")},
                                           {tally.fixed, Tr::tr("%1 fixed with no ruling")},
                                           {undecided, Tr::tr("%1 undecided")}}))};
    if (merit == Merit::InventsCitations)
        sentences.append(
            Tr::tr("Expect %1 of its citations to be refuted.").arg(rangeText(shareOf(tally, Measure::Refuted))));
    if (tally.ruled() >= leastTellingCount)
        sentences.append(Tr::tr("Expect %1 of rulings to uphold it.").arg(rangeText({tally.upheld, tally.ruled()})));
    else
        sentences.append(Tr::tr("Its rulings say little until there are %1.").arg(leastTellingCount));
    if (tally.alone > 0)
        sentences.append(Tr::tr("Found by it alone: %1, of which %2 upheld.").arg(tally.alone).arg(tally.aloneUpheld));
    return sentences.join(u' ');
}

QString explain(const ReviewerRecord &reviewer)
{
    const Spending &spending = reviewer.spending;
    QStringList sentences{explain(reviewer.merit, reviewer.tally)};
    if (spending.calls > 0)
        sentences.append(Tr::tr("%n model call(s): %1.", nullptr, spending.calls).arg(costText(spending)));
    if (const std::optional<qint64> each = reviewer.microdollarsPerUpheld())
        sentences.append(Tr::tr("That is %1 for each upheld finding.").arg(dollars(*each)));
    return sentences.join(u' ');
}

QString acceptanceCounts(const Acceptance &acceptance)
{
    if (acceptance.concluded() == 0)
        return Tr::tr("no challenge has been concluded");
    return Tr::tr("%1 of %n concluded challenge(s): %2", nullptr, acceptance.concluded())
        .arg(QString::number(acceptance.accepted()), listed({{acceptance.corrected, Tr::tr("%1 corrected")},
                                                             {acceptance.withdrawn, Tr::tr("%1 withdrawn")},
                                                             {acceptance.defended, Tr::tr("%1 defended")},
                                                             {acceptance.disputed, Tr::tr("%1 disputed")},
                                                             {acceptance.waived, Tr::tr("%1 waived")}}));
}

QString acceptanceAdvice(const Acceptance &acceptance)
{
    QString band = Tr::tr("An acceptance rate of %1 to %2% is healthy.")
                       .arg(leastHealthyAcceptancePercent)
                       .arg(mostHealthyAcceptancePercent);
    if (acceptance.concluded() == 0)
        return band;
    if (acceptance.concluded() < leastTellingCount)
        return band + u' ' + Tr::tr("These are too few challenges to tell.");
    if (acceptance.calibration() == Calibration::Healthy)
        return band + u' ' + Tr::tr("This one is.");
    return band + u' '
           + (acceptance.calibration() == Calibration::OverEager
                  ? Tr::tr("A lower one points to an over-eager gatekeeper.")
                  : Tr::tr("A higher one points to weak reports."));
}

QString agreementText(const GateAgreement &agreement)
{
    if (agreement.proceeds == 0)
        return Tr::tr("The gate has let nothing proceed yet.");
    const int opinions = agreement.agreed + agreement.disagreed;
    QStringList sentences{
        Tr::tr("%n proceed(s), %1 sent to the Notary.", nullptr, agreement.proceeds).arg(agreement.sampled)};
    if (opinions + agreement.voided > 0)
        sentences.append(listed({{agreement.agreed, Tr::tr("%1 agreed")},
                                 {agreement.disagreed, Tr::tr("%1 disagreed")},
                                 {agreement.voided, Tr::tr("%1 void")}})
                         + u'.');
    if (opinions > 0 && opinions < leastTellingCount)
        sentences.append(Tr::tr("These are too few opinions to tell."));
    return sentences.join(u' ');
}

QString shadowCounts(const ShadowRecord &shadow)
{
    if (shadow.verdicts() == 0)
        return Tr::tr("No cycle has run in shadow mode.");
    return Tr::tr("%n shadow verdict(s): %1.", nullptr, shadow.verdicts())
        .arg(listed({{shadow.approved, Tr::tr("%1 would have passed")},
                     {shadow.rightBlocks, Tr::tr("%1 would have blocked on findings later upheld or fixed")},
                     {shadow.wrongBlocks, Tr::tr("%1 would have blocked on findings later dismissed")},
                     {shadow.undecidedBlocks, Tr::tr("%1 would have blocked on findings still undecided")},
                     {shadow.repeatedBlocks, Tr::tr("%1 repeated an earlier block")},
                     {shadow.otherStops, Tr::tr("%1 would have stopped for a check or a person")}}));
}

QString shadowAdvice(const ShadowRecord &shadow)
{
    if (shadow.advice == ShadowAdvice::NeverUsed)
        return {};
    if (shadow.wrongShare().whole == 0)
        return Tr::tr("Rule on the findings that would have blocked, to learn whether they were right.");
    return Tr::tr("Expect %1 of blocks to be wrong. Shadow mode can end when all of that range is under %2%.")
        .arg(rangeText(shadow.wrongShare()), QString::number(toleratedWrongBlockPercent));
}

QString otherSpendingText(const CalibrationReport &report)
{
    QStringList parts;
    for (auto seat = report.otherSpending.cbegin(); seat != report.otherSpending.cend(); ++seat)
        parts.append(seat.key() + u' ' + costText(seat.value()));
    return parts.isEmpty() ? QString() : Tr::tr("Other model calls: %1.").arg(parts.join(u"; "_s));
}

} // namespace gavel
