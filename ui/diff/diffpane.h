// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffview.h"

#include <QStackedWidget>
#include <QTimer>

class QBoxLayout;

namespace gavel {

class ScrollPane;

/// A DiffView that fetches its own text, and says so when that is slow or fails.
class DiffPane : public QStackedWidget {
    Q_OBJECT

public:
    DiffPane(CodeStore &store, bool withHeaders);

    /// Calls `then` once the files are on screen. The latest request wins, and one with an empty path shows no code.
    void showFiles(const CodeRequest &request, const std::function<void()> &then = {});
    void showMessage(QBoxLayout *message);

    [[nodiscard]] DiffView *view() const { return m_view; }

private:
    void finishLoading(const QString &key, const Result<QList<DiffFile>> &files);

    CodeStore &m_store;
    DiffView *m_view;
    ScrollPane *m_message;
    QTimer m_slow;
    QString m_wantedKey;
    bool m_loading = false;
    std::function<void()> m_then;
};

} // namespace gavel
