// SPDX-License-Identifier: MIT
#include "rules/calibration.h"

#include "rules/fates.h"
#include "rules/replay.h"
#include "rules/scope.h"
#include "rules/shadowverdicts.h"

namespace gavel {
namespace {

/// One finding through all cycles.
struct Career {
    QString reviewer;
    QString rule;
    bool counts = false; ///< it was in scope at some time, or a person ruled on it
    bool cited = false;
    bool refuted = false;
    bool shared = false;

    [[nodiscard]] Tally tally(const FindingState *outcome, bool compared) const
    {
        const Fate fate = outcome ? fateOf(*outcome) : Fate::Withdrawn; // a later report took its place
        const bool isInvented = outcome && outcome->finding.evidence.state == EvidenceState::Refuted;
        const bool isWrong = fate == Fate::Dismissed || fate == Fate::Withdrawn || (isInvented && fate != Fate::Upheld);
        const bool alone = compared && !shared && !isWrong;
        const auto one = [](bool holds) { return holds ? 1 : 0; };
        return {.findings = 1,
                .cited = one(cited),
                .refuted = one(refuted),
                .upheld = one(fate == Fate::Upheld),
                .dismissed = one(fate == Fate::Dismissed),
                .withdrawn = one(fate == Fate::Withdrawn),
                .fixed = one(fate == Fate::Fixed),
                .compared = one(compared),
                .alone = one(alone),
                .aloneUpheld = one(alone && fate == Fate::Upheld)};
    }
};

class Careers {
public:
    /// Citations are judged as the reviewer made them, before any answer or person corrected them.
    void addRaised(const QList<Finding> &findings, const Review &cycle)
    {
        for (const Finding &finding : findings) {
            Career &career = of(finding);
            const EvidenceState evidence = finding.evidence.state;
            career.counts = career.counts || isInScope(finding, scopeFor(finding, cycle.settings), cycle.change);
            career.refuted = career.refuted || evidence == EvidenceState::Refuted;
            career.cited =
                career.cited || career.refuted || finding.evidence.isProven() || evidence == EvidenceState::Located;
        }
    }

    void addCycle(const Review &cycle)
    {
        for (const FindingState &state : cycle.findings) {
            if (state.finding.byPerson)
                continue;
            Career &career = of(state.finding);
            career.counts = career.counts || !state.rulings.isEmpty();
            career.shared = career.shared || cycle.cluster(state.cluster)->reviewerCount > 1;
        }
    }

    [[nodiscard]] const QHash<FindingId, Career> &all() const { return m_careers; }

private:
    Career &of(const Finding &finding)
    {
        Career &career = m_careers[finding.id];
        career.reviewer = finding.reviewer;
        career.rule = finding.claim.ruleId.isEmpty() ? finding.claim.category : finding.claim.ruleId;
        return career;
    }

    QHash<FindingId, Career> m_careers;
};

QList<Entry> withoutUndone(const QList<Entry> &entries)
{
    const Record record(entries);
    QList<Entry> kept;
    std::ranges::copy_if(entries, std::back_inserter(kept), [&](const Entry &entry) {
        return !record.isUndone(entry) && !std::holds_alternative<act::Undone>(entry.act);
    });
    return kept;
}

/// Where each cycle starts and ends among the entries. The settings just before a cycle are its own.
QList<std::pair<qsizetype, qsizetype>> spansOf(const QList<Entry> &entries)
{
    const Record record(entries);
    QList<std::pair<qsizetype, qsizetype>> spans;
    for (const auto &cycle : record.cycles()) {
        const qsizetype start = cycle.entry - entries.constData();
        if (!spans.isEmpty())
            spans.last().second =
                std::holds_alternative<act::Configured>(entries.at(start - 1).act) ? start - 1 : start;
        spans.append({start, entries.size()});
    }
    return spans;
}

/// The same bytes taken in again, as when the user has said where their paths start, count as last checked.
QList<QList<Finding>> raisedIn(const QList<Entry> &cycle)
{
    QMap<std::pair<QString, QString>, QList<Finding>> reports;
    QList<QList<Finding>> added;
    for (const Entry &entry : cycle) {
        if (const auto *taken = std::get_if<act::ReportTaken>(&entry.act))
            reports.insert({taken->report.reviewer, taken->report.hash.hex}, taken->bulk.findings);
        else if (const auto *responded = std::get_if<act::Responded>(&entry.act))
            added.append(responded->raised);
    }
    return reports.values() + added;
}

Dismissals dismissalsBefore(const QList<Entry> &elsewhere, qint64 time)
{
    return Dismissals(elsewhere.first(std::ranges::lower_bound(elsewhere, time, {}, &Entry::time) - elsewhere.begin()));
}

/// What was undone was paid for all the same.
void addSpending(QMap<QString, Spending> &bySeat, const QList<Entry> &entries)
{
    for (const Entry &entry : entries) {
        if (const auto *called = std::get_if<act::ModelCalled>(&entry.act)) {
            Spending &spending = bySeat[called->seat];
            ++spending.calls;
            spending.unpriced += !called->usage.microdollars && called->usage.tokens() > 0 ? 1 : 0;
            spending.usage += called->usage;
        }
    }
}

/// These are neither a reviewer's merit nor its fault.
QSet<FindingId> raisedByStandIns(const QList<Entry> &entries)
{
    QSet<FindingId> ids;
    for (const auto &responded : Record(entries).all<act::Responded>()) {
        for (const Finding &finding : responded->responder == Responder::StandIn ? responded->raised : QList<Finding>())
            ids.insert(finding.id);
    }
    return ids;
}

/// Those whose reports could be read, at least in part.
QSet<QString> participantsOf(const QList<Entry> &entries)
{
    QSet<QString> names;
    for (const auto &taken : Record(entries).all<act::ReportTaken>()) {
        if (taken->report.state <= ReportState::Partial)
            names.insert(taken->report.reviewer);
    }
    return names;
}

} // namespace

void Calibrator::add(const QList<Entry> &entries, const QList<Entry> &elsewhere)
{
    addSpending(m_spending, entries);
    const QList<Entry> kept = withoutUndone(entries);
    const auto spans = spansOf(kept);
    if (spans.isEmpty())
        return;
    const Review outcome = replay(Record(kept), m_today, Dismissals(elsewhere));
    ++m_totals.reviews;
    m_totals.acceptance += outcome.acceptance;

    Careers careers;
    ShadowJudge shadow(outcome, m_totals.shadow);
    for (const auto &[start, end] : spans) {
        const QList<Entry> upToEnd = kept.first(end);
        const Review cycle = end == kept.size() ? outcome : replay(Record(upToEnd), m_today);
        for (const QList<Finding> &findings : raisedIn(upToEnd.sliced(start)))
            careers.addRaised(findings, cycle);
        careers.addCycle(cycle);
        if (cycle.settings.shadow)
            shadow.judge(upToEnd, start, dismissalsBefore(elsewhere, kept.at(start).time));
    }

    const QSet<QString> participants = participantsOf(kept);
    for (const QString &name : participants)
        ++m_reviewers[name].reviews;
    const QSet<FindingId> ofStandIns = raisedByStandIns(kept);
    for (auto career = careers.all().cbegin(); career != careers.all().cend(); ++career) {
        if (career->counts && !ofStandIns.contains(career.key()))
            m_reviewers[career->reviewer].byRule[career->rule] +=
                career->tally(outcome.finding(career.key()), participants.size() > 1);
    }
}

CalibrationReport Calibrator::report() const
{
    const auto byFindings = [](const auto &record) { return record.tally.findings; };
    CalibrationReport report = m_totals;
    report.shadow.advice = adviceFor(report.shadow);
    report.otherSpending = m_spending;
    for (auto reviewer = m_reviewers.cbegin(); reviewer != m_reviewers.cend(); ++reviewer) {
        ReviewerRecord record{.reviewer = reviewer.key(),
                              .reviews = reviewer->reviews,
                              .spending = report.otherSpending.take(reviewer.key())};
        for (auto rule = reviewer->byRule.cbegin(); rule != reviewer->byRule.cend(); ++rule) {
            record.tally += rule.value();
            if (!rule.key().isEmpty() || reviewer->byRule.size() > 1)
                record.rules.append({rule.key(), rule.value(), meritOf(rule.value())});
        }
        record.merit = meritOf(record.tally);
        std::ranges::stable_sort(record.rules, std::greater{}, byFindings);
        report.reviewers.append(std::move(record));
    }
    std::ranges::stable_sort(report.reviewers, std::greater{}, byFindings);
    return report;
}

Merit meritOf(const Tally &tally)
{
    constexpr double half = 0.5;
    const double leastRefuted = Share{tally.refuted, tally.cited}.interval().first;
    if (tally.cited >= leastTellingCount && leastRefuted > toleratedRefutedPercent / 100.0)
        return Merit::InventsCitations;
    if (tally.ruled() < leastTellingCount)
        return Merit::TooFew;
    const auto [leastUpheld, mostUpheld] = Share{tally.upheld, tally.ruled()}.interval();
    if (mostUpheld < half)
        return Merit::MostlyDismissed;
    if (leastUpheld <= half)
        return Merit::Mixed;
    if (tally.aloneUpheld > 0)
        return Merit::AddsFindings;
    return tally.compared >= leastTellingCount && tally.alone == 0 ? Merit::RepeatsOthers : Merit::Reliable;
}

} // namespace gavel
