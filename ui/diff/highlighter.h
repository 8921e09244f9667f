// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/highlightprotocol.h"
#include "workflow/sources.h"

#include <QCache>
#include <QObject>
#include <QTimer>

class QProcess;

namespace gavel {

using LineSpans = QList<SyntaxSpan>;
using FileSpans = QList<LineSpans>;

/// Gets syntax colour from the helper process, a file at a time. If the helper crashes, hangs or is missing, the file
/// that it was given stays plain, and the next file gets a new helper.
class Highlighter : public QObject {
    Q_OBJECT

public:
    /// gavel-highlight, in ../libexec/gavel as installed or in ../bin as built.
    [[nodiscard]] static QString installedHelper();

    explicit Highlighter(QString helper = installedHelper(), int patienceMilliseconds = 15'000);
    ~Highlighter() override;

    /// Gives the spans if they are known, and none for a file that failed. Otherwise asks, and coloured() follows.
    [[nodiscard]] std::optional<FileSpans> spansOf(const SourceText &source);

signals:
    void coloured();

private:
    void sendNext();
    void readReply();
    void abandonFile();
    void dropHelper();
    void finishFile(const FileSpans &spans);

    QString m_helper;
    QProcess *m_process = nullptr;
    QTimer m_deadline;
    QList<SourceText> m_queue; ///< the helper has the first
    QCache<QString, FileSpans> m_known;
};

} // namespace gavel
