// SPDX-License-Identifier: MIT
#include "evidence/snapshotfiles.h"

#include "model/text.h"

#include <algorithm>

namespace gavel::evidence {
namespace {

constexpr qsizetype cachedCharacters = 16'000'000;
/// Beyond any real file, and low enough that sums of line numbers cannot overflow.
constexpr int highestLine = 1'000'000'000;

Anchor anchorOf(const Spot &spot)
{
    return {spot.path, spot.side, spot.lines.first, spot.lines.last};
}

} // namespace

LineRange rangeOf(int line, int endLine)
{
    const int first = std::min(line, highestLine);
    return first < 1 ? LineRange{} : LineRange{first, std::clamp(endLine, first, highestLine)};
}

SnapshotFiles::SnapshotFiles(SnapshotTrees trees) : m_trees(std::move(trees)), m_files(cachedCharacters)
{
    for (const ChangedFile &file : m_trees.change.files) {
        if (file.status == FileStatus::Renamed)
            m_renamed.insert(file.oldPath, file.path);
    }
}

FilePointer SnapshotFiles::read(const SourceTree &tree, const QString &path)
{
    if (m_lastKey.first != &tree || m_lastKey.second != path) {
        m_lastFile = load(tree, path);
        m_lastKey = {&tree, path};
    }
    return m_lastFile;
}

FilePointer SnapshotFiles::load(const SourceTree &tree, const QString &path)
{
    const std::pair key(&tree, path);
    if (const FilePointer *kept = m_files.object(key))
        return *kept;
    FilePointer file;
    if (const auto bytes = path.isEmpty() ? std::nullopt : tree.read(path); bytes && !looksBinary(*bytes))
        file = std::make_shared<SourceFile>(decodeText(*bytes).text, Language::of(path));
    // Even a huge file must fit beside its other side, or it would be read again for every finding.
    m_files.insert(key, new FilePointer(file), std::min(1 + (file ? file->text().size() : 0), cachedCharacters / 4));
    return file;
}

FilePointer SnapshotFiles::read(Side side, const QString &path)
{
    return side == Side::New ? read(m_trees.head, path) : read(m_trees.base, basePath(path));
}

QString SnapshotFiles::basePath(const QString &path) const
{
    const ChangedFile *changed = m_trees.change.find(path);
    if (!changed)
        return path;
    if (changed->status == FileStatus::Added)
        return {};
    return changed->status == FileStatus::Renamed ? changed->oldPath : path;
}

QString SnapshotFiles::anchorPath(const QString &basePath) const
{
    return m_renamed.value(basePath, basePath);
}

bool SnapshotFiles::isChanged(const Spot &spot) const
{
    const ChangedFile *changed = m_trees.change.find(spot.path);
    return changed && changed->touches(spot.side, spot.lines.first, spot.lines.last);
}

void SnapshotFiles::anchorAt(Evidence &evidence, const Spot &spot)
{
    pointAt(evidence, spot);
    if (const FilePointer file = spot.lines.first > 0 ? read(spot.side, spot.path) : nullptr) {
        evidence.code = file->excerpt(spot.lines);
        evidence.codeKey = file->keyOf(spot.lines);
    }
}

void SnapshotFiles::pointNear(Evidence &evidence, const Spot &spot)
{
    const FilePointer file = read(spot.side, spot.path);
    evidence.nearest = anchorOf(spot);
    evidence.function = functionAt(spot);
    evidence.code = file ? file->excerpt(spot.lines) : QString();
}

void SnapshotFiles::pointAt(Evidence &evidence, const Spot &spot) const
{
    evidence.anchor = anchorOf(spot);
    evidence.function = functionAt(spot);
}

QString SnapshotFiles::functionAt(const Spot &spot) const
{
    if (!m_lastChanged || m_lastChanged->path != spot.path)
        m_lastChanged = m_trees.change.find(spot.path);
    const ChangedFile *changed = spot.side == Side::New ? m_lastChanged : nullptr;
    const Function *function = changed ? changed->functionAt(spot.lines.first) : nullptr;
    return function ? function->name : QString();
}

} // namespace gavel::evidence
