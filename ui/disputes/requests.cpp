// SPDX-License-Identifier: MIT
#include "ui/disputes/requests.h"

#include "model/english.h"
#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/picker.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/input.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gavel {
namespace {

Result<ResponsesTaken> respondFromFile(Workspace &workspace, const QString &path)
{
    GAVEL_LET(const QByteArray records, readInput(path));
    return respond(workspace, records);
}

/// It only remembers `bench`, so any thread may call it.
QList<PickerEntry> requestChoices(Workbench &bench, const Review &review)
{
    QList<PickerEntry> entries;
    const auto add = [&](const QString &text, const QList<DelegationRequest> &requests) {
        entries.append({text, Tr::tr("%n request(s)", nullptr, requests.size()),
                        [&bench, requests] { copyRequests(bench, requests); }});
    };
    const auto offer = [&](const QString &name, const QString &reviewer) {
        const QList<DelegationRequest> delegated = openRequests(review, false, reviewer);
        const QList<DelegationRequest> all = openRequests(review, true, reviewer);
        if (!delegated.isEmpty())
            add(name, delegated);
        if (all.size() > delegated.size())
            add(Tr::tr("%1, with lesser challenges").arg(name), all);
    };
    offer(Tr::tr("All reviewers"), {});
    for (const ReviewerState &reviewer : review.reviewers)
        offer(reviewer.report.reviewer, reviewer.report.reviewer);
    return entries;
}

} // namespace

void copyRequests(Workbench &bench, const QList<DelegationRequest> &requests)
{
    bench.errands.startShown(
        Tr::tr("Writing the requests…"),
        [requests](const Job &) {
            const InEnglish english;
            return requestsText(requests);
        },
        &bench,
        [&bench, count = requests.size()](const QString &text) {
            QGuiApplication::clipboard()->setText(text);
            emit bench.noticed(
                Tr::tr("Copied %n request(s). Paste to the reviewer, then bring the response here.", nullptr, count));
        });
}

void copyAllRequests(Workbench &bench)
{
    bench.errands.startShown(
        Tr::tr("Writing the requests…"),
        [review = bench.session.englishReview()](const Job &) {
            const QList<DelegationRequest> delegated = openRequests(review);
            return delegated.isEmpty() ? openRequests(review, true) : delegated;
        },
        &bench, [&bench](const QList<DelegationRequest> &requests) { copyRequests(bench, requests); });
}

void chooseRequests(Workbench &bench, QWidget *parent)
{
    bench.errands.startShown(
        Tr::tr("Writing the requests…"),
        [&bench, review = bench.session.englishReview()](const Job &) { return requestChoices(bench, review); }, parent,
        [parent](const QList<PickerEntry> &entries) {
            (new Picker(parent, Tr::tr("Copy the requests for"), entries))->open();
        });
}

void takeResponses(Workbench &bench, QWidget *parent)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Bring the response"), Tr::tr("Take it in"), 680);
    auto *text = new TextBox(Tr::tr("Response"), Tr::tr("Paste one or more DELEGATION RESPONSE records."), 14);
    text->setFont(fontFor(Face::SmallCode));
    const auto report = [&bench](const ResponsesTaken &taken) {
        constexpr qsizetype mostLines = 6;
        QStringList lines = localised(taken.outcomes.mid(0, mostLines));
        if (taken.outcomes.size() > mostLines)
            lines.append(Tr::tr("The History page has the other %1.").arg(taken.outcomes.size() - mostLines));
        emit bench.reported(Tr::tr("Took in %n response(s).", nullptr, taken.outcomes.size()), lines.join(u'\n'));
    };
    const QString activity = Tr::tr("Checking the response…");
    dialog->buttons()->insertWidget(
        0, new Button(Tr::tr("Load a file…"), ButtonKind::Plain, [=] {
            chooseFile(dialog, Tr::tr("Load a response"), [=](const QString &path) {
                dialog->run(
                    activity, [path](Workspace &workspace, const Job &) { return respondFromFile(workspace, path); },
                    report);
            });
        }));
    dialog->keepDraft(text, u"responses"_s);
    dialog->setBody(column({note(Tr::tr("Any code that a response quotes is checked against the change.")), text}));
    dialog->onSubmit([=] {
        dialog->run(
            activity,
            [records = text->toPlainText().toUtf8()](Workspace &workspace, const Job &) {
                return respond(workspace, records);
            },
            report);
    });
    text->setFocus();
    dialog->open();
}

} // namespace gavel
