// SPDX-License-Identifier: MIT
#include "workflow/snapshotreader.h"

namespace gavel {

SnapshotReader::SnapshotReader(const Repository &repository, const ObjectId &baseTree, const ObjectId &headTree,
                               Change change)
    : m_reader(repository), m_base(m_reader, baseTree), m_head(m_reader, headTree), m_change(std::move(change)),
      m_ignored(repository), m_trees{.base = m_base, .head = m_head, .change = m_change}
{
    m_trees.isIgnored = [this](const QString &path) { return m_ignored.ignores(path); };
}

void SnapshotReader::addEarlier(const ObjectId &tree)
{
    m_trees.earlier.append(&m_earlier.emplace_back(m_reader, tree));
}

std::unique_ptr<SnapshotReader> SnapshotReader::forThisThread() const
{
    auto reader = std::make_unique<SnapshotReader>(m_reader.repository(), m_base.root(), m_head.root(), m_change);
    for (const GitTree &tree : m_earlier)
        reader->addEarlier(tree.root());
    return reader;
}

} // namespace gavel
