// SPDX-License-Identifier: MIT
#include "ui/diff/codestore.h"

#include "ui/diff/diffcontrols.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

namespace gavel {
namespace {

constexpr qsizetype cachedCodeLines = 500'000;

Result<QList<DiffFile>> read(const CodeRequest &request)
{
    GAVEL_LET(const QList<SourcePair> texts,
              readSources(request.location, request.beforeTree, request.afterTree, request.files));
    QList<DiffFile> files;
    for (qsizetype index = 0; index < texts.size(); ++index)
        files.append({request.files[index], texts[index]});
    return files;
}

qsizetype lineCount(const QList<DiffFile> &files)
{
    qsizetype lines = 1;
    for (const DiffFile &file : files)
        lines += file.text.before.lines.size() + file.text.after.lines.size();
    return lines;
}

} // namespace

QString CodeRequest::key() const
{
    QStringList parts{beforeTree.hex, afterTree.hex};
    for (const ChangedFile &file : files)
        parts.append(file.path);
    return hashOfParts(parts);
}

CodeRequest requestFile(const RepositoryLocation &location, const Review &review, const QString &path)
{
    const ChangedFile *changed = review.change.find(path);
    return {location,
            review.snapshot.baseTree,
            review.snapshot.headTree,
            {changed ? *changed : ChangedFile{.path = path, .oldPath = path}}};
}

CodeStore::CodeStore() : m_controls(std::make_unique<DiffControls>()), m_cache(cachedCodeLines)
{
    m_thread.setMaxThreadCount(1);
}

CodeStore::~CodeStore()
{
    m_thread.clear();
    m_thread.waitForDone();
}

void CodeStore::load(const CodeRequest &request, QObject *context, const Loaded &loaded)
{
    if (const QList<DiffFile> *cached = m_cache.object(request.key())) {
        loaded(*cached);
        return;
    }
    auto *reading = new QFutureWatcher<Result<QList<DiffFile>>>(this);
    connect(reading, &QFutureWatcherBase::finished, this,
            [this, reading, loaded, key = request.key(), alive = QPointer(context)] {
                const Result<QList<DiffFile>> files = reading->result();
                reading->deleteLater();
                if (files)
                    m_cache.insert(key, new QList<DiffFile>(*files), lineCount(*files));
                if (alive)
                    loaded(files);
            });
    reading->setFuture(QtConcurrent::run(&m_thread, [request] { return read(request); }));
}

} // namespace gavel
