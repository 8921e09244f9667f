// SPDX-License-Identifier: MIT
#include "ui/findings/reasonbar.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/lastdayfield.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/session/drafts.h"
#include "ui/session/remembered.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "workflow/triage/listing.h"

#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>

namespace gavel {
namespace {

constexpr qsizetype mostRecent = 5;
constexpr std::array severities{Severity::Critical, Severity::Major, Severity::Minor, Severity::Info};

/// Newest first. Each kind of ruling has its own.
Remembered<QStringList> recentReasons(RulingKind kind)
{
    return Remembered<QStringList>(u"triage/reasons/"_s + wireName(kind));
}

void noteReason(const Decision &decision)
{
    if (decision.reason.isEmpty())
        return;
    QStringList recent = recentReasons(decision.kind).get();
    recent.removeAll(decision.reason);
    recent.prepend(decision.reason);
    recentReasons(decision.kind).set(recent.mid(0, mostRecent));
}

QString promptFor(const ReasonBar::Question &question)
{
    if (!question.kind)
        return Tr::tr("It goes on the record under your name, and decides nothing.");
    if (question.kind == RulingKind::Dispute)
        return Tr::tr("A note for the lead: what do you hold against it?");
    return question.needsReason ? Tr::tr("Why? This goes on the record.") : Tr::tr("Why? You may leave this empty.");
}

} // namespace

ReasonBar::ReasonBar(const Session &session)
    : Strip(padded(column({}), 14, 10), Tone::Pane, Qt::TopEdge), m_title(new Label({}, Face::Strong)),
      m_severities(new QButtonGroup(this)), m_severityRow(severityRow()), m_lastDay(new LastDayField),
      m_text(new TextBox(Tr::tr("Reason"), {}, 2)), m_draft(new Draft(session, m_text)), m_hint(note({})),
      m_submit(new Button({}, ButtonKind::Primary, [this] { submit(); })), m_recentRow(boxed(flow({}, 6)))
{
    for (int number = 0; number < mostRecent; ++number) {
        Button *button =
            m_recentButtons.emplace_back(new Button({}, ButtonKind::Plain, [this, number] { submitRecent(number); }));
        button->setDetail(keyText(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + number)));
        m_recentRow->layout()->addWidget(button);
    }
    m_hint->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_submit->setDetail(keyText(Qt::Key_Enter));
    Button *cancel =
        (new Button(Tr::tr("Cancel"), ButtonKind::Quiet, [this] { withdraw(); }))->setDetail(keyText(Qt::Key_Escape));
    append(static_cast<QBoxLayout *>(layout()),
           {m_title, m_severityRow, m_lastDay, m_text, m_recentRow, row({{m_hint, 1}, cancel, m_submit})});
    m_text->installEventFilter(this);
    hide();
}

QWidget *ReasonBar::severityRow()
{
    QLayout *choices = flow({}, 4);
    for (const Severity severity : severities) {
        auto *button = new Button(label(severity), ButtonKind::Segment);
        button->setCheckable(true);
        button->setDetail(QString::number(choices->count() + 1));
        button->installEventFilter(this);
        m_severities->addButton(button, static_cast<int>(severity));
        choices->addWidget(button);
    }
    return boxed(choices);
}

void ReasonBar::ask(const Question &question)
{
    m_question = question;
    const std::optional<RulingKind> kind = question.kind;
    m_title->setPlainText(Tr::tr("%1: %2").arg(kind ? verbFor(*kind) : Tr::tr("Comment"), question.subject));
    m_submit->setText(kind ? verbFor(*kind) : Tr::tr("Add the comment"));
    m_text->setAccessibleName(kind ? Tr::tr("Reason") : Tr::tr("Comment"));
    m_text->setAccessibleDescription(m_title->text());
    m_text->setPlaceholderText(promptFor(question));
    m_draft->setKey(question.key);
    m_hint->setTone(Tone::Muted);
    m_hint->setPlainText(kind == RulingKind::Dispute
                             ? Tr::tr("The change then needs a human until somebody rules on it.")
                             : Tr::tr("%1 starts a new line.").arg(keyText(Qt::SHIFT | Qt::Key_Enter)));
    m_severities->button(static_cast<int>(question.severity))->setChecked(true);
    m_severityRow->setVisible(kind == RulingKind::Regrade);
    m_lastDay->reset();
    m_lastDay->setVisible(kind && canEnd(*kind));
    showRecent();
    show();
    if (kind == RulingKind::Regrade)
        m_severities->checkedButton()->setFocus(Qt::ShortcutFocusReason);
    else
        m_text->setFocus();
}

void ReasonBar::showRecent()
{
    constexpr qsizetype longest = 32;
    m_recent = m_question.kind ? recentReasons(*m_question.kind).get() : QStringList();
    for (qsizetype number = 0; number < mostRecent; ++number) {
        const QString reason = m_recent.value(number).simplified();
        m_recentButtons[number]->setText(reason.size() > longest ? reason.left(longest - 1) + u'…' : reason);
        m_recentButtons[number]->setToolTip(plainTip(m_recent.value(number)));
        m_recentButtons[number]->setVisible(!reason.isEmpty());
    }
    m_recentRow->setVisible(!m_recent.isEmpty());
}

void ReasonBar::withdraw()
{
    if (isHidden())
        return;
    // Before hiding, or the focus would wander to whatever is next.
    if (isAncestorOf(window()->focusWidget()))
        emit left();
    m_draft->setKey({});
    m_question = {};
    hide();
}

void ReasonBar::submit()
{
    Decision decision{.kind = m_question.kind.value_or(RulingKind::Uphold), .reason = m_text->text()};
    if (m_question.needsReason && decision.reason.isEmpty()) {
        m_hint->setTone(Tone::Bad);
        m_hint->setPlainText(m_question.kind ? Tr::tr("Taking a critical or major finding out of play needs a reason.")
                                             : Tr::tr("The comment is empty."));
        return m_text->setFocus();
    }
    if (decision.kind == RulingKind::Regrade)
        decision.severity = static_cast<Severity>(m_severities->checkedId());
    if (canEnd(decision.kind))
        decision.until = m_lastDay->day();
    if (m_question.kind)
        noteReason(decision);
    const Question asked = m_question;
    withdraw();
    asked.answer(decision, [this, key = asked.key] { m_draft->discard(key); });
}

void ReasonBar::submitRecent(qsizetype number)
{
    m_text->setPlainText(m_recent.at(number));
    submit();
}

bool ReasonBar::recall(int direction)
{
    // Words of the user's own are never replaced.
    const qsizetype at = m_recent.indexOf(m_text->text());
    if (at < 0 && !m_text->text().isEmpty())
        return false;
    m_text->setPlainText(m_recent.value(std::min(at + direction, m_recent.size() - 1)));
    m_text->moveCursor(QTextCursor::End);
    return true;
}

bool ReasonBar::takeKey(const QObject *at, const QKeyEvent &event)
{
    const int key = event.key();
    const int digit = key - Qt::Key_1;
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    if (key == Qt::Key_Escape) {
        withdraw();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !modifiers.testFlag(Qt::ShiftModifier)) {
        if (!event.isAutoRepeat())
            submit();
    } else if (modifiers.testFlag(Qt::AltModifier) && digit >= 0 && digit < m_recent.size()) {
        submitRecent(digit);
    } else if (at != m_text && !m_severityRow->isHidden() && digit >= 0 && digit < std::ssize(severities)) {
        m_severities->button(static_cast<int>(severities.at(digit)))->setChecked(true);
        m_text->setFocus();
    } else {
        return at == m_text && (key == Qt::Key_Up || key == Qt::Key_Down) && recall(key == Qt::Key_Up ? 1 : -1);
    }
    return true;
}

bool ReasonBar::eventFilter(QObject *watched, QEvent *event)
{
    return event->type() == QEvent::KeyPress && takeKey(watched, *static_cast<QKeyEvent *>(event));
}

void ReasonBar::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(takeKey(this, *event));
}

} // namespace gavel
