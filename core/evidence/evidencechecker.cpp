// SPDX-License-Identifier: MIT
#include "evidence/evidencechecker.h"

#include "evidence/citationcheck.h"

namespace gavel {

using namespace evidence;

QSet<QString> pathsCitedBy(const QList<Claim> &claims)
{
    QSet<QString> paths;
    for (const Claim &claim : claims) {
        for (const Place &place : claim.places)
            paths.insert(place.path);
    }
    paths.remove({});
    return paths;
}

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

qsizetype EvidenceChecker::beginReport(const QSet<QString> &citedPaths, const QString &folder)
{
    return m_private->paths.beginReport(citedPaths, folder);
}

void EvidenceChecker::resumeReport(qsizetype report)
{
    m_private->paths.resumeReport(report);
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
