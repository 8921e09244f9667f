// SPDX-License-Identifier: MIT
#pragma once

#include "model/postplan.h"

#include <QSet>

namespace gavel {

/// Ties a review's findings to what a pull request says about them. Ids differ between clones that took in their
/// reports apart, so a finding is also known by a key from its reviewer, its claim and its code.
class PostedFindings {
public:
    /// One finding, or one cluster, that the pull request shows.
    struct Topic {
        FindingMark latest;                    ///< with no stance if no ruling has been posted
        const ForgeThread *thread = nullptr;   ///< where a reply goes, if one can
        const FindingState *speaker = nullptr; ///< null if this review has no such finding
    };

    PostedFindings(const Review &review, const QList<ForgeThread> &threads, const QList<EarlierPost> &posts);

    [[nodiscard]] QString keyOf(const Finding &finding) const { return m_keys.value(finding.id); }
    /// The thread in which somebody else raised it, or null.
    [[nodiscard]] const ForgeThread *threadOf(const Finding &finding) const;
    /// Whether Gavel has posted it.
    [[nodiscard]] bool wasPosted(const Finding &finding) const { return m_posted.contains(finding.id); }
    [[nodiscard]] const QList<Topic> &topics() const { return m_topics; }

private:
    void assignKeys(const Review &review);
    void takeMark(const FindingMark &mark, const ForgeThread *thread);
    void tieRaised(const FindingState &state, const ForgeThread &thread);
    void tiePosted(const FindingState &state, const Review &review);

    QHash<QString, const ForgeThread *> m_threads;
    QHash<FindingId, QString> m_keys;
    QList<Topic> m_topics;
    QHash<QString, qsizetype> m_topicOfKey;
    QSet<FindingId> m_posted;
};

/// How the finding stands now, as a post would record it.
[[nodiscard]] FindingMark markOf(const FindingState &state, const QStringList &keys);

[[nodiscard]] QString basisOf(const EntryId &ruling);

/// The ruling that gives the finding its status, or null.
[[nodiscard]] const Ruling *rulingInForce(const FindingState &state);

} // namespace gavel
