// SPDX-License-Identifier: MIT
#include "evidence/sites.h"

#include "evidence/quotesearch.h"

#include <algorithm>

namespace gavel::evidence {
namespace {

std::optional<Hit> findAsCited(SnapshotFiles &files, const QuotedCode &quote, const Spot &cited)
{
    const FilePointer file = files.read(cited.side, cited.path);
    const auto match = file ? findNear(quote, *file, cited.lines) : std::nullopt;
    if (!match)
        return std::nullopt;
    return Hit{{cited.path, cited.side, match->lines}, true, match->isWholeLines};
}

std::optional<Hit> findAnywhere(SnapshotFiles &files, const QuotedCode &quote, const Spot &cited)
{
    const FilePointer file = files.read(cited.side, cited.path);
    const std::vector<QuoteMatch> matches = file ? findAll(quote, *file) : std::vector<QuoteMatch>();
    if (matches.empty())
        return std::nullopt;
    const QuoteMatch best = std::ranges::min(matches, {}, [&](const QuoteMatch &match) {
        return std::pair(!files.isChanged({cited.path, cited.side, match.lines}), match.lines.distanceTo(cited.lines));
    });
    return Hit{{cited.path, cited.side, best.lines}, cited.lines.first == 0, best.isWholeLines, matches.size() == 1};
}

/// Keeps the paths that pass, unless none does.
template <class Test>
bool prefer(QStringList &paths, Test passes)
{
    QStringList passing;
    std::ranges::copy_if(paths, std::back_inserter(passing), passes);
    if (!passing.isEmpty())
        paths = passing;
    return !passing.isEmpty();
}

} // namespace

std::optional<Hit> findInFile(SnapshotFiles &files, const QuotedCode &quote, const QString &path, LineRange cited)
{
    if (auto hit = findAsCited(files, quote, {path, Side::New, cited}))
        return hit;
    auto elsewhere = findAnywhere(files, quote, {path, Side::New, cited});
    if (!files.trees().change.find(path) || (elsewhere && files.isChanged(elsewhere->spot)))
        return elsewhere;
    // A removed line at the cited place is a better fit than its untouched twin somewhere else.
    if (auto old = findAsCited(files, quote, {path, Side::Old, cited});
        old && (!elsewhere || files.isChanged(old->spot)))
        return old;
    return elsewhere ? elsewhere : findAnywhere(files, quote, {path, Side::Old, cited});
}

std::optional<Spot> citedSpot(SnapshotFiles &files, const QString &path, LineRange cited)
{
    const ChangedFile *changed = files.trees().change.find(path);
    const Side side = changed && changed->status == FileStatus::Deleted ? Side::Old : Side::New;
    const FilePointer file = files.read(side, path);
    if (!file)
        return Spot{path, side, {}};
    // Tools report a missing final newline or brace just past the end.
    if (cited.first <= file->lineCount() + lineTolerance)
        return Spot{path, side, file->clamped(cited)};
    const FilePointer old = changed ? files.read(Side::Old, path) : nullptr;
    if (old && cited.first <= old->lineCount())
        return Spot{path, Side::Old, old->clamped(cited)};
    return std::nullopt;
}

void narrow(Site &site, SnapshotFiles &files, const std::vector<QuotedCode> &quotes)
{
    PathMeaning &meaning = site.meaning;
    const auto hasQuote = [&](const QString &path, bool asCited) {
        return std::ranges::any_of(quotes, [&](const QuotedCode &quote) {
            const auto hit = findInFile(files, quote, path, site.lines);
            return hit && (hit->isAsCited || !asCited);
        });
    };
    const auto preferQuoted = [&](QStringList &paths) {
        return prefer(paths, [&](const QString &path) { return hasQuote(path, true); })
               || prefer(paths, [&](const QString &path) { return hasQuote(path, false); });
    };
    if (meaning.files.size() < 2)
        return;
    // In a list that was cut, the line may fit an unlisted file as well.
    if (preferQuoted(meaning.files) || !meaning.isCut) {
        prefer(meaning.files, [&](const QString &path) {
            const FilePointer file = files.read(Side::New, path);
            return !file || site.lines.first <= file->lineCount();
        });
    } else if (meaning.changed >= meaning.files.size()) {
        return;
    }
    prefer(meaning.files, [&](const QString &path) { return files.trees().change.find(path) != nullptr; });
    prefer(meaning.files, [&](const QString &path) { return files.isChanged({path, Side::New, site.lines}); });
}

} // namespace gavel::evidence
