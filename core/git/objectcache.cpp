// SPDX-License-Identifier: MIT
#include "git/objectcache.h"

#include "model/limits.h"

namespace gavel {

ObjectCache::Hold::Hold(ObjectCache &cache) : m_cache(cache)
{
    const std::scoped_lock lock(m_cache.m_mutex);
    ++m_cache.m_holds;
}

ObjectCache::Hold::~Hold()
{
    const std::scoped_lock lock(m_cache.m_mutex);
    if (--m_cache.m_holds == 0) {
        m_cache.m_objects.clear();
        m_cache.m_bytes = 0;
    }
}

std::optional<QByteArray> ObjectCache::find(const ObjectId &id) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_objects.constFind(id);
    return found == m_objects.cend() ? std::nullopt : std::optional(*found);
}

void ObjectCache::offer(const ObjectId &id, const QByteArray &bytes)
{
    constexpr qsizetype room = 128 * limits::megabyte;
    const std::scoped_lock lock(m_mutex);
    if (m_holds > 0 && m_bytes + bytes.size() <= room) {
        m_objects.insert(id, bytes);
        m_bytes += bytes.size();
    }
}

} // namespace gavel
