// SPDX-License-Identifier: MIT
#include "evidence/renames.h"

#include <QSet>

#include <algorithm>

namespace gavel::evidence {
namespace {

/// The hashes of the lines that are more than a bracket or a keyword, sorted.
std::vector<size_t> tellingLines(const SourceFile &file)
{
    constexpr size_t shortestLine = 6;
    std::vector<size_t> hashes;
    for (int line = 1; line <= file.lineCount(); ++line) {
        if (const std::string_view text = file.flat().text({line, line}); text.size() >= shortestLine)
            hashes.push_back(std::hash<std::string_view>{}(text));
    }
    std::ranges::sort(hashes);
    return hashes;
}

qsizetype sharedEnding(const QString &one, const QString &other)
{
    return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

} // namespace

QString Renames::follow(const QString &path)
{
    auto known = m_followed.constFind(path);
    if (known == m_followed.constEnd())
        known = m_followed.insert(path, path.isEmpty() || m_after.contains(path) ? path : bestNewFile(path));
    return *known;
}

QString Renames::bestNewFile(const QString &path)
{
    constexpr size_t mostCandidates = 8;
    constexpr double leastShareKept = 0.5;
    constexpr double closeShares = 0.1;
    if (!m_newPaths)
        indexNewFiles();
    if (const QStringList copies = m_newByContent.value(m_before.contentId(path)); !copies.isEmpty())
        return std::ranges::max(copies, {}, [&](const QString &copy) { return sharedEnding(copy, path); });
    const FilePointer old = m_files.read(m_before, path);
    if (!old)
        return {};

    const std::vector<size_t> lines = tellingLines(*old);
    QList<std::pair<double, QString>> shares;
    for (const int index : m_newByLine.withMost(lines, mostCandidates)) {
        const QString &candidate = m_newPaths->at(index);
        const FilePointer file = m_files.read(m_after, candidate);
        std::vector<size_t> kept;
        if (file)
            std::ranges::set_intersection(lines, tellingLines(*file), std::back_inserter(kept));
        const double share = static_cast<double>(kept.size()) / static_cast<double>(lines.size());
        if (share >= leastShareKept)
            shares.append({share, candidate});
    }
    if (shares.isEmpty())
        return {};
    // Between near copies, a few edited lines say less than the name does.
    const double enough = std::ranges::max(shares).first - closeShares;
    return std::ranges::max(shares, {},
                            [&](const auto &one) {
                                return std::tuple(one.first >= enough, sharedEnding(one.second, path), one.first);
                            })
        .second;
}

void Renames::indexNewFiles()
{
    const QSet<QString> oldPaths(m_before.paths().begin(), m_before.paths().end());
    m_newPaths.emplace();
    for (const QString &path : m_after.paths()) {
        if (oldPaths.contains(path))
            continue;
        m_newByContent[m_after.contentId(path)].append(path);
        if (const FilePointer file = m_files.read(m_after, path))
            m_newByLine.add(static_cast<int>(m_newPaths->size()), tellingLines(*file));
        m_newPaths->append(path);
    }
}

} // namespace gavel::evidence
