// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"

#include <QLineEdit>

#include <functional>

class QCompleter;
class QStringListModel;

namespace gavel {

/// The field for a filter, which offers keys and values as they are typed. Tab takes the first, and Down shows them.
class FilterBox : public QLineEdit {
    Q_OBJECT

public:
    /// `complete` gets the text before the cursor.
    explicit FilterBox(std::function<FilterCompletion(const QString &)> complete);

signals:
    /// The user has finished here, by Enter or Esc.
    void left();

protected:
    bool event(QEvent *event) override;

private:
    bool takeKey(int key);
    void offer(bool asked);
    void take(const QString &choice);

    std::function<FilterCompletion(const QString &)> m_complete;
    QStringListModel *m_choices;
    QCompleter *m_completer;
    int m_start = 0;
};

} // namespace gavel
