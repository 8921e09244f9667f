// SPDX-License-Identifier: MIT
#include "evidence/changesearch.h"

#include "evidence/quotesearch.h"

#include <map>
#include <set>

namespace gavel::evidence {
namespace {

/// A quote whose words all occur in more files than this is too ordinary to be placed by them.
constexpr size_t mostFilesSearched = 100;
constexpr qsizetype keptCharacters = 80'000'000;

} // namespace

ChangeSearch::ChangeSearch(SnapshotFiles &files) : m_files(files), m_searched(keptCharacters) {}

FilePointer ChangeSearch::candidate(Side side, const QString &path)
{
    const std::pair key(side == Side::New, path);
    if (const FilePointer *kept = m_searched.object(key))
        return *kept;
    FilePointer file = m_files.read(side, path);
    if (file)
        m_searched.insert(key, new FilePointer(file), file->text().size());
    return file;
}

QList<Spot> ChangeSearch::find(const QuotedCode &quote)
{
    const QList<Spot> spots = findOn(Side::New, quote);
    return spots.isEmpty() ? findOn(Side::Old, quote) : spots;
}

QList<Spot> ChangeSearch::findOn(Side side, const QuotedCode &quote)
{
    std::set<int> candidates;
    for (const std::vector<size_t> &words : quote.requiredWords()) {
        const std::vector<int> files = indexOf(side).withAll(words, mostFilesSearched);
        candidates.insert(files.begin(), files.end());
    }
    std::map<Leniency, QList<Spot>> spots;
    for (const int index : candidates) {
        const QString &path = m_files.trees().change.files[index].path;
        const FilePointer file = candidate(side, path);
        if (!file)
            continue;
        for (const QuoteMatch &match : findAll(quote, *file)) {
            QList<Spot> &alike = spots[match.leniency];
            alike.append({path, side, match.lines});
            if (match.leniency == Leniency::Exact && alike.size() > 1)
                return alike;
        }
    }
    return spots.empty() ? QList<Spot>() : spots.begin()->second;
}

const WordIndex &ChangeSearch::indexOf(Side side)
{
    std::optional<WordIndex> &index = m_indexes.at(static_cast<size_t>(side));
    if (!index) {
        index.emplace();
        const QList<ChangedFile> &changed = m_files.trees().change.files;
        for (int number = 0; number < changed.size(); ++number) {
            if (changed[number].content != FileContent::Text)
                continue;
            if (const FilePointer file = m_files.read(side, changed[number].path))
                index->add(number, withPairs(wordsOf(file->flat().text())));
        }
    }
    return *index;
}

} // namespace gavel::evidence
