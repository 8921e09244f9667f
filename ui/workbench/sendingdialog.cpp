// SPDX-License-Identifier: MIT
#include "ui/workbench/sendingdialog.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/painting.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/providers/providers.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace gavel {
namespace {

QBoxLayout *disclosureView(const Disclosure &disclosure, QWidget *owner)
{
    QBoxLayout *view = column({}, 4);
    QStringList destinations;
    QList<RequestText> requests;
    for (const DisclosedCall &call : disclosure.calls) {
        destinations.append(call.destination);
        requests.append({dotted({call.title, Tr::tr("to %1").arg(call.destination)}), call.text});
    }
    destinations.removeDuplicates();
    if (!requests.isEmpty())
        append(view, {paragraph(Tr::tr("%n call(s) to %1", nullptr, requests.size()).arg(destinations.join(u", "_s)),
                                Face::Strong),
                      note(label(disclosure.estimate)),
                      row({new Button(Tr::tr("Read the requests…"), ButtonKind::Link,
                                      [requests, owner] { showRequests(requests, owner); }),
                           spring()})});
    if (!requests.isEmpty() && !disclosure.untracked.isEmpty()) {
        Label *heading = caption(Tr::tr("%n untracked file(s)", nullptr, disclosure.untracked.size()));
        heading->setTone(Tone::Warning);
        append(view, {heading, paragraph(disclosure.untracked.join(u'\n'), Face::SmallCode)});
    }
    if (requests.isEmpty())
        append(view, {paragraph(Tr::tr("Nothing is sent."), Face::Strong)});
    for (const QString &sentence : disclosure.notes)
        append(view, {note(sentence)});
    return view;
}

} // namespace

void showRequests(const QList<RequestText> &requests, QWidget *owner)
{
    auto *sheet = new Sheet(owner, Tr::tr("The requests, word for word"), 960);
    QComboBox *which = choiceInput(Tr::tr("Request"));
    for (const RequestText &request : requests)
        which->addItem(visibleText(request.title));
    QPlainTextEdit *text = outputBox(Tr::tr("Request text"), requests.value(0).text);
    text->setFixedHeight(sheet->roomForBody() - 3 * controlHeight());
    QObject::connect(which, &QComboBox::currentIndexChanged, text,
                     [text, requests](int index) { text->setPlainText(visibleText(requests.value(index).text)); });
    sheet->setBody(column({which, text}));
    sheet->openWithCloseButton();
}

SendingDialog::SendingDialog(Workbench &bench, QWidget *parent, const SendingPrompt &prompt, Plan plan,
                             const Send &send)
    : ActDialog(bench.session, parent, prompt.title, prompt.verb), m_bench(bench), m_prompt(prompt),
      m_plan(std::move(plan)), m_provider(choiceInput(label(prompt.duty))), m_fields(column({})),
      m_disclosure(column({}))
{
    auto *form = new Form;
    form->add(m_provider);
    setBody(column({paragraph(prompt.explanation), form, m_fields, m_disclosure}, 12));
    setSubmittable(false);
    onSubmit([this, send] {
        const std::optional<ModelChoice> chosen = choice();
        accept();
        send(chosen);
    });
    bench.errands.inTurn(&loadProviders, this, [this](const Result<ProviderBook> &book) {
        if (book)
            offer(*book);
        else
            showError(book.error());
    });
}

void SendingDialog::addField(QWidget *field)
{
    m_fields->addWidget(field);
}

void SendingDialog::setPlan(Plan plan)
{
    m_plan = std::move(plan);
    replan();
}

void SendingDialog::offer(const ProviderBook &book)
{
    const bool needsModel = m_prompt.withoutModel.isEmpty();
    if (!needsModel)
        m_provider->addItem(m_prompt.withoutModel, QString());
    for (const ProviderSettings &provider : book.providers)
        m_provider->addItem(visibleText(dotted({provider.name, provider.model})), provider.name);
    const QString usual =
        book.roles.value(wireName(m_prompt.duty), needsModel ? book.roles.value(defaultRole.toString()) : QString());
    m_provider->setCurrentIndex(std::max(m_provider->findData(usual), 0));
    connect(m_provider, &QComboBox::currentIndexChanged, this, &SendingDialog::replan);
    if (book.providers.isEmpty()) {
        m_provider->setPlaceholderText(Tr::tr("No provider is set up"));
        Sheet::offer(m_bench.actions[u"review.providers"_s]);
    }
    replan();
}

std::optional<ModelChoice> SendingDialog::choice() const
{
    const QString provider = m_provider->currentData().toString();
    if (provider.isEmpty() && !m_prompt.withoutModel.isEmpty())
        return std::nullopt;
    return ModelChoice{.provider = provider};
}

void SendingDialog::replan()
{
    setSubmittable(false);
    clearError();
    m_session.ask([plan = m_plan, chosen = choice()](Workspace &workspace) { return plan(workspace, chosen); }, this,
                  [this, asked = ++m_asked](const Result<Disclosure> &disclosure) {
                      if (asked != m_asked)
                          return;
                      if (QLayoutItem *shown = m_disclosure->itemAt(0))
                          delete shown->widget();
                      if (!disclosure)
                          return showError(disclosure.error());
                      m_disclosure->addWidget(boxed(disclosureView(*disclosure, this)));
                      setSubmittable(true);
                  });
}

} // namespace gavel
