// SPDX-License-Identifier: MIT
#include "workflow/gate/checkpoint.h"

#include "git/commits.h"
#include "git/diff.h"
#include "git/gittree.h"
#include "model/registry.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/gategrounds.h"
#include "rules/gatestate.h"
#include "rules/wording.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/gate/ledgers.h"
#include "workflow/gate/targetside.h"
#include "workflow/intake/settings.h"
#include "workflow/loop/advance.h"
#include "workflow/workspace.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

/// From the root; a file outside the repository keeps its whole path.
QString checkpointPath(const Repository &repository, const QString &file)
{
    const QString path = QFileInfo(file).canonicalFilePath();
    return isWithin(path, repository.workTree()) ? QDir(repository.workTree()).relativeFilePath(path) : path;
}

/// Its own name could be one that an agent program loads as instructions.
QString artifactName(const QString &path)
{
    static const QRegularExpression suffix(uR"([^/]\.([A-Za-z0-9]{1,10})$)"_s);
    const QRegularExpressionMatch match = suffix.match(path);
    return u"artifact."_s + (match.hasMatch() ? match.captured(1) : u"txt"_s);
}

Result<QByteArray> readArtifact(const QString &file)
{
    if (!QFileInfo(file).isFile())
        return fail(Tr::tr("There is no file %1.").arg(file), Tr::tr("Check the path."));
    return readFile(file);
}

QString documentOf(const Review &review)
{
    return review.settings.change.kind == ChangeKind::Document ? review.change.files.value(0).path : QString();
}

Result<QByteArray> reviewedDocument(const Repository &repository, const Review &review)
{
    ObjectReader reader(repository);
    const auto bytes = GitTree(reader, review.snapshot.headTree).read(documentOf(review));
    GAVEL_TRY(reader.status());
    return bytes.value_or(QByteArray());
}

/// Without the registry, which the gate must not see, and without the bytes of binary files, whose ids stand for them.
QByteArray patchForGate(const QByteArray &patch)
{
    constexpr qsizetype twoFullIds = 80;
    const QByteArray registry = registryPath.toUtf8();
    QByteArray kept;
    bool skipping = false;
    for (const QByteArray &line : patch.chopped(patch.endsWith('\n') ? 1 : 0).split('\n')) {
        if (line.startsWith("diff --git "))
            skipping = line.startsWith("diff --git a/" + registry + " b/") || line.endsWith(" b/" + registry);
        // git shortens these ids less as a repository grows, which would change the hash of the same work.
        const bool hasShortIds = line.startsWith("index ") && line.size() < twoFullIds;
        if (!skipping && !hasShortIds)
            kept += line + '\n';
        skipping |= line == "GIT binary patch";
    }
    return kept;
}

/// What the work has moved on by. Its trees are null if it is still what was reviewed.
Result<Delta> unreviewedEdits(Workspace &workspace, const Review &review)
{
    GAVEL_LET(const Advance advance, advanceOf(workspace));
    if (advance.movement != Movement::Revised)
        return Delta();
    const Delta &delta = advance.delta;
    const ChangeKind kind = review.settings.change.kind;
    if (kind != ChangeKind::WorkTree && kind != ChangeKind::Codebase)
        return delta;
    // A script leaves its output lying about.
    GAVEL_LET(const QStringList untracked, untrackedFiles(workspace.context().repository(), delta.change));
    const bool isLitter = std::ranges::all_of(delta.change.files, [&](const ChangedFile &file) {
        return file.status == FileStatus::Added && untracked.contains(file.path);
    });
    return isLitter ? Delta() : delta;
}

QString unreviewedText(const Review &review, const Change &edits)
{
    for (const ProposalState &state : review.mender.proposals) {
        if (state.proposal.hash == review.loop.cycles.last().proposal && !state.branch.isEmpty())
            return Tr::tr("What was reviewed is on the branch %1. Merge that, or review the change again as it is.")
                .arg(state.branch);
    }
    QStringList paths;
    for (const ChangedFile &file : edits.files)
        paths.append(file.path);
    const QStringList sensitive = sensitiveAmong(paths, review.settings.policy.gate);
    QString text = Tr::tr("The code has changed since it was reviewed, in %1. Reviewing it again settles that.")
                       .arg(someOf(paths));
    if (!sensitive.isEmpty())
        text += u' ' + Tr::tr("Sensitive, and not reviewed: %1.").arg(someOf(sensitive));
    return text;
}

Result<void> readReviewed(Workspace &workspace, const Review &review, Checkpoint &checkpoint)
{
    const Repository &repository = workspace.context().repository();

    const QString document = documentOf(review);
    if (document.isEmpty()) {
        GAVEL_LET(const QByteArray patch, patchBetween(repository, review.snapshot.baseTree, review.snapshot.headTree));
        checkpoint.artifact = {u"artifact.diff"_s, patchForGate(patch)};
        GAVEL_LET(const Delta moved, unreviewedEdits(workspace, review));
        if (!moved.afterTree.isNull())
            checkpoint.question.obstacles.append(
                {u"unreviewed:"_s + moved.afterTree.hex, unreviewedText(review, moved.change)});
        return {};
    }
    GAVEL_LET(const QByteArray reviewed, reviewedDocument(repository, review));
    checkpoint.artifact = {artifactName(document),
                           readFile(QDir(repository.workTree()).filePath(document)).value_or(reviewed)};
    if (checkpoint.artifact.bytes != reviewed)
        checkpoint.question.obstacles.append(
            {u"unreviewed"_s,
             Tr::tr("%1 has changed since it was reviewed. Reviewing it again settles that.").arg(document)});
    return {};
}

Result<void> readUnreviewed(const Repository &repository, const ObjectId &target, const QString &file,
                            Checkpoint &checkpoint)
{
    GateQuestion &question = checkpoint.question;
    GAVEL_LET(const QByteArray bytes, readArtifact(file));
    GAVEL_LET(const std::optional<Policy> policy,
              targetPolicy(repository, {.targetTree = target, .targetName = u"HEAD"_s}));
    question.checkpoint = checkpointPath(repository, file);
    question.policy = policy.value_or(Policy()).gate;
    question.shadow = policy && policy->mode == Mode::Shadow;
    checkpoint.artifact = {artifactName(question.checkpoint), bytes};
    if (decodeText(bytes).text.trimmed().isEmpty())
        question.obstacles.append({u"empty"_s, Tr::tr("The artifact is empty.")});
    else if (looksBinary(bytes))
        question.obstacles.append({u"binary"_s, Tr::tr("The artifact is not text, so no model can judge it.")});
    return {};
}

Result<bool> reviewsDocument(Context &context, const QString &name, const QString &path, const QByteArray &bytes)
{
    GAVEL_LET(const QList<Entry> entries, entriesOf(context.store(), name));
    const auto configured = Record(entries).latest<act::Configured>();
    if (!configured || configured->settings.change.kind != ChangeKind::Document)
        return false;
    const LedgerVisit visit(context, name);
    GAVEL_LET(const Review review, context.review());
    if (documentOf(review) != path)
        return false;
    GAVEL_LET(const QByteArray reviewed, reviewedDocument(context.repository(), review));
    return !review.closed || reviewed == bytes;
}

} // namespace

Result<QString> ledgerFor(Context &context, const QString &file)
{
    if (file.isEmpty())
        return context.review().map([](const Review &review) { return review.name; });
    GAVEL_LET(const QByteArray bytes, readArtifact(file));
    GAVEL_LET(QStringList names, context.store().reviewNames());
    if (names.removeOne(context.name()))
        names.prepend(context.name());
    for (const QString &name : std::as_const(names)) {
        GAVEL_LET(const bool isIt, reviewsDocument(context, name, checkpointPath(context.repository(), file), bytes));
        if (isIt)
            return name;
    }
    return fileGateName.toString();
}

Result<Checkpoint> readCheckpoint(Workspace &workspace, const QString &file)
{
    Context &context = workspace.context();
    const Repository &repository = context.repository();
    Checkpoint checkpoint;
    GateQuestion &question = checkpoint.question;
    GAVEL_LET(question.review, context.findReview());
    GAVEL_LET(const QList<Entry> entries, context.entries());
    GAVEL_LET(const ObjectId targetTree, targetTreeOf(repository, question.review));
    if (question.review) {
        question.checkpoint = question.review->name;
        question.policy = question.review->settings.policy.gate;
        question.shadow = question.review->settings.shadow;
        question.earlier = question.review->gate.verdicts;
        GAVEL_TRY(readReviewed(workspace, *question.review, checkpoint));
    } else {
        GAVEL_TRY(readUnreviewed(repository, targetTree, file, checkpoint));
        question.earlier = gateVerdictsOf(entries);
        question.earlier.removeIf(
            [&](const GateVerdict &verdict) { return verdict.record.checkpoint != question.checkpoint; });
    }
    question.artifact = hashOf(checkpoint.artifact.bytes);
    question.ledgerPointer = entries.isEmpty() ? EntryId() : entries.last().id;

    GAVEL_TRY(readTargetSide(repository, targetTree, checkpoint));
    return checkpoint;
}

} // namespace gavel
