// SPDX-License-Identifier: MIT
#include "rules/lenses.h"

#include "model/tr.h"
#include "rules/filekinds.h"
#include "rules/glob.h"

#include <algorithm>

namespace gavel {
namespace {

/// By either name of a renamed file. A glob in lower case matches without regard to case.
bool matches(const Globs &globs, const ChangedFile &file)
{
    return std::ranges::any_of(QStringList{file.path, file.oldPath}, [&](const QString &path) {
        return !path.isEmpty() && (globs.match(path) || globs.match(path.toLower()));
    });
}

QList<TouchedFile> filesSeenBy(const Lens &lens, const ChangeFacts &facts)
{
    QList<TouchedFile> files = facts.files;
    const Globs seen(lens.sees);
    if (!lens.sees.isEmpty())
        files.removeIf([&](const TouchedFile &touched) { return !seen.match(touched.file.path); });
    return files;
}

/// Words in a lock file, or in the notes that accompany code, say little about what a change does.
bool anyLineMatches(const Lens &lens, QList<TouchedFile> files)
{
    files.removeIf([&](const TouchedFile &touched) {
        const QString &path = touched.file.path;
        return !lens.seesGenerated && !isCode(touched.file) && !isProse(path)
               && (!isConfiguration(path) || isGenerated(path));
    });
    const auto inProse = [](const TouchedFile &touched) { return isProse(touched.file.path); };
    if (std::ranges::any_of(files, isCode, &TouchedFile::file))
        files.removeIf(inProse);
    return std::ranges::any_of(lens.when.patterns, [&](const QString &pattern) {
        const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption
                                                         | QRegularExpression::MultilineOption);
        return std::ranges::any_of(
            files, [&](const TouchedFile &touched) { return touched.changedLines.contains(expression); });
    });
}

bool isCalledFor(const Lens &lens, const QList<TouchedFile> &files)
{
    if (lens.when.paths.isEmpty() && lens.when.patterns.isEmpty())
        return lens.sees.isEmpty() || !files.isEmpty();
    const Globs paths(lens.when.paths);
    return std::ranges::any_of(files, [&](const TouchedFile &touched) { return matches(paths, touched.file); })
           || anyLineMatches(lens, files);
}

std::optional<QString> unmet(LensNeed need, const ChangeFacts &facts)
{
    switch (need) {
    case LensNeed::Code:
        if (std::ranges::none_of(facts.files, isCode, &TouchedFile::file))
            return Tr::tr("No code changed.");
        break;
    case LensNeed::Description:
        if (!facts.hasDescription)
            return Tr::tr("No commit message says what the change is for.");
        break;
    case LensNeed::AnalyserFindings:
        if (!facts.hasAnalyserFindings)
            return Tr::tr("No analyser has reported a finding.");
        break;
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> skipReason(const Lens &lens, const ChangeFacts &facts)
{
    const auto skipped = [&](const QString &general) { return lens.otherwise.isEmpty() ? general : lens.otherwise; };
    const bool hasOnlyNeeds = lens.when.paths.isEmpty() && lens.when.patterns.isEmpty() && lens.sees.isEmpty();
    if (!isCalledFor(lens, filesSeenBy(lens, facts)))
        return skipped(Tr::tr("Nothing that this lens looks at has changed."));
    for (const LensNeed need : lens.when.needs) {
        // The lens's own sentence fits only where this need is all that could have failed.
        if (const std::optional<QString> reason = unmet(need, facts))
            return hasOnlyNeeds && lens.when.needs.size() == 1 ? skipped(*reason) : *reason;
    }
    return std::nullopt;
}

QList<Lens> pickMembers(const QList<Lens> &catalogue, const ChangeFacts &facts, int members)
{
    QList<Lens> called;
    QList<Lens> others;
    for (const Lens &lens : catalogue)
        (skipReason(lens, facts) ? others : called).append(lens);
    std::ranges::stable_sort(called, {}, [&](const Lens &lens) {
        const bool isWhollyItsSubject = !lens.sees.isEmpty() && filesSeenBy(lens, facts).size() == facts.files.size();
        return std::pair(!isWhollyItsSubject, lens.order);
    });
    // A seat that is only being filled goes to a general viewpoint before one whose subject is absent.
    std::ranges::stable_sort(others, {}, [](const Lens &lens) {
        return std::tuple(!lens.sees.isEmpty(), !lens.when.paths.isEmpty() || !lens.when.patterns.isEmpty(),
                          lens.order);
    });
    return (called + others).mid(0, std::max(members, 0));
}

} // namespace gavel
