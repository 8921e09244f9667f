// SPDX-License-Identifier: MIT
#include "formats/gatekeeperreplies.h"
#include "model/tr.h"
#include "rules/objections.h"
#include "rules/record.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/hearing.h"
#include "workflow/intake/originals.h"
#include "workflow/panels/lineup.h"
#include "workflow/panels/promptparts.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

/// How far earlier runs got with one report.
struct Headway {
    QSet<FindingId> examined;
    bool omissionsSought = false;
    bool lastFailed = false;
};

Headway headwayOn(const Report &report, const Record &record)
{
    Headway headway;
    for (const auto &examined : record.all<act::Examined>()) {
        if (examined->snapshot != record.snapshot() || examined->reviewer != report.reviewer
            || examined->report != report.hash)
            continue;
        headway.examined.unite({examined->sampled.begin(), examined->sampled.end()});
        headway.omissionsSought |= examined->problem.isEmpty();
        headway.lastFailed = !examined->problem.isEmpty();
    }
    return headway;
}

QStringList faultsOf(const QList<Objection> &objections)
{
    const bool isBlank = std::ranges::any_of(objections, [](const Objection &objection) {
        return objection.position.isEmpty() || objection.question.isEmpty()
               || (objection.type == ChallengeType::Completeness && objection.title.isEmpty());
    });
    return isBlank ? QStringList{u"A position, question or title is empty."_s} : QStringList();
}

AnswerCheck examinesAll(qsizetype count)
{
    return [count](const QByteArray &json) {
        const QList<Scrutiny> scrutinies = readScrutinies(json);
        QStringList faults = unlessEachOnce(scrutinies, count, u"Finding"_s);
        for (const Scrutiny &scrutiny : scrutinies)
            faults += faultsOf(scrutiny.objections);
        return faults;
    };
}

/// One report before the gatekeeper's model: its findings in batches, and then the change in parts for what it left
/// out.
class Examination {
public:
    Examination(Hearing &hearing, const Report &report)
        : m_hearing(hearing),
          m_act{.snapshot = hearing.snapshot().id, .reviewer = report.reviewer, .report = report.hash}
    {
    }

    [[nodiscard]] const QList<Inquiry> &inquiries() const { return m_inquiries; }

    Result<void> askAbout(const QList<SampledFinding> &sample, const Review &review)
    {
        QList<Exhibit> exhibits;
        for (const SampledFinding &sampled : sample) {
            QStringList checks;
            for (const ChallengeType type : sampled.checks)
                checks.append(wireName(type));
            exhibits.emplace_back(exhibitOf(*review.finding(sampled.id)))
                .text.prepend(u"Checks to apply: %1.\n"_s.arg(checks.join(u", "_s)));
        }
        GAVEL_LET(const Inquiry inquiry,
                  m_hearing.gatekeeperInquiry(u"examine"_s, Tr::tr("The findings of %1").arg(m_act.reviewer)));
        GAVEL_LET(const Dossier::Shape shape, m_hearing.shapeFor(inquiry, u"Finding"_s));
        const QList<Batch> batches = m_hearing.dossier().batchesOf(exhibits, shape);
        for (qsizetype index = 0; index < batches.size(); ++index) {
            m_inquiries.emplace_back(withBatch(inquiry, batches, index)).check = examinesAll(batches[index].count);
            m_batches.append(sample.mid(batches[index].first, batches[index].count));
        }
        return {};
    }

    Result<void> askForOmissions(const ReviewerState &reviewer, const Review &review)
    {
        const QStringList paths = fieldOf(reviewer, review);
        if (paths.isEmpty())
            return {};
        GAVEL_LET(Inquiry inquiry,
                  m_hearing.gatekeeperInquiry(u"omissions"_s, Tr::tr("What %1 left out").arg(m_act.reviewer)));
        GAVEL_LET(const QString field, describeField());
        inquiry.request.task += section(u"The reviewer's field"_s, field);
        GAVEL_LET(const qint64 room, roomForMaterial(inquiry.provider, plainText(inquiry.request)));
        const QString report = describeReport(reviewer, review, room / 3);
        inquiry.request.task += section(u"Its report"_s, report);
        inquiry.check = [](const QByteArray &json) { return faultsOf(readOmissions(json)); };

        QList<Batch> batches;
        for (const Portion &part : m_hearing.dossier().parts(paths, room * 2 / 3))
            batches.append({.material = part.text});
        for (qsizetype index = 0; index < batches.size(); ++index)
            m_inquiries.append(withBatch(inquiry, batches, index));
        return {};
    }

    Result<void> record(const QList<Counsel> &counsels, Validation &run)
    {
        QStringList problems;
        m_act.model = modelOf(m_hearing.gatekeeper().value_or(ProviderSettings()));
        for (qsizetype index = 0; index < counsels.size(); ++index) {
            if (const QString fault = faultOf(counsels[index]); !fault.isEmpty()) {
                problems.append(Tr::tr("%1: %2").arg(m_inquiries[index].title, fault));
                continue;
            }
            m_act.model = counsels[index].model;
            GAVEL_TRY(index < m_batches.size() ? takeScrutinies(counsels[index].json, m_batches[index], run.review)
                                               : takeOmissions(counsels[index].json, run.review));
        }
        m_act.problem = problems.join(u' ');
        if (!problems.isEmpty())
            run.problems.append(
                Tr::tr("The report of %1 is not fully examined. %2").arg(m_act.reviewer, m_act.problem));
        if (problems.size() < counsels.size())
            run.outcomes.append(Tr::tr("%1: %2 examined, %3.")
                                    .arg(m_act.reviewer, Tr::tr("%n finding(s)", nullptr, m_act.sampled.size()),
                                         Tr::tr("%n challenge(s) raised", nullptr, m_act.challenges.size())));
        run.outcomes += m_refusals;
        return m_hearing.workspace().context().append(m_act);
    }

private:
    Result<QString> describeField()
    {
        GAVEL_LET(const Lineup lineup, seatCalled(m_hearing.subject(), m_act.reviewer));
        if (lineup.appointments.isEmpty())
            return u"It is not known. Go by what the report sets out to cover, and by its name:\n"_s
                   + behindGutter(m_act.reviewer);
        const Appointment &seat = lineup.appointments.first();
        if (seat.seat.isGuard)
            return u"Safety and the integrity of data, as an expert in:\n"_s + behindGutter(lineup.options.domain);
        return u"This is such a reviewer's brief. It is not addressed to you.\n"_s
               + behindGutter(seat.lens.title + u"\n\n"_s + seat.lens.text);
    }

    /// Prose says what was considered in ways that no outline keeps, so an imported report goes whole where it can.
    QString describeReport(const ReviewerState &reviewer, const Review &review, qint64 room) const
    {
        if (!reviewer.report.voice && reviewer.report.sections) {
            const auto original = originalOfReviewer(m_hearing.workspace(), m_act.reviewer);
            if (original && estimateTokens(behindGutter(original->text)) <= room)
                return behindGutter(original->text);
        }
        return clipped(outlineOf(reviewer, review), room);
    }

    void take(const Admitted<Challenge> &admitted, const QString &subject)
    {
        if (!admitted) {
            m_refusals.append(Tr::tr("A challenge to %1 was set aside: %2.").arg(subject, explain(admitted.error())));
        } else if (std::ranges::count(m_act.challenges, admitted->id, &Challenge::id) == 0) {
            m_act.challenges.emplace_back(*admitted).model = m_act.model;
        }
    }

    Result<void> takeScrutinies(const QByteArray &json, const QList<SampledFinding> &batch, const Review &review)
    {
        for (const Scrutiny &scrutiny : readScrutinies(json)) {
            const SampledFinding sampled = batch.value(scrutiny.number - 1);
            const FindingState *finding = review.finding(sampled.id);
            if (!finding)
                continue;
            m_act.sampled.append(sampled.id);
            for (const Objection &objection : scrutiny.objections) {
                GAVEL_LET(const Evidence excerpt, m_hearing.check(objection.excerpt));
                take(admitObjection(objection, excerpt, *finding, sampled.checks), finding->label);
            }
        }
        return {};
    }

    Result<void> takeOmissions(const QByteArray &json, const Review &review)
    {
        const ReviewerState *reviewer = review.reviewer(m_act.reviewer);
        for (const Objection &omission : reviewer ? readOmissions(json) : QList<Objection>()) {
            GAVEL_LET(const Evidence excerpt, m_hearing.check(omission.excerpt));
            const auto raised = std::ranges::count(m_act.challenges, ChallengeType::Completeness, &Challenge::type);
            take(raised < mostOmissionsInAReport ? admitOmission(omission, excerpt, *reviewer, review)
                                                 : tl::unexpected(Refusal::TooMany),
                 Tr::tr("the report of %1").arg(m_act.reviewer));
        }
        return {};
    }

    Hearing &m_hearing;
    act::Examined m_act;
    QList<Inquiry> m_inquiries;
    QList<QList<SampledFinding>> m_batches; ///< of the first inquiries; the others are about omissions
    QStringList m_refusals;
};

} // namespace

Result<QList<Assignment>> examination(Hearing &hearing, const Review &review)
{
    QList<Assignment> assignments;
    if (!hearing.gatekeeper() || !hearing.request().challenges.isEmpty())
        return assignments;
    GAVEL_LET(const QList<Entry> entries, hearing.workspace().context().entries());
    const Record record(entries);
    for (const ReviewerState &reviewer : review.reviewers) {
        const QString &name = reviewer.report.reviewer;
        if (!hearing.covers(name) || !isExaminable(reviewer, review))
            continue;
        // What a failed attempt left undone must not be hidden by a later one that had less to do.
        const bool isFirstTry = hearing.isFirstTry({u"examine"_s, name});
        const Headway headway = headwayOn(reviewer.report, record);
        if (!isFirstTry && headway.lastFailed)
            continue;
        QList<SampledFinding> sample = sampleOf(reviewer, review);
        sample.removeIf([&](const SampledFinding &sampled) {
            return headway.examined.contains(sampled.id) || !hearing.isFirstTry({u"finding"_s, sampled.id.hex});
        });
        const auto work = std::make_shared<Examination>(hearing, reviewer.report);
        if (!sample.isEmpty())
            GAVEL_TRY(work->askAbout(sample, review));
        if (isFirstTry && !headway.omissionsSought)
            GAVEL_TRY(work->askForOmissions(reviewer, review));
        if (!work->inquiries().isEmpty() || headway.lastFailed)
            assignments.append({work->inquiries(), std::bind_front(&Examination::record, work)});
    }
    return assignments;
}

} // namespace gavel
