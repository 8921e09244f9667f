// SPDX-License-Identifier: MIT
#include "evidence/evidencechecker.h"

#include "evidence/citationcheck.h"

namespace gavel {

using namespace evidence;

class EvidenceChecker::Private {
public:
    explicit Private(const SnapshotTrees &trees) : files(trees) {}

    SnapshotFiles files;
    PathResolver paths{files};
    ChangeSearch change{files};
    EarlierCode earlier{files};
};

EvidenceChecker::EvidenceChecker(const SnapshotTrees &trees) : m_private(std::make_unique<Private>(trees)) {}

EvidenceChecker::~EvidenceChecker() = default;

void EvidenceChecker::beginReport(const QList<Claim> &claims, const QString &folder)
{
    m_private->paths.beginReport(claims, folder);
}

Evidence EvidenceChecker::check(const Claim &claim)
{
    return checkCitation(claim, {m_private->files, m_private->paths, m_private->change, m_private->earlier});
}

std::optional<QString> EvidenceChecker::resolvePath(const QString &cited)
{
    const PathMeaning meaning = m_private->paths.resolve(cited);
    if (meaning.files.size() == 1 || meaning.changed == 1)
        return meaning.files.front();
    return std::nullopt;
}

} // namespace gavel
