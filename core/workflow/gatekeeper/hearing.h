// SPDX-License-Identifier: MIT
#pragma once

#include "model/examination.h"
#include "model/tr.h"
#include "workflow/gatekeeper/dossier.h"
#include "workflow/gatekeeper/validation.h"
#include "workflow/providers/consultation.h"
#include "workflow/snapshotreader.h"

/// The stages of a validation, and what they share. For the use cases in this layer.
namespace gavel {

/// Calls whose answers are recorded together.
struct Assignment {
    QList<Inquiry> inquiries;
    /// Runs in a transaction, with one counsel for each inquiry. `run.review` is up to date: a person may have acted
    /// since the calls were planned.
    std::function<Result<void>(const QList<Counsel> &, Validation &run)> record;
};

/// One plan or run on one snapshot. It reads no code until a stage has work.
class Hearing {
public:
    [[nodiscard]] static Result<std::unique_ptr<Hearing>> open(Workspace &workspace, const ValidationRequest &request);

    [[nodiscard]] Workspace &workspace() const { return m_workspace; }
    [[nodiscard]] const ValidationRequest &request() const { return m_request; }
    [[nodiscard]] const Snapshot &snapshot() const { return m_opened.snapshot; }
    [[nodiscard]] const ProviderBook &book() const { return m_book; }
    [[nodiscard]] const std::optional<ProviderSettings> &gatekeeper() const { return m_gatekeeper; }
    [[nodiscard]] const std::optional<ProviderSettings> &standIn() const { return m_standIn; }

    [[nodiscard]] bool covers(const QString &reviewer) const;
    [[nodiscard]] bool covers(const ChallengeState &challenge) const;
    /// True once for each key, so that a run does not repeat what has failed.
    [[nodiscard]] bool isFirstTry(const QStringList &key);

    [[nodiscard]] const Subject &subject();
    [[nodiscard]] Dossier &dossier();
    [[nodiscard]] Result<Evidence> check(const Excerpt &excerpt);
    [[nodiscard]] Result<void> status() const { return m_subject ? m_subject->status() : Result<void>(); }

    /// A question to the gatekeeper's model, under that prompt. It has no material yet.
    [[nodiscard]] Result<Inquiry> gatekeeperInquiry(const QString &prompt, const QString &title);
    /// How exhibits are batched for that inquiry: with all of the change, if that fits.
    [[nodiscard]] Result<Dossier::Shape> shapeFor(const Inquiry &inquiry, const QString &noun);

    QStringList obstacles; ///< sentences: work that could not be planned

private:
    Hearing(Workspace &workspace, ValidationRequest request, Review review);

    Workspace &m_workspace;
    ValidationRequest m_request;
    Review m_opened;
    ProviderBook m_book;
    std::optional<ProviderSettings> m_gatekeeper;
    std::optional<ProviderSettings> m_standIn;
    QSet<QStringList> m_tried;
    std::optional<Subject> m_subject;
    std::optional<Dossier> m_dossier;
    std::optional<SnapshotReader> m_reader;
    std::optional<EvidenceChecker> m_checker;
};

/// The inquiry with a batch in it. Its title says which, if there are several.
[[nodiscard]] Inquiry withBatch(Inquiry inquiry, const QList<Batch> &batches, qsizetype index);

/// What is wrong unless each number from 1 to `count` is there exactly once.
template <class Item>
[[nodiscard]] QStringList unlessEachOnce(const QList<Item> &items, qsizetype count, const QString &noun)
{
    QStringList faults;
    for (int number = 1; number <= count; ++number) {
        if (std::ranges::count(items, number, &Item::number) != 1)
            faults.append(u"%1 %2 needs exactly one entry."_s.arg(noun).arg(number));
    }
    if (faults.isEmpty() && items.size() != count)
        faults.append(u"The numbers run from 1 to %1 only."_s.arg(count));
    return faults;
}

/// Why the counsel cannot be used; empty if it can. A model that may not have seen all of its request has not answered.
[[nodiscard]] QString faultOf(const Counsel &counsel);

// Each stage gives the work that is left of it, and is in the file of its name.
[[nodiscard]] Result<QList<Assignment>> examination(Hearing &hearing, const Review &review);
[[nodiscard]] Result<QList<Assignment>> comparison(Hearing &hearing, const Review &review);
[[nodiscard]] Result<QList<Assignment>> answering(Hearing &hearing, const Review &review);
[[nodiscard]] Result<QList<Assignment>> weighing(Hearing &hearing, const Review &review);

} // namespace gavel
