// SPDX-License-Identifier: MIT
#include "ui/session/drafts.h"

#include "model/id.h"
#include "ui/session/remembered.h"
#include "ui/session/session.h"

#include <QDate>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

constexpr int daysKept = 31;

/// A draft is stored as the day on which it was typed, and its text.
QStringList storedDraft(const QString &place)
{
    return place.isEmpty() ? QStringList() : memory::read(place).toStringList();
}

} // namespace

Draft::Draft(const Session &session, QObject *field, std::function<void(const QString &)> fill)
    : QObject(field), m_session(session), m_fill(std::move(fill))
{
    m_unsaved.setSingleShot(true);
    m_unsaved.setInterval(500);
    connect(&m_unsaved, &QTimer::timeout, this, &Draft::save);
}

Draft::Draft(const Session &session, QPlainTextEdit *field, const QString &key)
    : Draft(session, static_cast<QObject *>(field), [field](const QString &text) {
          field->setPlainText(text);
          field->moveCursor(QTextCursor::End);
          field->document()->setModified(!text.isEmpty());
      })
{
    restore(key, false);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field] { typed(field->toPlainText()); });
}

Draft::Draft(const Session &session, QLineEdit *field, const QString &key)
    : Draft(session, static_cast<QObject *>(field), [field](const QString &text) { field->setText(text); })
{
    restore(key, false);
    connect(field, &QLineEdit::textChanged, this, &Draft::typed);
}

Draft::~Draft()
{
    if (m_unsaved.isActive())
        save();
}

void Draft::setKey(const QString &key)
{
    if (placeOf(key) == m_place)
        return;
    if (m_unsaved.isActive())
        save();
    restore(key, true);
}

void Draft::discard()
{
    m_text.clear();
    save();
}

void Draft::discard(const QString &key)
{
    if (const QString place = placeOf(key); place == m_place)
        discard();
    else if (!place.isEmpty())
        memory::write(place, {});
}

void Draft::typed(const QString &text)
{
    if (std::exchange(m_text, text) != text)
        m_unsaved.start();
}

void Draft::restore(const QString &key, bool replace)
{
    m_place = placeOf(key);
    const QString kept = storedDraft(m_place).value(1);
    if (replace || !kept.isEmpty())
        m_fill(kept);
    m_text = kept;
    m_unsaved.stop();
}

void Draft::save()
{
    m_unsaved.stop();
    if (m_place.isEmpty())
        return;
    const QStringList draft{QDate::currentDate().toString(Qt::ISODate), m_text};
    memory::write(m_place, m_text.trimmed().isEmpty() ? QVariant() : QVariant(draft));
}

QString Draft::placeOf(const QString &key) const
{
    if (key.isEmpty())
        return {};
    return u"drafts/"_s + shortHashOfParts({m_session.location().workTree, m_session.selectedName(), key});
}

void dropStaleDrafts()
{
    const QDate oldest = QDate::currentDate().addDays(-daysKept);
    for (const QString &name : memory::keysIn(u"drafts"_s)) {
        const QString place = u"drafts/"_s + name;
        if (QDate::fromString(storedDraft(place).value(0), Qt::ISODate) < oldest)
            memory::write(place, {});
    }
}

} // namespace gavel
