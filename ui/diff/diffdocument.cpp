// SPDX-License-Identifier: MIT
#include "ui/diff/diffdocument.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype cachedDiffLines = 1'000'000;
/// So that the files in view can never push each other out of the cache.
constexpr qsizetype dearestFile = cachedDiffLines / 40;
constexpr int markSlices = 1024;
/// Rows wait this long for the facts of their files, so that those of a small change never jump.
constexpr int patienceMilliseconds = 200;
/// The facts of more files than this would not come in time.
constexpr qsizetype mostFilesToWaitFor = 200;
/// More files than this are not laid out on the GUI thread.
constexpr qsizetype mostFilesAtOnce = 8;

} // namespace

DiffDocument::DiffDocument() : m_texts(cachedDiffLines)
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &DiffDocument::layOutAll);
}

DiffDocument::~DiffDocument()
{
    m_change.cancel();
}

template <class Work, class Done>
void DiffDocument::start(bool &running, const Work &work, const Done &done)
{
    running = true;
    m_errands.start([work](const Job &) { return work(); }, this,
                    [&running, done, change = m_change](const auto &outcome) {
                        if (change.isCancelled())
                            return;
                        running = false;
                        done(outcome);
                    });
}

template <class Value>
void DiffDocument::dispose(Value value)
{
    const auto release = [held = std::make_shared<Value>(std::move(value))](const Job &) {
        *held = {};
        return true;
    };
    m_errands.start(release, this, [](bool) {});
}

void DiffDocument::show(const CodeRequest &request)
{
    if (request.afterTree == m_request.afterTree && request.beforeTree == m_request.beforeTree
        && request.location.workTree == m_request.location.workTree && request.files.size() == m_request.files.size())
        return;
    clear();
    m_request = request;
    m_input.files = request.files;
    m_patience.start(request.files.size() <= mostFilesToWaitFor ? patienceMilliseconds : 0);
    survey(request.files);
    fetchHunksBeyondWhitespace();
}

void DiffDocument::clear()
{
    std::exchange(m_change, {}).cancel();
    m_running = {};
    m_patience.stop();
    m_request = {};
    m_input = {.labels = m_input.labels,
               .reviewed = m_input.reviewed,
               .openPath = m_input.openPath,
               .openCard = m_input.openCard,
               .heights = m_input.heights,
               .split = m_input.split,
               .ignoresWhitespace = m_input.ignoresWhitespace};
    m_wanted.clear();
    m_touched.clear();
    m_marks.clear();
    m_laidOut = false;
    adopt({});
    m_texts.clear();
    emit cleared();
}

void DiffDocument::retry()
{
    show(std::exchange(m_request, {}));
}

void DiffDocument::setHeights(const RowHeights &heights)
{
    m_input.heights = heights;
    layOutAll();
}

void DiffDocument::setStyle(bool split, bool ignoresWhitespace)
{
    if (split == m_input.split && ignoresWhitespace == m_input.ignoresWhitespace)
        return;
    m_input.split = split;
    m_input.ignoresWhitespace = ignoresWhitespace;
    fetchHunksBeyondWhitespace();
    layOutAll();
}

void DiffDocument::setWrapColumns(WrapColumns columns)
{
    if (std::exchange(m_wrapColumns, columns) == columns || columns.whole > 0)
        return;
    m_input.wrappings.clear();
    layOutAll();
}

void DiffDocument::setLabels(const DiffLabels &labels)
{
    m_input.labels = labels;
    layOutAll();
}

void DiffDocument::setCards(const CardSource &source)
{
    dispose(std::exchange(m_cards, source));
    layOutAll();
}

void DiffDocument::setOpenCard(const QString &path, const std::optional<CardSpot> &card)
{
    QStringList paths;
    if (const int before = m_layout.fileIndex(m_input.openPath); before >= 0 && m_layout.file(before).hasGuest)
        paths.append(m_input.openPath);
    m_input.openPath = path;
    m_input.openCard = card;
    const int index = m_layout.fileIndex(path);
    if (card && index < 0)
        layOutAll();
    else if (card && m_layout.file(index).cardIndex(card->key) < 0)
        paths.append(path);
    layOutFiles(paths);
}

void DiffDocument::setReviewed(const QSet<QString> &paths, const QStringList &refolded)
{
    for (const QString &path : refolded)
        m_input.choices[path].folded.reset();
    const QSet<QString> before = std::exchange(m_input.reviewed, paths);
    const QStringList different = ((before - paths) + (paths - before)).values();
    if (different.size() > mostFilesAtOnce)
        layOutAll();
    else
        layOutFiles(different);
}

void DiffDocument::include(const QString &path)
{
    m_input.otherPaths.insert(path);
    if (m_layout.fileIndex(path) < 0)
        layOutAll();
}

void DiffDocument::choose(const QString &path, const std::function<void(FileChoices &)> &edit)
{
    edit(m_input.choices[path]);
    layOutFiles({path});
}

void DiffDocument::keepUnfolded(const QString &path)
{
    if (std::exchange(m_input.choices[path].folded, false) == false)
        return;
    m_touched.insert(path);
    if (const int index = m_layout.fileIndex(path); index >= 0 && m_layout.file(index).folding != Folding::None)
        layOutFiles({path});
}

bool DiffDocument::isBusy() const
{
    return m_running.survey || m_running.whitespace || m_running.layout || m_running.marks || m_running.text;
}

void DiffDocument::survey(const QList<ChangedFile> &files)
{
    const auto work = [request = m_request, files, known = m_input.facts,
                       change = m_change]() -> Result<QHash<QString, FileFacts>> {
        GAVEL_LET(const QList<FileFacts> facts,
                  surveyFiles(request.location, request.beforeTree, request.afterTree, files, change));
        QHash<QString, FileFacts> all = known;
        for (qsizetype index = 0; index < files.size(); ++index)
            all.insert(files[index].path, facts[index]);
        return all;
    };
    start(m_running.survey, work, [this](const Result<QHash<QString, FileFacts>> &facts) {
        m_patience.stop();
        if (!facts) {
            giveUp(facts.error());
            return;
        }
        m_input.facts = *facts;
        layOutAll();
    });
}

void DiffDocument::fetchHunksBeyondWhitespace()
{
    if (!m_input.ignoresWhitespace || m_running.whitespace || m_request.files.isEmpty()
        || !m_input.hunksBeyondWhitespace.isEmpty())
        return;
    const auto work = [request = m_request]() -> Result<QHash<QString, QList<Hunk>>> {
        GAVEL_LET(const QList<QList<Hunk>> hunks,
                  hunksBeyondWhitespace(request.location, request.beforeTree, request.afterTree, request.files));
        QHash<QString, QList<Hunk>> byPath;
        for (qsizetype index = 0; index < hunks.size(); ++index)
            byPath.insert(request.files[index].path, hunks[index]);
        return byPath;
    };
    start(m_running.whitespace, work, [this](const Result<QHash<QString, QList<Hunk>>> &hunks) {
        if (!hunks) {
            giveUp(hunks.error());
            return;
        }
        m_input.hunksBeyondWhitespace = *hunks;
        layOutAll();
    });
}

void DiffDocument::layOutAll()
{
    if (m_request.afterTree.isNull() || m_patience.isActive() || m_running.failed)
        return;
    m_running.layoutIsStale = m_running.layout;
    if (m_running.layout)
        return;
    m_touched.clear();
    const auto work = [input = m_input, cards = m_cards] { return DiffLayout(input, cards ? cards() : CardsByPath()); };
    start(m_running.layout, work, [this](DiffLayout layout) {
        const int open = m_input.openCard ? layout.fileIndex(m_input.openPath) : -1;
        if (open >= 0 && layout.file(open).cardIndex(m_input.openCard->key) < 0)
            m_touched.insert(m_input.openPath);
        for (const QString &path : std::exchange(m_touched, {})) {
            if (const int index = layout.fileIndex(path); index >= 0)
                layout.update(index, m_input);
        }
        m_laidOut = true;
        adopt(std::move(layout));
        findMarks();
        if (m_running.layoutIsStale || (m_input.openCard && m_layout.fileIndex(m_input.openPath) < 0))
            layOutAll();
        else if (!m_running.survey && !m_layout.unsurveyed().isEmpty())
            survey(m_layout.unsurveyed());
    });
}

void DiffDocument::layOutFiles(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    emit aboutToChange();
    for (const QString &path : paths) {
        m_touched.insert(path);
        if (const int index = m_layout.fileIndex(path); index >= 0)
            m_layout.update(index, m_input);
    }
    emit changed();
    findMarks();
}

void DiffDocument::adopt(DiffLayout layout)
{
    emit aboutToChange();
    dispose(std::exchange(m_layout, std::move(layout)));
    emit changed();
}

void DiffDocument::findMarks()
{
    m_running.marksAreStale = m_running.marks;
    if (m_running.marks || !m_cards)
        return;
    start(
        m_running.marks, [layout = m_layout] { return layout.worstBySlice(markSlices); },
        [this](const QList<std::optional<Severity>> &marks) {
            m_marks = marks;
            emit marksChanged();
            if (m_running.marksAreStale)
                findMarks();
        });
}

const SourcePair *DiffDocument::text(int file) const
{
    return m_texts.object(m_layout.file(file).path());
}

QString DiffDocument::line(int file, Side side, int line) const
{
    const SourcePair *pair = text(file);
    return pair ? (side == Side::Old ? pair->before : pair->after).lines.value(line - 1) : QString();
}

void DiffDocument::want(QList<int> files)
{
    for (const QString &path : std::as_const(m_expected)) {
        if (const int index = m_layout.fileIndex(path); index >= 0)
            files.append(index);
    }
    m_wanted.clear();
    for (const int index : std::as_const(files)) {
        const FileLayout &file = m_layout.file(index);
        if (file.hasText() && !text(index) && std::ranges::count(m_wanted, file.path(), &ChangedFile::path) == 0)
            m_wanted.append(file.entry.change);
    }
    readWanted();
    wrap(files);
}

void DiffDocument::wrap(const QList<int> &files)
{
    QStringList paths;
    for (const int index : files) {
        const FileLayout &file = m_layout.file(index);
        const SourcePair *pair = file.hasText() ? text(index) : nullptr;
        if (pair && file.entry.wrapping.columns != m_wrapColumns && !paths.contains(file.path())) {
            m_input.wrappings.insert(file.path(), {m_wrapColumns, pair->before.lines, pair->after.lines});
            paths.append(file.path());
        }
    }
    layOutFiles(paths);
}

void DiffDocument::readWanted()
{
    m_wanted.removeIf([this](const ChangedFile &file) { return m_texts.contains(file.path); });
    if (m_running.text || m_running.failed || m_wanted.isEmpty())
        return;
    const QList<ChangedFile> files = std::exchange(m_wanted, {});
    const auto work = [request = m_request, files] {
        return readSources(request.location, request.beforeTree, request.afterTree, files);
    };
    start(m_running.text, work, [this, files](const Result<QList<SourcePair>> &texts) {
        if (!texts) {
            giveUp(texts.error());
            return;
        }
        for (qsizetype index = 0; index < files.size(); ++index) {
            const SourcePair &pair = texts->at(index);
            const qsizetype lines = pair.before.lines.size() + pair.after.lines.size() + 1;
            m_texts.insert(files[index].path, new SourcePair(pair), std::min(lines, dearestFile));
        }
        // The text that the cache has let go is not to live on here.
        if (m_input.wrappings.size() > m_texts.size())
            m_input.wrappings.removeIf([this](const auto &known) { return !m_texts.contains(known.key()); });
        emit textArrived();
        readWanted();
    });
}

void DiffDocument::giveUp(const Error &error)
{
    std::exchange(m_change, {}).cancel();
    m_running = {.failed = true};
    emit failed(error);
}

} // namespace gavel
