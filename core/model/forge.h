// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"
#include "model/id.h"
#include "model/pullrequest.h"
#include "model/tr.h"

#include <QList>

#include <array>
#include <optional>

namespace gavel {

enum class ForgeKind { GitHub, GitLab };
constexpr auto wireNames(ForgeKind)
{
    return std::array{"github", "gitlab"};
}

struct ForgeHost {
    QString url; ///< of its front page, in lower case and without a final slash
    ForgeKind kind = ForgeKind::GitHub;
    QString tokenVariable; ///< an environment variable that the user has named for it

    /// The address without its scheme, for display.
    [[nodiscard]] QString name() const { return url.section(u"://"_s, 1); }
    [[nodiscard]] QString product() const { return kind == ForgeKind::GitHub ? u"GitHub"_s : u"GitLab"_s; }

    friend bool operator==(const ForgeHost &, const ForgeHost &) = default;
};

struct ForgeProject {
    ForgeHost host;
    QString path; ///< "owner/name", or "group/subgroup/name"

    [[nodiscard]] QString url() const { return host.url + u'/' + path; }
};

/// A pull request, or what GitLab calls a merge request.
struct PullRequestAddress {
    ForgeProject project;
    int number = 0;

    [[nodiscard]] QString url() const
    {
        return project.url() + (project.host.kind == ForgeKind::GitHub ? u"/pull/"_s : u"/-/merge_requests/"_s)
               + QString::number(number);
    }
};

struct PullRequest {
    int number = 0;
    PullRequestLink link;
    bool open = true;
    bool draft = false;
    ObjectId head;
    ObjectId target; ///< the target branch when the forge last compared the two
};

struct ForgeNote {
    QString author;
    QString text;
    bool byBot = false;
};

enum class ThreadKind {
    Code,      ///< on some lines, or on a file
    Objection, ///< on the change as a whole, and meant to be resolved: a review that requests changes
    Remark,    ///< any other summary, or a comment in the conversation
};
constexpr auto wireNames(ThreadKind)
{
    return std::array{"code", "objection", "remark"};
}

/// A comment with its replies.
struct ForgeThread {
    Thread origin;
    ThreadKind kind = ThreadKind::Remark;
    Place place;  ///< in the commit of `origin`
    QString hunk; ///< the part of the diff that ends at the place, where the forge keeps it
    bool takesReplies = false;
    std::optional<QString> resolvedBy;
    QList<ForgeNote> notes; ///< oldest first, and never none
};

struct Discussion {
    QList<ForgeThread> threads; ///< those of one kind are oldest first
    QStringList caveats;        ///< sentences on what could not be learned
    bool isRead = false;        ///< if not, the lack of threads means nothing
};

/// A file as the forge's own diff shows it, which decides where a comment can go.
struct ShownFile {
    QString path;
    QString oldPath;
    QString patch; ///< its hunks; empty for a binary or huge file
};

} // namespace gavel
