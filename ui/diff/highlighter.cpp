// SPDX-License-Identifier: MIT
#include "ui/diff/highlighter.h"

#include "model/tr.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype cachedColouredLines = 500'000;
constexpr qsizetype longestQueue = 24;

/// The name picks the grammar, so one blob under two names is coloured twice.
QString keyOf(const SourceText &source)
{
    return source.blob.hex + source.path.section(u'/', -1);
}

FileSpans decode(const QByteArray &reply, qsizetype lineCount)
{
    QDataStream stream(reply);
    stream.setVersion(highlightStreamVersion);
    FileSpans spans(lineCount);
    for (LineSpans &line : spans) {
        qint32 count = 0;
        stream >> count;
        for (SyntaxSpan span; count > 0 && (stream >> span).status() == QDataStream::Ok; --count)
            line.append(span);
    }
    return stream.status() == QDataStream::Ok ? spans : FileSpans();
}

} // namespace

QString Highlighter::installedHelper()
{
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(u"gavel-highlight"_s, {here + u"/../libexec/gavel"_s, here + u"/../bin"_s});
}

Highlighter::Highlighter(QString helper, int patienceMilliseconds)
    : m_helper(std::move(helper)), m_known(cachedColouredLines)
{
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(patienceMilliseconds);
    connect(&m_deadline, &QTimer::timeout, this, &Highlighter::abandonFile);
}

Highlighter::~Highlighter()
{
    for (QProcess *process : findChildren<QProcess *>()) {
        process->disconnect();
        process->kill();
        process->waitForFinished();
    }
}

std::optional<FileSpans> Highlighter::spansOf(const SourceText &source)
{
    if (source.lines.isEmpty() || source.lines.size() > cachedColouredLines / 4 || m_helper.isEmpty())
        return FileSpans();
    const QString key = keyOf(source);
    if (const FileSpans *known = m_known.object(key))
        return *known;
    if (std::ranges::none_of(m_queue, [&](const SourceText &queued) { return keyOf(queued) == key; })) {
        // The latest wish goes first, and what has long been scrolled past is dropped.
        m_queue.insert(std::min<qsizetype>(1, m_queue.size()), source);
        if (m_queue.size() > longestQueue)
            m_queue.removeLast();
        if (m_queue.size() == 1)
            sendNext();
    }
    return std::nullopt;
}

void Highlighter::sendNext()
{
    m_deadline.start();
    if (!m_process) {
        m_process = new QProcess(this);
        m_process->setStandardErrorFile(QProcess::nullDevice());
        connect(m_process, &QProcess::readyReadStandardOutput, this, &Highlighter::readReply);
        const auto lost = [this, process = m_process] {
            if (process == m_process)
                abandonFile();
        };
        // Queued, because start() can fail before it returns.
        connect(m_process, &QProcess::errorOccurred, this, lost, Qt::QueuedConnection);
        connect(m_process, &QProcess::finished, this, lost, Qt::QueuedConnection);
        m_process->start(m_helper, {});
    }
    if (!m_process->isWritable())
        return;
    QByteArray request;
    QDataStream content(&request, QIODevice::WriteOnly);
    content.setVersion(highlightStreamVersion);
    content << m_queue.constFirst().path << m_queue.constFirst().lines;
    QDataStream pipe(m_process);
    pipe.setVersion(highlightStreamVersion);
    pipe << request;
}

void Highlighter::readReply()
{
    QDataStream pipe(m_process);
    pipe.setVersion(highlightStreamVersion);
    pipe.startTransaction();
    QByteArray reply;
    pipe >> reply;
    if (pipe.commitTransaction() && !m_queue.isEmpty())
        finishFile(decode(reply, m_queue.constFirst().lines.size()));
}

void Highlighter::abandonFile()
{
    dropHelper();
    if (!m_queue.isEmpty())
        finishFile({});
}

void Highlighter::dropHelper()
{
    QProcess *process = std::exchange(m_process, nullptr);
    process->disconnect(this);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
    } else {
        connect(process, &QProcess::finished, process, &QObject::deleteLater);
        process->kill();
    }
}

void Highlighter::finishFile(const FileSpans &spans)
{
    m_deadline.stop();
    m_known.insert(keyOf(m_queue.takeFirst()), new FileSpans(spans), spans.size() + 1);
    if (!m_queue.isEmpty())
        sendNext();
    emit coloured();
}

} // namespace gavel
