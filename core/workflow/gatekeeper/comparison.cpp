// SPDX-License-Identifier: MIT
#include "formats/gatekeeperreplies.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/objections.h"
#include "rules/record.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/hearing.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

/// Reviewers go by number, so that no name lends weight to a side.
QList<Exhibit> exhibitsOf(const QList<Statement> &statements)
{
    QStringList reviewers;
    QList<Exhibit> exhibits;
    for (const Statement &statement : statements) {
        if (!reviewers.contains(statement.reviewer))
            reviewers.append(statement.reviewer);
        const Anchor &place = statement.anchor;
        Exhibit &exhibit = exhibits.emplace_back(
            statement.clearance
                ? Exhibit{behindGutter(placeText(place.path, place.line) + u'\n' + statement.clearance->statement),
                          {place}}
                : exhibitOf(*statement.finding));
        exhibit.text.prepend(
            (statement.clearance ? u"Reviewer %1 clears this code:\n"_s : u"A finding of reviewer %1. "_s)
                .arg(reviewers.indexOf(statement.reviewer) + 1));
        exhibit.group = place.path;
    }
    return exhibits;
}

QList<Statement> inContestedFiles(const QList<Statement> &statements)
{
    QMap<QString, QList<Statement>> byFile;
    for (const Statement &statement : statements)
        byFile[statement.anchor.path].append(statement);
    QList<Statement> contested;
    for (const QList<Statement> &own : std::as_const(byFile)) {
        if (mayContradict(own))
            contested += own;
    }
    return contested;
}

AnswerCheck pairsAmong(qsizetype count)
{
    return [count](const QByteArray &json) {
        QStringList faults;
        for (const Opposition &pair : readOppositions(json)) {
            if (std::min(pair.first, pair.second) < 1 || std::max(pair.first, pair.second) > count
                || pair.point.isEmpty())
                faults.append(u"A pair needs two numbers from 1 to %1, and its point."_s.arg(count));
        }
        return faults;
    };
}

class Comparison {
public:
    Comparison(Hearing &hearing, Review review) : m_hearing(hearing), m_review(std::move(review)) {}

    /// All statements in one call if they fit; otherwise file by file, where a file has two voices.
    Result<QList<Inquiry>> ask()
    {
        GAVEL_LET(const Inquiry inquiry, m_hearing.gatekeeperInquiry(u"compare"_s, Tr::tr("The reports, compared")));
        GAVEL_LET(Dossier::Shape shape, m_hearing.shapeFor(inquiry, u"Statement"_s));
        m_statements = statementsOf(m_review);
        shape.most = m_statements.size();
        m_batches = m_hearing.dossier().batchesOf(exhibitsOf(m_statements), shape);
        if (m_batches.size() > 1) {
            m_statements = inContestedFiles(m_statements);
            m_batches = m_hearing.dossier().batchesOf(exhibitsOf(m_statements), shape);
        }
        QList<Inquiry> inquiries;
        for (qsizetype index = 0; index < m_batches.size(); ++index)
            inquiries.emplace_back(withBatch(inquiry, m_batches, index)).check = pairsAmong(m_batches[index].count);
        return inquiries;
    }

    Result<void> record(const QList<Counsel> &counsels, Validation &run) const
    {
        act::Examined examined{.snapshot = m_review.snapshot.id, .report = hashOfSuite(m_review)};
        QStringList problems;
        int contradictions = 0;
        for (qsizetype index = 0; index < counsels.size(); ++index) {
            examined.model = counsels[index].model;
            if (const QString fault = faultOf(counsels[index]); !fault.isEmpty())
                problems.append(fault);
            else
                contradictions += take(counsels[index], m_batches[index], examined, run.outcomes);
        }
        problems.removeDuplicates();
        examined.problem = problems.join(u' ');
        if (problems.isEmpty())
            run.outcomes.append(Tr::tr("The reports are compared: %n contradiction(s).", nullptr, contradictions));
        else
            run.problems.append(Tr::tr("The reports are not fully compared. %1").arg(examined.problem));
        return m_hearing.workspace().context().append(examined);
    }

private:
    int take(const Counsel &counsel, const Batch &batch, act::Examined &examined, QStringList &outcomes) const
    {
        int contradictions = 0;
        for (const Opposition &pair : readOppositions(counsel.json)) {
            const auto admitted = admitOpposition(m_statements[batch.first + pair.first - 1],
                                                  m_statements[batch.first + pair.second - 1], pair.point);
            if (!admitted) {
                outcomes.append(Tr::tr("A contradiction was set aside: %1.").arg(explain(admitted.error())));
                continue;
            }
            const qsizetype before = examined.challenges.size();
            for (const Challenge &challenge : *admitted) {
                if (std::ranges::count(examined.challenges, challenge.id, &Challenge::id) == 0)
                    examined.challenges.emplace_back(challenge).model = counsel.model;
            }
            contradictions += examined.challenges.size() > before ? 1 : 0;
        }
        return contradictions;
    }

    Hearing &m_hearing;
    const Review m_review; ///< the statements point into it
    QList<Statement> m_statements;
    QList<Batch> m_batches;
};

} // namespace

Result<QList<Assignment>> comparison(Hearing &hearing, const Review &review)
{
    const bool isWholeSuite = std::ranges::all_of(review.reviewers, [&](const ReviewerState &reviewer) {
        return !isExaminable(reviewer, review) || hearing.covers(reviewer.report.reviewer);
    });
    if (!hearing.gatekeeper() || !hearing.request().challenges.isEmpty() || !isWholeSuite
        || !mayContradict(statementsOf(review)) || !hearing.isFirstTry({u"compare"_s}))
        return QList<Assignment>();
    GAVEL_LET(const QList<Entry> entries, hearing.workspace().context().entries());
    const ContentHash suite = hashOfSuite(review);
    for (const auto &examined : Record(entries).all<act::Examined>()) {
        if (examined->snapshot == review.snapshot.id && examined->reviewer.isEmpty() && examined->report == suite
            && examined->problem.isEmpty())
            return QList<Assignment>();
    }
    const auto work = std::make_shared<Comparison>(hearing, review);
    GAVEL_LET(const QList<Inquiry> inquiries, work->ask());
    if (inquiries.isEmpty())
        return QList<Assignment>();
    return QList<Assignment>{{inquiries, std::bind_front(&Comparison::record, work)}};
}

} // namespace gavel
