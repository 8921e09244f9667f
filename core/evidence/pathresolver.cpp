// SPDX-License-Identifier: MIT
#include "evidence/pathresolver.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <map>

using namespace Qt::StringLiterals;

namespace gavel::evidence {
namespace {

constexpr qsizetype mostListedFiles = 32;

/// Some file systems ignore case, and some store accents apart from their letters.
QString folded(const QString &path)
{
    return path.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString nameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

/// "a/b/c", "b/c" and "c".
QStringList endingsOf(const QString &path)
{
    QStringList endings{path};
    for (qsizetype slash = 0; (slash = path.indexOf(u'/', slash) + 1) > 0;)
        endings.append(path.sliced(slash));
    return endings;
}

QStringList preferSameCase(const QStringList &files, const QString &ending)
{
    QStringList sameCase = files;
    sameCase.removeIf([&](const QString &file) { return !file.endsWith(ending); });
    return sameCase.isEmpty() ? files : sameCase;
}

/// What is left of each path without the ending that they share.
std::pair<QString, QString> differingStarts(const QString &cited, const QString &real)
{
    for (const QString &ending : endingsOf(cited)) {
        if (real == ending || real.endsWith(u'/' + ending))
            return {cited.chopped(ending.size()), real.chopped(ending.size())};
    }
    return {cited, real};
}

} // namespace

qsizetype PathResolver::beginReport(const QSet<QString> &citedPaths, const QString &folder)
{
    m_report = &m_reports.emplace_back(Report{.folder = folder});
    if (!std::ranges::all_of(citedPaths, [&](const QString &path) { return exact(path).has_value(); }))
        learnRebase(citedPaths);
    return std::ssize(m_reports) - 1;
}

/// A tool runs in one folder, so one rebase must explain nearly all of its paths, and do so better than any other.
void PathResolver::learnRebase(const QSet<QString> &paths)
{
    constexpr double leastShare = 0.8;
    constexpr qsizetype mostVotesOfPath = 256;
    std::map<Rebase, int> votes;
    int voters = 0;
    for (const QString &path : paths) {
        const CitedPath cited = CitedPath::parse(path);
        const QStringList files = fits(cited);
        if (files.isEmpty() || files.size() > mostVotesOfPath)
            continue;
        ++voters;
        for (const QString &file : files)
            ++votes[differingStarts(cited.path, file)];
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
    if (best != votes.end() && best->second >= leastShare * voters
        && std::ranges::count(votes, best->second, [](const auto &vote) { return vote.second; }) == 1)
        m_report->rebase = best->first;
}

PathMeaning PathResolver::resolve(const QString &cited)
{
    auto known = m_report->meanings.constFind(cited);
    if (known == m_report->meanings.constEnd())
        known = m_report->meanings.insert(cited, meaningOf(cited));
    return *known;
}

std::optional<QString> PathResolver::exact(const QString &path) const
{
    const SnapshotTrees &trees = m_files.trees();
    if (path.isEmpty())
        return std::nullopt;
    if (trees.change.find(path) || trees.head.contains(path))
        return path;
    const QString renamed = m_files.anchorPath(path);
    return renamed == path ? std::nullopt : std::optional(renamed);
}

PathMeaning PathResolver::meaningOf(const QString &cited)
{
    const CitedPath parsed = CitedPath::parse(cited);
    if (parsed.path.isEmpty())
        return {};
    QStringList guesses;
    if (!m_report->folder.isEmpty())
        guesses << QDir::cleanPath(m_report->folder + u'/' + cited)
                << QDir::cleanPath(m_report->folder + u'/' + parsed.path);
    if (m_report->rebase && !parsed.isSystem && parsed.path.startsWith(m_report->rebase->first))
        guesses << m_report->rebase->second + parsed.path.sliced(m_report->rebase->first.size());
    guesses << cited;
    if (!parsed.isSystem)
        guesses << parsed.path;
    for (const QString &guess : std::as_const(guesses)) {
        if (const auto file = exact(guess))
            return {.files = {*file}};
    }

    const QStringList files = fits(parsed);
    if (files.isEmpty()) {
        const QString name = folded(nameOf(parsed.path));
        const QStringList namesakes = indexFor(name).byEnding.value(name);
        return {.namesakes = namesakes.size() > mostListedFiles ? QStringList() : namesakes,
                .missing = missingFile(parsed)};
    }
    // Many cited paths may end in one common name. Its first file and the count identify such a list.
    PathMeaning &meaning = m_report->shortlists[{files.front(), files.size()}];
    if (meaning.files.isEmpty())
        meaning = shortlist(files);
    return meaning;
}

bool PathResolver::isUnderKnownRoot(const CitedPath &cited) const
{
    return m_report->rebase && !m_report->rebase->first.isEmpty() && cited.path.startsWith(m_report->rebase->first);
}

PathMeaning PathResolver::shortlist(QStringList files) const
{
    for (QString &file : files)
        file = exact(file).value_or(file);
    files.removeDuplicates();
    const auto isOutsideFolder = [start = QString(m_report->folder + u'/')](const QString &file) {
        return !file.startsWith(start);
    };
    if (!std::ranges::all_of(files, isOutsideFolder))
        files.removeIf(isOutsideFolder);
    const auto unchanged = std::partition(
        files.begin(), files.end(), [&](const QString &file) { return m_files.trees().change.find(file) != nullptr; });
    std::sort(files.begin(), unchanged);
    std::sort(unchanged, files.end());
    const qsizetype changed = unchanged - files.begin();
    return {.files = files.mid(0, mostListedFiles), .changed = changed, .isCut = files.size() > mostListedFiles};
}

/// The files that share the longest ending with the path, if the rest can be put down to where a tool ran.
QStringList PathResolver::fits(const CitedPath &cited)
{
    if (cited.isSystem)
        return {};
    const QString path = folded(cited.path);
    const bool startsInRepository = indexFor(path).folders.contains(path.section(u'/', 0, 0));
    const bool hasDiffPrefix = path.startsWith(u"a/") || path.startsWith(u"b/");
    for (const QString &ending : endingsOf(path)) {
        QStringList files = index().byEnding.value(ending);
        if (files.isEmpty())
            continue;
        if (ending.size() < path.size()) {
            if (isUnderKnownRoot(cited) && !ending.contains(u'/'))
                break;
            QStringList whole = index().byPath.value(ending);
            const bool isForeignStart = cited.isRooted || hasDiffPrefix || !startsInRepository;
            if (!whole.isEmpty() && (isForeignStart || ending.contains(u'/')))
                return whole;
            if (!cited.isRooted && !(isForeignStart && ending.contains(u'/')))
                continue;
        }
        return files.size() > mostListedFiles ? files : preferSameCase(files, cited.path.right(ending.size()));
    }
    return {};
}

QString PathResolver::missingFile(const CitedPath &cited)
{
    static const QRegularExpression noFileName(uR"([*?<>|{}:,]|\(\)|^[^/]*\s[^/]*$)"_s);
    QString path = cited.path;
    if (cited.isSystem || (cited.isRooted && !isUnderKnownRoot(cited)))
        return {};
    if (isUnderKnownRoot(cited))
        path = m_report->rebase->second + path.sliced(m_report->rebase->first.size());
    const QString suffix = suffixOf(path);
    if (!(isKnownSuffix(suffix) || index().suffixes.contains(suffix)) || path.contains(noFileName))
        return {};
    const auto &isIgnored = m_files.trees().isIgnored;
    const bool isInTrackedFolder = index().folders.contains(folded(path.section(u'/', 0, -2)));
    if (index().folders.contains(folded(path)) || isInsideEntry(path) || (isIgnored && isIgnored(path))
        || looksGenerated(isInTrackedFolder ? path.section(u'/', -1) : path))
        return {};
    return path;
}

/// Whether the path leads into a submodule or through a symlink, whose files the snapshot does not hold.
bool PathResolver::isInsideEntry(const QString &path) const
{
    for (qsizetype slash = 0; (slash = path.indexOf(u'/', slash + 1)) > 0;) {
        if (m_files.trees().head.contains(path.first(slash)))
            return true;
    }
    return false;
}

PathResolver::Index &PathResolver::index()
{
    if (m_index)
        return *m_index;
    Index &index = m_index.emplace();
    const SnapshotTrees &trees = m_files.trees();
    index.paths = trees.head.paths();
    for (const ChangedFile &file : trees.change.files) {
        const bool hasLeft = file.status == FileStatus::Deleted || file.status == FileStatus::Renamed;
        if (const QString path = m_files.basePath(file.path);
            hasLeft && !std::ranges::binary_search(trees.head.paths(), path))
            index.paths.append(path);
    }
    index.byName.reserve(index.paths.size());
    QStringView lastFolder;
    for (const QString &path : std::as_const(index.paths)) {
        const QString name = nameOf(path);
        index.byName.emplace_back(qHash(folded(name)), std::ssize(index.byName));
        index.suffixes.insert(suffixOf(name));
        const QStringView folder = QStringView(path).chopped(name.size());
        if (std::exchange(lastFolder, folder) == folder)
            continue;
        const QString key = folded(folder.toString());
        for (qsizetype slash = -1; (slash = key.indexOf(u'/', slash + 1)) >= 0;)
            index.folders.insert(key.first(slash));
    }
    std::ranges::sort(index.byName);
    index.suffixes.remove({});
    return index;
}

const PathResolver::Index &PathResolver::indexFor(const QString &path)
{
    Index &known = index();
    const size_t name = qHash(nameOf(path));
    if (known.askedNames.contains(name))
        return known;
    known.askedNames.insert(name);
    for (const auto &[hash, place] :
         std::ranges::equal_range(known.byName, name, {}, &std::pair<size_t, qsizetype>::first)) {
        const QString &file = known.paths.at(place);
        const QString key = folded(file);
        known.byPath[key].append(file);
        for (const QString &ending : endingsOf(key))
            known.byEnding[ending].append(file);
    }
    return known;
}

} // namespace gavel::evidence
