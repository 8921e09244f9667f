// SPDX-License-Identifier: MIT
#include "ui/forge/pullrequestdialog.h"

#include "model/tr.h"
#include "ui/forge/forgespage.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/itemlist.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"
#include "workflow/forge/pullrequests.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace gavel {

namespace {

/// An address or a number, as opposed to words to look for.
bool isReference(const QString &text)
{
    static const QRegularExpression reference(uR"(^[#!]?\d+$|://|/(?:pull|merge_requests)/\d)"_s);
    return text.contains(reference);
}

ListItem itemOf(const PullRequest &request)
{
    const PullRequestLink &link = request.link;
    ListItem item{.key = link.url,
                  .title = link.title,
                  .subtitle = u"#%1 · %2 · %3 → %4"_s.arg(QString::number(request.number), link.author, link.headBranch,
                                                          link.targetBranch)};
    if (request.draft)
        item.pills.append({Tr::tr("Draft", "a pull request that is not ready")});
    return item;
}

} // namespace

PullRequestDialog::PullRequestDialog(Workbench &bench, QWidget *parent)
    : ActDialog(bench.session, parent, Tr::tr("Open a pull request"), Tr::tr("Open", "verb"), 640), m_bench(bench),
      m_input(lineInput(Tr::tr("Pull request"), Tr::tr("An address, a number, or words to look for"))),
      m_model(new PlainItemModel(this)), m_list(new ItemList(m_model, Tr::tr("Open pull requests"))),
      m_view(new StateView(m_list)), m_comments(tickBox(Tr::tr("Take in its comments as findings"), true))
{
    constexpr int listHeight = 250;
    m_view->setFixedHeight(listHeight);
    setBody(
        column({m_input, new Card(padded(column({m_view}), 1, 1)), m_comments,
                note(Tr::tr("Your files and branches stay as they are. Its commands run only once you trust them."))},
               10));
    buttons()->insertWidget(0, forgeSettingsButton(bench, this));

    connect(m_input, &QLineEdit::textChanged, this, &PullRequestDialog::narrow);
    connect(m_list, &ItemList::currentKeyChanged, this, [this] { setSubmittable(!reference().isEmpty()); });
    connect(m_list, &ItemList::doubleClicked, this, &PullRequestDialog::submit);
    onSubmit([this] { submit(); });
    submitOnEnter();
    setSubmittable(false);
    m_input->setFocus();
    load();
}

void PullRequestDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        m_list->step(event->key() == Qt::Key_Down ? 1 : -1);
    else
        ActDialog::keyPressEvent(event);
}

void PullRequestDialog::load()
{
    m_view->showLoading(Tr::tr("Listing the open pull requests…"));
    m_bench.errands.start(
        [folder = m_session.location().workTree](const Job &job) { return listPullRequests(folder, job); }, this,
        [this](const Result<PullRequestList> &list) {
            if (!list)
                return m_view->showFailed(list.error(), [this] { load(); });
            m_requests = list->requests;
            narrow();
        });
}

void PullRequestDialog::narrow()
{
    const QString typed = m_input->text().trimmed();
    if (m_requests) {
        const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
        QList<ListItem> items;
        for (const PullRequest &request : std::as_const(*m_requests)) {
            const ListItem item = itemOf(request);
            const QString text = item.title + u' ' + item.subtitle;
            const auto isIn = [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); };
            const bool isNamed =
                typed == item.key || QString(typed).remove(u'#').remove(u'!').toInt() == request.number;
            if (isReference(typed) ? isNamed : std::ranges::all_of(words, isIn))
                items.append(item);
        }
        m_model->setItems(items);
        if (!items.isEmpty()) {
            m_view->showContent();
            m_list->selectKey(items.first().key);
        } else if (isReference(typed)) {
            m_view->showEmpty(Tr::tr("It is not among the open ones"), Tr::tr("Gavel will ask the forge for it."));
        } else if (m_requests->isEmpty()) {
            m_view->showEmpty(Tr::tr("No pull request is open"), Tr::tr("One that has ended opens by its number."));
        } else {
            m_view->showFiltered(Tr::tr("%n pull request(s) hidden", nullptr, static_cast<int>(m_requests->size())),
                                 [this] { m_input->clear(); });
        }
    }
    setSubmittable(!reference().isEmpty());
}

QString PullRequestDialog::reference() const
{
    const QString typed = m_input->text().trimmed();
    return isReference(typed) ? typed : m_list->currentKey();
}

void PullRequestDialog::submit()
{
    const PullRequestChoice choice{reference(), m_comments->isChecked()};
    if (choice.reference.isEmpty() || m_session.isBusy())
        return;
    run(
        Tr::tr("Opening the pull request…"),
        [choice](Workspace &workspace, const Job &job) { return reviewPullRequest(workspace, choice, {}, job); },
        [&bench = m_bench](const ReviewedPullRequest &reviewed) {
            emit bench.pageWanted(PageId::Findings);
            tellNews(bench, reviewed);
        });
}

void tellNews(Workbench &bench, const ReviewedPullRequest &reviewed)
{
    if (reviewed.notes.size() == 1)
        emit bench.noticed(reviewed.notes.first());
    else if (!reviewed.notes.isEmpty())
        emit bench.reported(reviewed.notes.first(), reviewed.notes.sliced(1).join(u' '));
}

Button *forgeSettingsButton(Workbench &bench, QDialog *dialog)
{
    return new Button(Tr::tr("Hosts and tokens…"), ButtonKind::Link, [&bench, dialog] {
        if (dialog->close())
            emit bench.settingsWanted(forgesPageId.toString());
    });
}

} // namespace gavel
