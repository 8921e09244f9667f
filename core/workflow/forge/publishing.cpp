// SPDX-License-Identifier: MIT
#include "workflow/forge/publishing.h"

#include "formats/forge/marks.h"
#include "formats/forge/posts.h"
#include "formats/forge/shownlines.h"
#include "model/english.h"
#include "model/tr.h"
#include "rules/publishing.h"
#include "system/filelock.h"
#include "workflow/context.h"
#include "workflow/forge/access.h"
#include "workflow/forge/fetching.h"
#include "workflow/forge/locating.h"
#include "workflow/workspace.h"

#include <QHash>

namespace gavel {

namespace {

/// Anybody can write a mark. Those of the publishing account count, and so that CI and a lead do not repeat each other,
/// those of the project's members too, but not those of the change's author.
Result<QList<EarlierPost>> earlierPosts(Forge &forge, const Publication &publication, const QList<ForgeThread> &threads)
{
    QHash<QString, bool> counts{{publication.link.author.toLower(), false}};
    counts.insert(publication.account.toLower(), true);
    QList<EarlierPost> posts;
    for (const ForgeThread &thread : threads) {
        for (const ForgeNote &note : thread.notes) {
            const std::optional<PostMarks> marks = readMarks(note.text);
            const QString name = note.author.toLower();
            if (marks && !counts.contains(name)) {
                GAVEL_LET(counts[name], forge.isMember(note.author));
            }
            if (marks && counts.value(name))
                posts.append({&thread, *marks});
        }
    }
    return posts;
}

/// Lines and a status mean something only for the very code that was reviewed.
Result<void> checkHead(const Repository &repository, const Review &review, const PullRequest &pull)
{
    const Snapshot &snapshot = review.snapshot;
    const Result<ObjectId> tree = repository.treeOf(pull.head);
    if (tree && *tree == snapshot.headTree)
        return {};
    if (snapshot.headCommit == pull.head)
        return fail(Tr::tr("The review includes changes that the pull request does not have yet."),
                    Tr::tr("Commit and push them, then refresh the review."));
    return fail(
        Tr::tr("The pull request is now at %1, but the review is of %2.").arg(pull.head.brief(), snapshot.brief()),
        Tr::tr("Refresh the review, then publish."));
}

class Publisher {
public:
    Publisher(Context &context, Job job) : m_context(context), m_job(std::move(job)) {}

    Result<Publication> prepare(const PublishOptions &options)
    {
        GAVEL_LET(const Review review, m_context.review());
        Publication publication{.options = options, .snapshot = review.snapshot.id};
        GAVEL_LET(publication.address, locatePullRequest(m_context, options.pullRequest));
        const ForgeProject &project = publication.address.project;
        GAVEL_LET(const QString token, tokenToSend(project.host));
        if (token.isEmpty())
            return tl::unexpected(lackOfToken(project.host));
        m_forge = connectTo(project, token, m_job);

        m_job.report(Tr::tr("Reading %1").arg(publication.address.url()));
        GAVEL_LET(m_pull, m_forge->pullRequest(publication.address.number));
        GAVEL_TRY(requireHead(review, publication.address, token));
        GAVEL_TRY(checkHead(m_context.repository(), review, m_pull));
        GAVEL_LET(publication.account, m_forge->account());
        publication.link = m_pull.link;
        publication.head = m_pull.head;
        if (!m_pull.open)
            publication.notes << Tr::tr("This pull request has been merged or closed.");
        if (options.review || options.replies)
            GAVEL_TRY(addComments(publication, review));
        if (options.status)
            GAVEL_TRY(addStatus(publication, review));
        return publication;
    }

    /// `done` gets what the forge is known to have taken.
    Result<void> send(const Publication &publication, act::Published &done)
    {
        const Posts &posts = publication.posts;
        if (!posts.summary.isEmpty()) {
            m_job.report(Tr::tr("Posting the review"));
            GAVEL_TRY(m_forge->postReview(m_pull, posts.summary, posts.comments));
            done.findings = publication.findings;
            m_hasSent = true;
        }
        for (const ThreadReply &reply : posts.replies) {
            m_job.report(Tr::tr("Posting reply %1 of %2").arg(done.replies + 1).arg(posts.replies.size()));
            GAVEL_TRY(m_forge->postReply(m_pull.number, reply));
            ++done.replies;
            m_hasSent = true;
        }
        if (posts.status) {
            m_job.report(Tr::tr("Setting the commit status"));
            GAVEL_TRY(m_forge->postStatus(m_pull, *posts.status).map_error([](const Error &error) {
                return Error{Tr::tr("The commit status was not set.") + u' ' + error.message, error.remedy};
            }));
            done.status = wireName(posts.status->state);
            m_hasSent = true;
        }
        return {};
    }

    [[nodiscard]] bool hasSent() const { return m_hasSent; }

private:
    /// An imported review brings its code but not its commit, and only the commit shows that they are the same.
    Result<void> requireHead(const Review &review, const PullRequestAddress &address, const QString &token)
    {
        const Repository &repository = m_context.repository();
        if (review.snapshot.headCommit == m_pull.head && !repository.findCommit(m_pull.head.hex))
            GAVEL_TRY(Fetcher(repository, address, token, m_job).fetchChange(m_pull, m_forge->headRef(address.number)));
        return {};
    }

    Result<void> addComments(Publication &publication, const Review &review)
    {
        const PublishOptions &options = publication.options;
        GAVEL_LET(const Discussion discussion, m_forge->discussion(m_pull.number));
        PullRequestState state{discussion.threads};
        GAVEL_LET(state.posts, earlierPosts(*m_forge, publication, discussion.threads));
        if (options.review && options.onLines) {
            GAVEL_LET(const QList<ShownFile> files, m_forge->files(m_pull.number));
            for (const ShownFile &file : files)
                state.diffs.insert(file.path, {file.oldPath, readShownLines(file.patch)});
        }
        GAVEL_LET(const QList<Entry> entries, m_context.entries());
        const PostPlan plan = planPosts(review, entries, state, options);
        const WrittenPosts written = [&] {
            const InEnglish english;
            return writePosts(plan, review, publication.address.project.host.kind);
        }();
        publication.posts = written.posts;
        publication.findings = written.findings;
        if (written.leftOut > 0)
            publication.notes << Tr::tr("The review's text has no room for %n more finding(s).", nullptr,
                                        written.leftOut);
        if (plan.unseenRulings > 0)
            publication.notes << Tr::tr("The pull request shows %n ruling(s) that this clone has not seen. Import or "
                                        "sync first, or the verdict may be out of date.",
                                        nullptr, plan.unseenRulings);
        return {};
    }

    Result<void> addStatus(Publication &publication, const Review &review)
    {
        const CommitStatus status = [&] {
            const InEnglish english;
            return commitStatusOf(review);
        }();
        GAVEL_LET(const bool isDue, m_forge->lacksStatus(m_pull, status));
        if (isDue)
            publication.posts.status = status;
        return {};
    }

    Context &m_context;
    Job m_job;
    std::unique_ptr<Forge> m_forge;
    PullRequest m_pull;
    bool m_hasSent = false;
};

Result<void> record(Context &context, const Publication &publication, const std::optional<act::Published> &done)
{
    GAVEL_TRY(rememberAsChosen(context, publication.address));
    GAVEL_TRY(context.change([&](const Review &review) -> Result<void> {
        if (review.pullRequest.url != publication.link.url)
            GAVEL_TRY(context.append(act::Linked{publication.link}));
        return done ? context.append(*done) : Result<void>();
    }));
    return {};
}

} // namespace

Result<Publication> previewPublication(Workspace &workspace, const PublishOptions &options, const Job &job)
{
    return Publisher(workspace.context(), job).prepare(options);
}

Result<void> publish(Workspace &workspace, const Publication &preview, const Job &job)
{
    Context &context = workspace.context();
    GAVEL_LET(const auto lock, FileLock::take(context.repository().storeDirectory() + u"/publish.lock"_s, {}));
    if (!lock)
        return fail(Tr::tr("Another Gavel is publishing from this repository."), Tr::tr("Wait for it to finish."));

    Publisher publisher(context, job);
    GAVEL_LET(const Publication now, publisher.prepare(preview.options));
    if (now.posts != preview.posts || now.head != preview.head || now.account != preview.account
        || now.address.url() != preview.address.url())
        return fail(Tr::tr("The review or the pull request has changed since the preview, so nothing was sent."),
                    Tr::tr("Look at a new preview."));

    act::Published done{.snapshot = now.snapshot, .url = now.link.url};
    const Result<void> sent = publisher.send(now, done);
    Result<void> recorded = record(context, now, publisher.hasSent() ? std::optional(done) : std::nullopt);
    if (!sent) {
        const QString again = Tr::tr("Publishing again sends only what has not arrived.");
        return fail(sent.error().message, QString(sent.error().remedy + u' ' + again).trimmed());
    }
    return recorded;
}

} // namespace gavel
