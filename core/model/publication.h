// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/forge.h"

namespace gavel {

struct PublishOptions {
    QString pullRequest; ///< its address or number; empty for the one that the review is linked to
    bool review = true;
    bool onLines = true; ///< else every finding goes into the review's own text
    bool replies = true;
    bool status = true;
    Severity least = Severity::Info; ///< of the findings that are posted
};

/// Lines of the forge's diff, all in one hunk.
struct DiffPlace {
    QString path;
    QString oldPath;
    Side side = Side::New;
    int firstLine = 0;
    int lastLine = 0;
    int lastLineBefore = 0; ///< the old side's number for the last line, if that line is unchanged

    friend bool operator==(const DiffPlace &, const DiffPlace &) = default;
};

struct LineComment {
    DiffPlace place;
    QString subject; ///< the finding's title, for the preview
    QString body;

    friend bool operator==(const LineComment &, const LineComment &) = default;
};

struct ThreadReply {
    QString thread;
    QString url;
    QString subject; ///< the finding's title, for the preview
    QString body;

    friend bool operator==(const ThreadReply &, const ThreadReply &) = default;
};

enum class CommitState { Success, Pending, Failure };
constexpr auto wireNames(CommitState)
{
    return std::array{"success", "pending", "failure"};
}

struct CommitStatus {
    CommitState state = CommitState::Pending;
    QString description;

    friend bool operator==(const CommitStatus &, const CommitStatus &) = default;
};

/// All that is sent, to the letter.
struct Posts {
    QString summary; ///< the review's own text; empty if no review is due
    QList<LineComment> comments;
    QList<ThreadReply> replies;
    std::optional<CommitStatus> status;

    [[nodiscard]] bool isEmpty() const { return summary.isEmpty() && replies.isEmpty() && !status; }

    friend bool operator==(const Posts &, const Posts &) = default;
};

/// What publishing would add to a pull request, given what is there already.
struct Publication {
    PublishOptions options;
    PullRequestAddress address;
    PullRequestLink link;
    QString account; ///< whose token it is
    SnapshotId snapshot;
    ObjectId head;
    Posts posts;
    int findings = 0;  ///< that are posted now, on lines or in the summary
    QStringList notes; ///< sentences to read before sending
};

} // namespace gavel
