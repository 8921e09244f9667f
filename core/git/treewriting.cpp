// SPDX-License-Identifier: MIT
#include "git/treewriting.h"

#include "git/treeedits.h"
#include "model/tr.h"

namespace gavel {

Result<ObjectId> treeOfOnly(const Repository &repository, const QMap<QString, std::optional<QByteArray>> &files)
{
    GAVEL_LET(const ObjectId empty, repository.runForId({u"mktree"_s}));
    return treeWithContents(repository, empty, files);
}

} // namespace gavel
