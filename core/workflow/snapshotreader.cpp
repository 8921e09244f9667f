// SPDX-License-Identifier: MIT
#include "workflow/snapshotreader.h"

namespace gavel {

SnapshotReader::SnapshotReader(const Repository &repository, const ObjectId &baseTree, const ObjectId &headTree,
                               Change change)
    : m_reader(repository), m_base(m_reader, baseTree), m_head(m_reader, headTree), m_change(std::move(change)),
      m_trees{.base = m_base, .head = m_head, .change = m_change}
{
    m_trees.isIgnored = [this](const QString &path) {
        if (!m_ignored.contains(path))
            m_ignored.insert(path, m_reader.repository().isIgnored(path));
        return m_ignored.value(path);
    };
}

void SnapshotReader::addEarlier(const ObjectId &tree)
{
    m_trees.earlier.append(&m_earlier.emplace_back(m_reader, tree));
}

} // namespace gavel
