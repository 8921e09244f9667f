// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>
#include <QTimer>

#include <functional>

class QLineEdit;
class QPlainTextEdit;

namespace gavel {

class Session;

/// Keeps what is half typed in a field, by review and key, across moving elsewhere and quitting. It is the field's
/// child. Never give it a field for a secret.
class Draft : public QObject {
public:
    /// Puts the kept text, if there is any, into the field. With an empty key nothing is kept until setKey().
    Draft(const Session &session, QPlainTextEdit *field, const QString &key = {});
    Draft(const Session &session, QLineEdit *field, const QString &key = {});
    /// For anything else that can be put into a text. Its owner calls typed().
    Draft(const Session &session, QObject *field, std::function<void(const QString &)> fill);
    ~Draft() override;

    void typed(const QString &text);
    /// For a field that serves one subject after another: keeps the text under the old key, and replaces it with the
    /// new key's, or with nothing.
    void setKey(const QString &key);
    /// The text has been recorded or thrown away. The field is left as it is.
    void discard();
    /// The same, when the field may have moved on to another subject meanwhile.
    void discard(const QString &key);

private:
    void restore(const QString &key, bool replace);
    void save();
    [[nodiscard]] QString placeOf(const QString &key) const;

    const Session &m_session;
    std::function<void(const QString &)> m_fill;
    QString m_place;
    QString m_text;
    QTimer m_unsaved;
};

/// Forgets the drafts that nobody has touched for a month.
void dropStaleDrafts();

} // namespace gavel
