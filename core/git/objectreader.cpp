// SPDX-License-Identifier: MIT
#include "git/objectreader.h"

#include "git/objectcache.h"
#include "model/tr.h"

namespace gavel {

ObjectReader::ObjectReader(Repository repository)
    : m_repository(std::move(repository)), m_git(m_repository.command({u"cat-file"_s, u"--batch"_s}))
{
}

std::optional<QByteArray> ObjectReader::read(const ObjectId &id)
{
    if (auto kept = m_repository.objectCache().find(id))
        return kept;
    m_git.ask(id.hex.toLatin1() + '\n');
    return answerFor(id);
}

void ObjectReader::readEach(const QList<ObjectId> &ids,
                            const std::function<void(qsizetype index, const QByteArray &)> &take)
{
    QList<qsizetype> asked;
    QByteArray questions;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        if (const auto kept = m_repository.objectCache().find(ids[index])) {
            take(index, *kept);
        } else {
            asked.append(index);
            questions += ids[index].hex.toLatin1() + '\n';
        }
    }
    if (!asked.isEmpty())
        m_git.ask(questions);
    for (const qsizetype index : std::as_const(asked)) {
        const std::optional<QByteArray> bytes = answerFor(ids[index]);
        if (!bytes) {
            m_git.stop();
            return;
        }
        take(index, *bytes);
    }
}

std::optional<QByteArray> ObjectReader::answerFor(const ObjectId &id)
{
    const QByteArrayList header = m_git.readUntil('\n').value_or(QByteArray()).split(' ');
    std::optional<QByteArray> bytes = header.size() == 3 ? m_git.read(header[2].toLongLong() + 1) : std::nullopt;
    if (!bytes) {
        noteFailure(id);
        m_repository.noteMishap(m_git.ending());
        return std::nullopt;
    }
    bytes->chop(1);
    m_repository.objectCache().offer(id, *bytes);
    return bytes;
}

Result<void> ObjectReader::status() const
{
    if (m_unreadable.isNull())
        return {};
    return fail(Tr::tr("git cannot read the object %1.").arg(m_unreadable.hex),
                Tr::tr("Fetch it again, or run git fsck."));
}

} // namespace gavel
