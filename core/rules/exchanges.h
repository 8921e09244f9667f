// SPDX-License-Identifier: MIT
#pragma once

#include "rules/record.h"

namespace gavel {

/// What one response came to for one challenge.
struct JudgedAnswer {
    const act::Responded *act = nullptr;
    ResponseOutcome outcome = ResponseOutcome::NeedsPerson;
    QString rebuttal;
    QString judge;
    QString acceptance;
    bool waived = false; ///< a person waived the challenge while this waited, and so accepted it

    [[nodiscard]] bool waits() const { return outcome == ResponseOutcome::NeedsPerson && !waived; }
};

/// One response, with an answer for each challenge that was open.
using ExchangeRound = QList<JudgedAnswer>;

/// The rounds of every finding and GAP- challenge, through all cycles: never more than two. It points into the record.
class Exchanges {
public:
    explicit Exchanges(const Record &record);

    /// Those of its finding, whichever challenges they answered; a GAP- challenge has its own.
    [[nodiscard]] QList<ExchangeRound> roundsOf(const Challenge &challenge) const;
    [[nodiscard]] QList<ExchangeRound> roundsOf(const FindingId &finding) const { return m_rounds.value(finding.hex); }
    [[nodiscard]] const QHash<QString, QList<ExchangeRound>> &all() const { return m_rounds; }
    /// The reasons, by challenge.
    [[nodiscard]] const QHash<ChallengeId, QString> &waivers() const { return m_waivers; }

private:
    void take(const Entry &entry, const act::Responded &responded);
    void take(const act::DefenceJudged &judged);
    void waive(const ChallengeId &challenge, const QString &reason);
    [[nodiscard]] JudgedAnswer *waitingAnswerTo(const ChallengeId &challenge);

    QHash<QString, QList<ExchangeRound>> m_rounds; ///< by the id of the finding, or of the GAP- challenge
    QHash<ChallengeId, QString> m_subjects;        ///< that id
    QHash<EntryId, qsizetype> m_roundOfEntry;
    QHash<ChallengeId, QString> m_waivers;
    QSet<ChallengeId> m_contradictions;
};

/// Null if the round did not answer it.
[[nodiscard]] const JudgedAnswer *answerTo(const ChallengeId &challenge, const ExchangeRound &round);

} // namespace gavel
