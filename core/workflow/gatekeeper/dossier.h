// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/panels/material.h"

/// Findings, challenges and their code as text for a model, in batches that fit its context. It is never translated.
namespace gavel {

/// One numbered item of a request.
struct Exhibit {
    QString text;
    QList<Anchor> places; ///< the code that it is about
    QStringList paths;    ///< changed files that it is about as a whole
    QString group;        ///< neighbours with the same one stay together where they can
};

struct Batch {
    qsizetype first = 0; ///< among the exhibits
    qsizetype count = 0;
    QString material;
    QString list; ///< the exhibits, numbered from 1, to go after the task
};

class Dossier {
public:
    explicit Dossier(const Subject &subject) : m_subject(subject) {}

    struct Shape {
        QString noun;        ///< what an exhibit is called
        QStringList context; ///< changed files that every batch shows, if they take no more than half the room
        qint64 room = 0;     ///< tokens
        qsizetype most = 16; ///< exhibits in a batch: more are read less closely, and may not fit the answer
    };
    /// Every exhibit is in exactly one batch, with its code. What has to be cut from a very long one is marked.
    [[nodiscard]] QList<Batch> batchesOf(const QList<Exhibit> &exhibits, const Shape &shape);

    [[nodiscard]] QList<Portion> parts(const QStringList &paths, qint64 room);

private:
    [[nodiscard]] QStringList codeFor(const Exhibit &exhibit, const QStringList &shown, qint64 room);

    const Subject &m_subject;
    QHash<std::pair<qint64, QStringList>, QList<Portion>> m_parts;
};

/// The finding as it now stands, with what the evidence check found. It does not name its reviewer.
[[nodiscard]] Exhibit exhibitOf(const FindingState &state);

/// What a challenge is about: its finding or, where it is not on one of the reviewer's own, what was left out.
[[nodiscard]] Exhibit exhibitOf(const ChallengeState &state, const Review &review);

/// The challenge with every round so far.
[[nodiscard]] QString exchangeOf(const ChallengeState &state);

/// The titles of a reviewer's findings, what it cleared, and its account of its checklist.
[[nodiscard]] QString outlineOf(const ReviewerState &reviewer, const Review &review);

/// At most about that many tokens, and then a line that says so.
[[nodiscard]] QString clipped(const QString &text, qint64 tokens);

} // namespace gavel
