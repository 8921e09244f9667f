// SPDX-License-Identifier: MIT
#include "agents/editabletree.h"

#include "model/text.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

QString withCarriageReturns(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\n', u"\r\n"_s);
}

} // namespace

EditableTree::EditableTree(const SourceTree &base, MayEdit mayEdit)
    : m_base(base), m_mayEdit(std::move(mayEdit)), m_paths(base.paths())
{
}

ObjectId EditableTree::contentId(const QString &path) const
{
    const auto changed = m_changes.constFind(path);
    if (changed == m_changes.cend())
        return m_base.contentId(path);
    return *changed ? ObjectId{hashOf(**changed).hex} : ObjectId();
}

std::optional<QByteArray> EditableTree::read(const QString &path) const
{
    return m_changes.contains(path) ? m_changes[path] : m_base.read(path);
}

Result<QString> EditableTree::editablePath(const QString &given) const
{
    QString path = QDir::cleanPath(given);
    const QStringList parts = path.split(u'/');
    const auto isOdd = [](QChar character) { return character.unicode() < 0x20 || character == u'\\'; };
    if (parts.contains(QString()) || parts.contains(u"..") || path == u"." || std::ranges::any_of(path, isOdd))
        return fail(u"Give a file's path from the project's root. Nothing outside the project can be edited."_s);
    if (parts.contains(u".git", Qt::CaseInsensitive))
        return fail(u"Nothing in .git can be edited."_s);
    for (qsizetype count = 1; count < parts.size(); ++count) {
        if (const QString parent = parts.first(count).join(u'/'); contains(parent))
            return fail(u"%1 is a file, a symlink or a submodule, and no folder."_s.arg(parent));
    }
    if (!m_changes.contains(path) && !m_mayEdit(path))
        return fail(contains(path) ? u"%1 is a symlink or a submodule, which cannot be edited."_s.arg(path)
                                   : u"%1 is ignored by git, so no patch could carry it."_s.arg(path));
    return path;
}

Result<void> EditableTree::replace(const QString &path, const QString &before, const QString &after)
{
    GAVEL_LET(const QString file, editablePath(path));
    const std::optional<QByteArray> bytes = read(file);
    if (!bytes)
        return fail(u"There is no file %1."_s.arg(file));
    DecodedText decoded = decodeText(*bytes);
    if (looksBinary(*bytes) || encodeText(decoded) != bytes)
        return fail(u"%1 is not text that can be edited."_s.arg(file));
    QString &text = decoded.text;
    if (before.isEmpty() && !text.isEmpty())
        return fail(u"%1 is not empty, so give the old text that is to be replaced."_s.arg(file));

    // A model is shown lines without their carriage returns.
    const bool usesCrLf = text.contains(u"\r\n") && text.contains(withCarriageReturns(before));
    const QString wanted = usesCrLf ? withCarriageReturns(before) : before;
    const qsizetype at = text.isEmpty() && wanted.isEmpty() ? 0 : text.indexOf(wanted);
    if (at < 0)
        return fail(u"The old text is not in %1. Copy it exactly, with its indentation."_s.arg(file));
    if (!wanted.isEmpty() && text.indexOf(wanted, at + 1) >= 0)
        return fail(u"The old text occurs more than once in %1. Give more of the lines around it."_s.arg(file));
    text.replace(at, wanted.size(), usesCrLf ? withCarriageReturns(after) : after);
    const std::optional<QByteArray> edited = encodeText(decoded);
    if (!edited)
        return fail(u"The new text has characters that the encoding of %1 lacks."_s.arg(file));
    m_changes.insert(file, edited);
    return {};
}

Result<void> EditableTree::create(const QString &path, const QString &text)
{
    GAVEL_LET(const QString file, editablePath(path));
    if (contains(file))
        return fail(u"%1 exists already. Replace a part of it."_s.arg(file));
    const QString folder = file + u'/';
    if (std::ranges::any_of(m_paths, [&](const QString &other) { return other.startsWith(folder); }))
        return fail(u"%1 is a folder."_s.arg(file));
    m_changes.insert(file, text.toUtf8());
    m_paths.insert(std::ranges::lower_bound(m_paths, file) - m_paths.begin(), file);
    return {};
}

Result<void> EditableTree::remove(const QString &path)
{
    GAVEL_LET(const QString file, editablePath(path));
    if (!m_paths.removeOne(file))
        return fail(u"There is no file %1."_s.arg(file));
    m_changes.insert(file, std::nullopt);
    return {};
}

} // namespace gavel
