// SPDX-License-Identifier: MIT
#include "workflow/gate/targetside.h"

#include "git/gittree.h"
#include "git/treeedits.h"
#include "model/registry.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/panels/catalogue.h"

#include <QDir>

namespace gavel {
namespace {

std::optional<QByteArray> readTargetFile(const Repository &repository, const GitTree &target, const QString &path)
{
    if (!repository.isAdopted())
        return target.isRegularFile(path) ? target.read(path) : std::nullopt;
    const QFileInfo file(QDir(repository.workTree()).filePath(path));
    const auto bytes = readFile(file.filePath());
    return bytes && isWithin(file.canonicalFilePath(), repository.workTree()) ? std::optional(*bytes) : std::nullopt;
}

/// An agent's own instruction files are not among the usual ones: they say what the operator wants.
void readConventions(const Repository &repository, const GitTree &target, Checkpoint &checkpoint)
{
    const QString named = QDir::cleanPath(checkpoint.question.policy.conventions);
    const QStringList usual{u".gavel/conventions.md"_s, u"CONVENTIONS.md"_s, u"docs/conventions.md"_s,
                            u"CONTRIBUTING.md"_s, u".github/CONTRIBUTING.md"_s};
    if (named == registryPath)
        return checkpoint.question.obstacles.append(
            {u"conventions"_s,
             Tr::tr("The policy names the decisions registry as the conventions file, and the gate may not read it.")});
    for (const QString &path : named.isEmpty() ? usual : QStringList{named}) {
        if (const auto bytes = readTargetFile(repository, target, path)) {
            checkpoint.conventions = decodeText(*bytes).text;
            return;
        }
    }
    if (!named.isEmpty())
        checkpoint.question.obstacles.append(
            {u"conventions"_s, Tr::tr("The policy's conventions file, %1, is not on the target side.").arg(named)});
}

} // namespace

Result<ObjectId> targetTreeOf(const Repository &repository, const std::optional<Review> &review)
{
    if (review)
        return review->snapshot.targetTree;
    const std::optional<ObjectId> head = repository.findCommit(u"HEAD"_s);
    return head ? repository.treeOf(*head) : treeOfOnly(repository, {});
}

Result<void> readTargetSide(const Repository &repository, const ObjectId &targetTree, Checkpoint &checkpoint)
{
    ObjectReader reader(repository);
    const GitTree target(reader, targetTree);
    readConventions(repository, target, checkpoint);
    GAVEL_LET(checkpoint.persona, Catalogue(target, plainFolderOf(repository)).prompt(u"gate"_s));
    GAVEL_TRY(reader.status());
    return {};
}

Result<QString> notaryPrompt(Context &context)
{
    GAVEL_LET(const std::optional<Review> review, context.findReview());
    GAVEL_LET(const ObjectId targetTree, targetTreeOf(context.repository(), review));
    ObjectReader reader(context.repository());
    const GitTree target(reader, targetTree);
    return Catalogue(target, plainFolderOf(context.repository())).prompt(u"notary"_s);
}

} // namespace gavel
