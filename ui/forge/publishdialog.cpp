// SPDX-License-Identifier: MIT
#include "ui/forge/publishdialog.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/forge/pullrequestdialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/itemlist.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>

namespace gavel {

namespace {

/// On a Workspace of its own, so that closing the dialog cancels this alone.
Result<Publication> previewOf(const QString &folder, const QString &review, const PublishOptions &options,
                              const Job &job)
{
    GAVEL_LET(const auto workspace, ownWorkspace(folder, review));
    return previewPublication(*workspace, options, job);
}

} // namespace

PublishDialog::PublishDialog(Workbench &bench, QWidget *parent)
    : ActDialog(bench.session, parent, Tr::tr("Publish to the pull request"), Tr::tr("Publish"), 920), m_bench(bench),
      m_reference(lineInput(Tr::tr("Pull request"), Tr::tr("Its address or number, then Enter"))),
      m_review(tickBox(Tr::tr("Review with findings"), true)), m_onLines(tickBox(Tr::tr("Comments on lines"), true)),
      m_replies(tickBox(Tr::tr("Rulings"), true)), m_status(tickBox(Tr::tr("Commit status"), true)),
      m_least(choiceInput(Tr::tr("Findings to post"))), m_destination(paragraph({})),
      m_notes(paragraph({}, Face::Small, Tone::Warning)), m_model(new PlainItemModel(this)),
      m_list(new ItemList(m_model, Tr::tr("Posts"))), m_text(outputBox(Tr::tr("Text of the post"), {})),
      m_view(new StateView(panes({{m_list, 320}, {m_text, 560}})))
{
    constexpr int previewHeight = 300;
    m_text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setMaximumHeight(QWIDGETSIZE_MAX);
    m_text->document()->setDocumentMargin(10);
    m_list->parentWidget()->setFocusProxy(m_list);
    m_view->setFixedHeight(previewHeight);
    setBody(column({m_reference, choices(), new Card(padded(column({m_view}), 1, 1)), m_destination, m_notes}, 10));
    buttons()->insertWidget(0, forgeSettingsButton(bench, this));

    connect(m_list, &ItemList::currentKeyChanged, this, &PublishDialog::showChosenPost);
    connect(m_reference, &QLineEdit::textEdited, this, &PublishDialog::load);
    connect(m_reference, &QLineEdit::returnPressed, this, [this] {
        m_reference->setModified(false);
        load();
    });
    onSubmit([this] { submit(); });
    if (bench.review().pullRequest.url.isEmpty()) {
        m_reference->setFocus();
    } else {
        m_reference->hide();
        m_list->setFocus();
    }
    load();
}

QLayout *PublishDialog::choices()
{
    m_least->addItems(
        {Tr::tr("All severities"), Tr::tr("Minor and worse"), Tr::tr("Major and worse"), Tr::tr("Critical only")});
    m_least->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_least->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(m_least, &QComboBox::currentIndexChanged, this, &PublishDialog::load);
    for (QCheckBox *box : {m_review, m_onLines, m_replies, m_status})
        connect(box, &QCheckBox::toggled, this, &PublishDialog::load);
    connect(m_review, &QCheckBox::toggled, m_onLines, &QWidget::setEnabled);
    connect(m_review, &QCheckBox::toggled, m_least, &QWidget::setEnabled);
    return row({m_review, m_onLines, m_replies, m_status, spring(), m_least}, 14);
}

PublishOptions PublishDialog::options() const
{
    return {m_reference->text().trimmed(), m_review->isChecked(), m_onLines->isChecked(),
            m_replies->isChecked(),        m_status->isChecked(), static_cast<Severity>(m_least->currentIndex())};
}

void PublishDialog::forgetPreview()
{
    delete m_request;
    m_preview.reset();
    setSubmittable(false);
    m_destination->hide();
    m_notes->hide();
}

void PublishDialog::load()
{
    forgetPreview();
    if (m_bench.review().pullRequest.url.isEmpty() && (options().pullRequest.isEmpty() || m_reference->isModified())) {
        return m_view->showEmpty(Tr::tr("Which pull request is this review about?"),
                                 Tr::tr("Give its address or number, and Gavel shows what it would post there."));
    }
    m_request = new QObject(this);
    m_view->showLoading(Tr::tr("Reading the pull request…"));
    m_bench.errands.startShown(
        Tr::tr("Reading the pull request…"),
        [folder = m_session.location().workTree, name = m_session.selectedName(), options = options()](const Job &job) {
            return previewOf(folder, name, options, job);
        },
        m_request.data(), [this](const Result<Publication> &preview) { present(preview); });
}

void PublishDialog::present(const Result<Publication> &preview)
{
    if (!preview)
        return m_view->showFailed(preview.error(), [this] { load(); });
    m_notes->setPlainText(preview->notes.join(u' '));
    m_notes->setVisible(!preview->notes.isEmpty());
    if (preview->posts.isEmpty())
        return m_view->showDone(Tr::tr("There is nothing new to post"), preview->address.url());

    m_preview = *preview;
    m_posts = previewsOf(*preview);
    QList<ListItem> items;
    for (const PostPreview &post : std::as_const(m_posts))
        items.append({.key = QString::number(items.size()), .title = post.subject, .subtitle = post.where});
    m_model->setItems(items);
    m_view->showContent();
    m_list->selectKey(items.first().key);
    showChosenPost();
    const QStringList sentences{Tr::tr("This goes to %1, as %2.").arg(preview->address.url(), preview->account)};
    m_destination->setPlainText((sentences + contentsOf(*preview)).join(u' '));
    m_destination->show();
    setSubmittable(true);
}

void PublishDialog::showChosenPost()
{
    m_text->setPlainText(visibleText(m_posts.value(m_list->currentKey().toInt()).text));
}

void PublishDialog::submit()
{
    if (!m_preview)
        return;
    const Publication preview = *m_preview;
    run(
        Tr::tr("Publishing…"),
        [preview](Workspace &workspace, const Job &job) {
            return publish(workspace, preview, job).map([&] { return preview.address.url(); });
        },
        [&bench = m_bench](const QString &url) { emit bench.noticed(Tr::tr("Published to %1.").arg(url)); });
    // If the dialog is still open after that, some of the preview may have arrived, or it is out of date.
    m_session.catchUp(this, [this] {
        if (isVisible())
            load();
    });
}

} // namespace gavel
