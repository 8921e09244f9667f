// SPDX-License-Identifier: MIT
#include "ui/session/actdialog.h"

#include "model/tr.h"
#include "ui/session/drafts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QKeyEvent>

namespace gavel {

ActDialog::ActDialog(Session &session, QWidget *parent, const QString &title, const QString &verb, int width)
    : Sheet(parent, title, width), m_session(session), m_error(new Banner),
      m_progress(new Label({}, Face::Small, Tone::Muted)), m_submit(new Button(verb, ButtonKind::Primary))
{
    addFooter(m_error);
    m_submit->setDetail(submitKeyText());
    buttons()->insertWidget(0, m_progress);
    append(buttons(), {new Button(Tr::tr("Cancel"), ButtonKind::Plain, [this] { abandon(); }), m_submit});
    onSubmitKey(this, [this] { m_submit->click(); });
    m_slow.setSingleShot(true);
    m_slow.setInterval(100);
    connect(&m_slow, &QTimer::timeout, this, [this] { m_progress->setPlainText(m_step); });
    connect(&session, &Session::progressed, this, [this](const QString &step) {
        m_step = step;
        if (m_running && !m_slow.isActive())
            m_progress->setPlainText(step);
    });
}

void ActDialog::onSubmit(const std::function<void()> &submit)
{
    connect(m_submit, &Button::clicked, this, submit);
}

void ActDialog::submitOnEnter()
{
    m_submit->setDefault(true);
    m_submit->setDetail({});
}

void ActDialog::setSubmittable(bool submittable)
{
    m_submittable = submittable;
    m_submit->setEnabled(m_submittable && !m_running);
}

void ActDialog::showError(const Error &error)
{
    m_error->showError(error);
}

void ActDialog::clearError()
{
    m_error->hide();
}

void ActDialog::keepDraft(QPlainTextEdit *field, const QString &key)
{
    keepDraft(new Draft(m_session, field, key));
}

void ActDialog::keepDraft(Draft *draft)
{
    connect(this, &QDialog::accepted, draft, qOverload<>(&Draft::discard));
    connect(this, &ActDialog::abandoned, draft, qOverload<>(&Draft::discard));
}

void ActDialog::reject()
{
    if (m_running)
        m_session.cancel();
    else
        Sheet::reject();
}

void ActDialog::keyPressEvent(QKeyEvent *event)
{
    const auto isTypedIn = [](const TextBox *box) { return box->document()->isModified() && !box->text().isEmpty(); };
    if (event->key() == Qt::Key_Escape && !m_running && std::ranges::any_of(findChildren<TextBox *>(), isTypedIn)
        && !std::exchange(m_warned, true))
        m_progress->setPlainText(Tr::tr("Esc again discards your text."));
    else if (event->matches(QKeySequence::Cancel))
        abandon();
    else
        Sheet::keyPressEvent(event);
}

void ActDialog::abandon()
{
    if (!m_running)
        emit abandoned();
    reject();
}

void ActDialog::setRunning(bool running)
{
    m_running = running;
    m_progress->setPlainText({});
    running ? m_slow.start() : m_slow.stop();
    clearError();
    setSubmittable(m_submittable);
}

void askReason(Session &session, QWidget *parent, const ReasonPrompt &prompt,
               const std::function<Result<Review>(Workspace &, const QString &reason)> &act)
{
    auto *dialog = new ActDialog(session, parent, prompt.title, prompt.verb);
    auto *reason = new TextBox(Tr::tr("Reason"), prompt.required ? Tr::tr("Why? This goes on the record.")
                                                                 : Tr::tr("A reason for the record, if you like."));
    dialog->setBody(column({paragraph(prompt.explanation, Face::Body, Tone::Muted), reason}, 12));
    dialog->keepDraft(reason, prompt.title + u'\n' + prompt.explanation);
    dialog->setSubmittable(!prompt.required || !reason->text().isEmpty());
    QObject::connect(reason, &TextBox::textChanged, dialog,
                     [=] { dialog->setSubmittable(!prompt.required || !reason->text().isEmpty()); });
    dialog->onSubmit([=] {
        dialog->run(Tr::tr("Recording…"),
                    [act, text = reason->text()](Workspace &workspace, const Job &) { return act(workspace, text); });
    });
    reason->setFocus();
    dialog->open();
}

} // namespace gavel
