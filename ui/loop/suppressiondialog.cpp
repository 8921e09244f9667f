// SPDX-License-Identifier: MIT
#include "ui/loop/suppressiondialog.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/session/drafts.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

namespace gavel {

SuppressionDialog::SuppressionDialog(Workbench &bench, QWidget *owner, const FindingState &state)
    : ActDialog(bench.session, owner, Tr::tr("Draft a suppression"), Tr::tr("Copy the policy"), 760), m_bench(bench),
      m_finding(state.finding.id), m_reach(choiceInput(Tr::tr("Suppress"))),
      m_reason(lineInput(Tr::tr("Reason"), Tr::tr("Why may it stay?"))),
      m_until(lineInput(Tr::tr("Last day"), Tr::tr("YYYY-MM-DD"))),
      m_preview(outputBox(Tr::tr("The edit to the policy"), {})), m_advice(note({})),
      m_copyPatch(new Button(Tr::tr("Copy as a patch"), ButtonKind::Plain, [this] {
          copy(QString::fromUtf8(m_draft.patch), Tr::tr("The patch is on the clipboard, for git apply."));
      }))
{
    const QString &rule = state.finding.claim.ruleId;
    const auto &place = state.finding.evidence.place();
    if (!rule.isEmpty() && place)
        m_reach->addItem(visibleText(Tr::tr("The rule %1 in %2").arg(rule, place->path)), wireName(Reach::File));
    m_reach->addItem(Tr::tr("This finding alone"), wireName(Reach::Finding));
    if (!rule.isEmpty())
        m_reach->addItem(visibleText(Tr::tr("The rule %1 everywhere").arg(rule)), wireName(Reach::Everywhere));
    m_until->setText(usualExpiry().toString(Qt::ISODate));
    m_preview->setFixedHeight(9 * lineHeight(Face::SmallCode));
    m_preview->setLineWrapMode(QPlainTextEdit::WidgetWidth);

    auto *form = new Form(80);
    for (QWidget *field : std::initializer_list<QWidget *>{m_reach, m_reason, m_until})
        form->add(field);
    setBody(column({new TitleLine(state.finding.claim.title, Face::Strong), form, m_preview, m_advice}, 10));
    buttons()->insertWidget(0, m_copyPatch);
    onSubmit([this] {
        copy(decodeText(m_draft.policy).text, Tr::tr("The new %1 is on the clipboard.").arg(policyFileName));
    });

    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    const auto edited = [this] {
        ++m_asked;
        setSubmittable(false);
        m_copyPatch->setEnabled(false);
        m_typing.start();
    };
    connect(&m_typing, &QTimer::timeout, this, &SuppressionDialog::redraft);
    connect(m_reach, &QComboBox::currentIndexChanged, this, edited);
    connect(m_reason, &QLineEdit::textChanged, this, edited);
    connect(m_until, &QLineEdit::textChanged, this, edited);
    m_reason->setFocus();
    showDraft(
        fail(Tr::tr("A suppression is an entry in the policy, which a person commits. Give a reason to see it.")));
    m_advice->setTone(Tone::Muted);
    keepDraft(new Draft(m_session, m_reason, u"suppress/"_s + m_finding.hex));
}

void SuppressionDialog::redraft()
{
    const SuppressionRequest request{.finding = m_finding,
                                     .reach = fromWireName<Reach>(m_reach->currentData().toString()),
                                     .reason = m_reason->text(),
                                     .until = m_until->text()};
    m_session.ask([request](Workspace &workspace) { return draftSuppression(workspace, request); }, this,
                  [this, asked = m_asked](const Result<SuppressionDraft> &draft) {
                      if (asked == m_asked)
                          showDraft(draft);
                  });
}

void SuppressionDialog::showDraft(const Result<SuppressionDraft> &draft)
{
    m_draft = draft.value_or(SuppressionDraft());
    m_preview->setPlainText(visibleText(
        m_draft.patch.isEmpty() ? m_draft.entry : splitLines(QString::fromUtf8(m_draft.patch)).mid(3).join(u'\n')));
    m_advice->setTone(draft ? Tone::Muted : Tone::Bad);
    m_advice->setPlainText(draft ? draft->advice : draft.error().text());
    m_copyPatch->setEnabled(!m_draft.patch.isEmpty());
    setSubmittable(draft.has_value());
}

void SuppressionDialog::copy(const QString &text, const QString &title)
{
    QApplication::clipboard()->setText(text);
    emit m_bench.reported(title, m_draft.advice);
    accept();
}

} // namespace gavel
