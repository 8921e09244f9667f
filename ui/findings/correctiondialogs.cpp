// SPDX-License-Identifier: MIT
#include "ui/findings/correctiondialogs.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/diff/diffwords.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/corrections.h"

#include <QComboBox>
#include <QLineEdit>

namespace gavel {
namespace {

QLineEdit *placeInput(const Anchor &place)
{
    QLineEdit *input = lineInput(Tr::tr("Place"), u"src/app.py:12-15"_s);
    input->setText(linesText(place));
    return input;
}

/// Text cannot say which side is meant, so the selected lines count for as long as it still names them.
Anchor placeIn(const QLineEdit *input, const Anchor &selected)
{
    return input->text() == linesText(selected) ? selected : parseAnchor(input->text());
}

} // namespace

void addOwnFinding(Workbench &bench, QWidget *parent, const Anchor &place)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Add a finding of your own"), Tr::tr("Add the finding"));
    QLineEdit *title = lineInput(Tr::tr("Title"), Tr::tr("What is wrong, in a line"));
    QLineEdit *where = placeInput(place);
    auto *body = new TextBox(Tr::tr("Details"), Tr::tr("More about it, if you like"), 4);
    auto *severity = new QComboBox;
    severity->setAccessibleName(Tr::tr("Severity"));
    for (const Severity level : {Severity::Info, Severity::Minor, Severity::Major, Severity::Critical})
        severity->addItem(label(level));
    severity->setCurrentIndex(static_cast<int>(Severity::Major));
    dialog->setBody(column({title, row({{where, 1}, severity}), body}));
    dialog->submitOnEnter();
    dialog->onSubmit([=, &bench] {
        const OwnFinding own{placeIn(where, place), title->text(), body->text(),
                             static_cast<Severity>(severity->currentIndex())};
        dialog->run(
            Tr::tr("Recording…"), [own](Workspace &workspace, const Job &) { return addFinding(workspace, own); },
            [&bench](const Review &) {
                const QList<HistoryItem> &history = bench.session.history();
                const auto added = std::ranges::find_if(history, &HistoryItem::undoable);
                if (added != history.end())
                    emit bench.findingWanted(added->findings.value(0));
            });
    });
    title->setFocus();
    dialog->open();
}

void correctPlace(Workbench &bench, QWidget *parent, const FindingState &state, const Anchor &place)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Correct the place of %1").arg(state.label),
                                 Tr::tr("Place it there"));
    QLineEdit *where = placeInput(place);
    dialog->setBody(
        column({titleParagraph(state.finding.claim.title, Face::Strong), where,
                note(Tr::tr("Lines that you select in the diff beforehand are filled in here. The reviewer's own "
                            "citation stays on the record, and a challenge to it is closed."))}));
    dialog->submitOnEnter();
    dialog->onSubmit([=, &bench, id = state.finding.id] {
        dialog->run(
            Tr::tr("Recording…"),
            [id, chosen = placeIn(where, place)](Workspace &workspace, const Job &) {
                return placeFinding(workspace, id, chosen);
            },
            [&bench, id](const Review &) { emit bench.findingWanted(id); });
    });
    where->setFocus();
    where->selectAll();
    dialog->open();
}

} // namespace gavel
