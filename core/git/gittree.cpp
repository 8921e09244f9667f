// SPDX-License-Identifier: MIT
#include "git/gittree.h"

#include "model/tr.h"

namespace gavel {

GitTree::GitTree(ObjectReader &reader, ObjectId root) : m_reader(reader), m_root(std::move(root)) {}

const QStringList &GitTree::paths() const
{
    if (!m_paths) {
        const auto listing = m_reader.repository().run({u"ls-tree"_s, u"-r"_s, u"-z"_s, u"--name-only"_s, m_root.hex});
        if (!listing)
            m_reader.noteFailure(m_root);
        m_paths = decodePaths(listing.value_or(QByteArray()));
        if (!std::ranges::is_sorted(std::as_const(*m_paths))) // git's order is nearly always this one
            m_paths->sort();
    }
    return *m_paths;
}

ObjectId GitTree::contentId(const QString &path) const
{
    const Item item = find(path);
    return item.kind == Kind::Folder ? ObjectId() : item.id;
}

std::optional<QByteArray> GitTree::read(const QString &path) const
{
    const Item item = find(path);
    return item.kind == Kind::File || item.kind == Kind::Symlink ? m_reader.read(item.id) : std::nullopt;
}

bool GitTree::isRegularFile(const QString &path) const
{
    return find(path).kind == Kind::File;
}

int GitTree::modeOf(const QString &path) const
{
    const Item item = find(path);
    return item.kind == Kind::Folder ? 0 : item.mode;
}

GitTree::Item GitTree::find(const QString &path) const
{
    Item item{Kind::Folder, m_root};
    for (const QString &name : path.split(u'/')) {
        if (item.kind != Kind::Folder)
            return {};
        item = folder(item.id).value(name);
    }
    return item;
}

GitTree::Folder GitTree::folder(const ObjectId &id) const
{
    if (const auto known = m_folders.constFind(id); known != m_folders.cend())
        return *known;

    // Each item is "<mode> <name>\0" and then the raw hash.
    static const QHash<QByteArray, Kind> kinds{
        {"40000", Kind::Folder}, {"120000", Kind::Symlink}, {"160000", Kind::Submodule}};
    const QByteArray bytes = m_reader.read(id).value_or(QByteArray());
    const qsizetype hashSize = id.hex.size() / 2;
    Folder items;
    for (qsizetype at = 0; at < bytes.size();) {
        const qsizetype space = bytes.indexOf(' ', at);
        const qsizetype end = bytes.indexOf('\0', at);
        if (space < 0 || end < space)
            break;
        items.insert(decodePath(bytes.mid(space + 1, end - space - 1)),
                     {kinds.value(bytes.mid(at, space - at), Kind::File),
                      {QString::fromLatin1(bytes.mid(end + 1, hashSize).toHex())},
                      bytes.mid(at, space - at).toInt(nullptr, 8)});
        at = end + 1 + hashSize;
    }
    m_folders.insert(id, items);
    return items;
}

} // namespace gavel
